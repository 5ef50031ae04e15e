import { expect, it } from "vitest";
import { bootstrap, checkCluster, CHART, chartFile, gitRepository, helmRelease } from "../render/flux/support.ts";
import { APPS, kustomization } from "../render/flux/support.ts";
import { claim, configMap, deployment } from "../support/objects.ts";

const lines = ({ findings }) =>
  findings
    .map(({ name, effect, certainty, alternative, warnings }) =>
      [name, effect, certainty, alternative?.effect, ...warnings.map(({ code }) => code)].filter(Boolean).join(" "),
    )
    .sort();
const inShop = (object) => ({ ...object, metadata: { ...object.metadata, namespace: "shop" } });
const KEEP = (name) => inShop(configMap(name, {}));

/** Each case is a Kustomization and a directory of one name: its spec and objects, on the old side and the new. */
const CASES = {
  "stops-pruning": [{}, [claim("a")], { prune: false }, []],
  "starts-pruning": [{ prune: false }, [claim("b")], {}, []],
  waits: [{ dependsOn: [{ name: "flux-system" }] }, [claim("c")], { prune: false }, []],
  "is-suspended": [{}, [deployment("d")], { suspend: true }, [deployment("d", { image: "app:2" })]],
  "stops-forcing": [{ force: true }, [claim("e")], {}, [claim("e", { accessModes: ["ReadWriteMany"] })]],
  "starts-forcing": [{}, [claim("f")], { force: true }, undefined],
  "is-repointed": [{}, [claim("g")], { path: "./elsewhere" }, []],
  "only-its-spec": [{}, [claim("h")], { prune: false, namePrefix: "new-" }, undefined],
};

it("names the worse outcome of each race between a Kustomization and its parent, and blocks on none", async () => {
  const side = (isNew) => {
    const cases = Object.entries(CASES).map(([name, [oldSpec, old, spec, next]]) => ({
      owner: kustomization(name, isNew ? spec : oldSpec),
      file: [`${name}/all.yaml`, [KEEP(name), ...(isNew ? (next ?? old) : old).map(inShop)]],
    }));
    return { [APPS]: cases.map(({ owner }) => owner), ...Object.fromEntries(cases.map(({ file }) => file)) };
  };
  const report = await checkCluster(side(false), { ...side(true), "elsewhere/all.yaml": inShop(claim("g")) });
  expect(lines(report)).toEqual([
    "a delete possible",
    "b delete possible",
    "c orphan certain",
    "d roll possible deferred",
    "e recreate possible rejected",
    "f none certain claim-under-force",
    "g recreate possible",
    "h orphan certain",
  ]);
  expect(report.result).toBe("pass");
});

it("lets a root prune in the change that tells it to stop, and a source bring the change that suspends it", async () => {
  const [sync = ""] = Object.keys(bootstrap());
  const root = kustomization("flux-system", { path: "./clusters/prod", prune: false });
  const report = await checkCluster(
    { "clusters/prod/data.yaml": inShop(claim("data")), "apps/web.yaml": deployment("web") },
    {
      [sync]: [gitRepository("flux-system", { suspend: true }), root],
      "clusters/prod/data.yaml": null,
      "apps/web.yaml": deployment("web", { image: "app:2" }),
    },
  );
  expect(lines(report)).toEqual(["data delete likely", "web roll possible deferred"]);
});

it("sees that a new chart may meet the old values of its HelmRelease", async () => {
  const chart = (version, key) => ({
    "charts/web/Chart.yaml": chartFile(version),
    "charts/web/templates/claim.yaml": `{{ if .Values.${key} }}\n${JSON.stringify(claim("data"))}\n{{ end }}`,
    [APPS]: helmRelease({ values: { [key]: true } }),
  });
  const report = await checkCluster({ ...CHART, ...chart("1.0.0", "persist") }, chart("2.0.0", "storage"));
  expect(lines(report)).toEqual(["data recreate possible"]);
});
