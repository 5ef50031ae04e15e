import { expect, it } from "vitest";
import { APPS, chartFile, checkCluster, helmRelease, problemCodes } from "../render/flux/support.ts";
import { claim, configMap, deployment } from "../support/objects.ts";

const lines = ({ findings }) =>
  findings
    .map(({ name, effect, certainty, alternative }) => [name, effect, certainty, alternative?.effect].join(" ").trim())
    .sort();
const NAME = "{{ .Release.Name }}";
const KEEP = { [APPS]: configMap("keep", {}, { namespace: "shop" }) };
const controller = (version, ...args) => ({
  "clusters/prod/flux-system/gotk-components.yaml": deployment("helm-controller", {
    metadata: { namespace: "flux-system" },
    container: { image: `ghcr.io/fluxcd/helm-controller:${version}`, args },
  }),
});
const chart = (version, ...objects) => ({
  "charts/web/Chart.yaml": chartFile(version),
  "charts/web/templates/all.yaml": objects,
});
const releases = (specs) => ({ [APPS]: Object.entries(specs).map(([name, spec]) => helmRelease(spec, {}, name)) });

it.each([
  [controller("v1.6.3"), ["asks rejected certain", "new rejected certain"]],
  [controller("v1.6.3", "--feature-gates=UseHelm3Defaults=true"), ["asks rejected certain", "new create certain"]],
  [{}, ["asks rejected certain", "new create certain rejected"]],
])("installs in the mode of its Flux, and upgrades in one that Git does not tell (%#)", async (flux, installs) => {
  const asks = { install: { serverSideApply: true } };
  const twice = { container: { env: ["a", "b"].map((value) => ({ name: "MODE", value })) } };
  const report = await checkCluster(
    { ...flux, ...chart("1.0.0", deployment(NAME)), ...releases({ old: asks }) },
    { ...chart("1.0.1", deployment(NAME, twice)), ...releases({ old: asks, asks, new: {} }) },
  );
  expect(lines(report)).toEqual([...installs, "old roll certain rejected"]);
});

it("does not block on an uninstall that follows a refusal in only one mode", async () => {
  const job = (version) => ({
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name: "seed", labels: { version } },
    spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "app", image: "app:1" }] } } },
  });
  const upgrade = { force: true, remediation: { strategy: "uninstall", retries: 1 } };
  const report = await checkCluster(
    { ...chart("1.0.0", job("a"), claim("data")), ...releases({ web: { upgrade } }) },
    chart("1.0.1", job("b"), claim("data")),
  );
  expect(lines(report)).toContain("data recreate likely");
  expect(report.result).toBe("pass");
});

it("lets a hook share a name only where it is post-rendered apart", async () => {
  const hook = configMap(NAME, {}, { annotations: { "helm.sh/hook": "pre-install" } });
  const specs = {
    combined: { postRenderStrategy: "combined" },
    separate: { postRenderStrategy: "separate" },
    unset: {},
  };
  const report = await checkCluster(KEEP, { ...chart("1.0.0", configMap(NAME, {}), hook), ...releases(specs) });
  expect(problemCodes(report).sort()).toEqual(["fails-with-hooks", "render-failed"]);
  expect(report.problems.filter(({ blocking }) => blocking)).toMatchObject([
    { target: "prod/HelmRelease/shop/combined" },
  ]);
});

it("never deletes a CRD that leaves crds/, and does delete one that moves there", async () => {
  const crd = (plural) => ({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.example.com` },
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind: plural.toUpperCase(), plural },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
    },
  });
  const report = await checkCluster(
    {
      ...chart("1.0.0", configMap("a", {}), crd("moves")),
      "charts/web/crds/all.yaml": [crd("leaves"), configMap("ignored", {})],
      ...releases({ web: { upgrade: { crds: "CreateReplace" } } }),
    },
    { ...chart("1.0.1", configMap("a", {})), "charts/web/crds/all.yaml": crd("moves") },
  );
  expect(lines(report)).toEqual(["leaves.example.com orphan certain", "moves.example.com delete certain"]);
  expect(report.changes.map(({ name }) => name)).not.toContain("ignored");
});
