import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { tempDirectory } from "../../support/files.ts";
import { deployment } from "../../support/objects.ts";
import { changes, deploymentTemplate, packagedChart } from "../support/charts.ts";
import { repositoryFiles, serveFiles, startRegistry } from "../support/servers.ts";
import { checkCluster, helmRelease, source } from "./support.ts";

const ONLINE = { offline: false };

function fromRepository(spec, chart) {
  const sourceRef = { kind: "HelmRepository", name: "charts", namespace: "flux-system" };
  return {
    "setup/source.yaml": source("HelmRepository", "charts", spec),
    "apps/release.yaml": helmRelease({}, { chart: "db", sourceRef, ...chart }),
  };
}

it("renders a chart of a Helm repository at each version, and with its own valuesFiles", async () => {
  const archives = {
    "1.0.0": packagedChart("1.0.0"),
    "1.1.0": packagedChart("1.1.0", "a", { "large.yaml": { tag: "large" } }),
  };
  const { url } = await serveFiles(repositoryFiles(archives));
  const [old, next] = [{ version: "1.0.0" }, { version: "1.x", valuesFiles: ["large.yaml"] }].map((chart) =>
    fromRepository({ url }, chart),
  );
  expect(changes(await checkCluster(old, next, ONLINE))).toEqual(["app:1.0.0 → app:large"]);
  // The source lies outside the path, and is found all the same.
  expect(changes(await checkCluster(old, next, { ...ONLINE, paths: ["apps"] }))).toEqual(["app:1.0.0 → app:large"]);
});

it("rolls pods that carry the chart's version on a move to an OCIRepository, which adds the digest", async () => {
  const host = String(await startRegistry());
  const versioned = { "templates/deployment.yaml": deploymentTemplate({ annotation: "{{ .Chart.Version }}" }) };
  const directory = tempDirectory({ "db.tgz": packagedChart("1.0.0", "1", versioned) });
  execFileSync("helm", ["push", "--plain-http", join(directory, "db.tgz"), `oci://${host}/charts`], { stdio: "pipe" });
  const chartRef = { kind: "OCIRepository", name: "db", namespace: "flux-system" };
  const report = await checkCluster(
    fromRepository({ type: "oci", url: `oci://${host}/charts`, insecure: true }, { version: "1.0.0" }),
    {
      "setup/source.yaml": source("OCIRepository", "db", {
        url: `oci://${host}/charts/db`,
        ref: { semver: "1.x" },
        insecure: true,
      }),
      "apps/release.yaml": helmRelease({ chart: undefined, chartRef }),
    },
    ONLINE,
  );
  expect(report.findings).toMatchObject([
    { effect: "roll", reasons: [{ old: "1.0.0", new: expect.stringMatching(/^1\.0\.0\+[\da-f]{12}$/) }] },
  ]);
});

it("adds no digest to the version under DisableChartDigestTracking", async () => {
  const versioned = { "templates/deployment.yaml": deploymentTemplate({ annotation: "{{ .Chart.Version }}" }) };
  const directory = tempDirectory({ "db-1.0.0.tgz": packagedChart("1.0.0", "1", versioned) });
  const controller = deployment("helm-controller");
  controller.metadata.namespace = "flux-system";
  controller.spec.template.spec.containers[0].args = ["--feature-gates=DisableChartDigestTracking=true"];
  const chartRef = { kind: "OCIRepository", name: "db", namespace: "flux-system" };
  const report = await checkCluster(
    {
      ...fromRepository({ type: "oci", url: "oci://r.test" }, { version: "1.0.0" }),
      "clusters/prod/controller.yaml": controller,
    },
    {
      "setup/source.yaml": source("OCIRepository", "db", { url: "oci://r.test/db", ref: { tag: "1.0.0" } }),
      "apps/release.yaml": helmRelease({ chart: undefined, chartRef }),
    },
    { mirrors: [`oci://r.test=${directory}`] },
  );
  expect([report.problems, changes(report)]).toEqual([[], []]);
});
