import { code } from "../../manifest/messages.ts";
import type { Renderer } from "../discovery/contract.ts";
import { CHART_FILE } from "./file.ts";
import { HELM } from "./program.ts";

const RELEASE_NAME = /^[a-z\d](?:[a-z\d-]{0,51}[a-z\d])?$/;

export const helm: Renderer<"helm"> = {
  type: "helm",
  noun: "chart",
  rank: 20,
  markers: [CHART_FILE],
  standaloneFiles: /\.tgz$/,
  ownsSubdirectories: true,
  takesValues: true,
  appliedBy: "helm",
  program: HELM,

  async chooseTargets(side, { found }) {
    const leftOut = new Map<string, string>();
    if (found.length === 0) return { targets: [], leftOut };
    const { localChart } = await import("./local-chart.ts");
    const charts = await Promise.all(found.map((path) => localChart(side, { tree: side.tree, path })));
    for (const { path, isLibrary, dependencies } of charts) {
      if (isLibrary) leftOut.set(path, "it is a library chart");
      for (const { local } of dependencies)
        if (local) leftOut.set(local.path, `the chart in ${code(path || ".")} depends on it`);
    }
    return { targets: found.filter((path) => !leftOut.has(path)), leftOut };
  },

  environments: async (side, chart) =>
    (await import("./environments/candidates.ts")).candidatesByEnvironment(side, chart),

  async recipe(side, { path, releaseName, namespace, capabilities, values = [], set }) {
    const [{ helmRecipe }, { localChart }] = await Promise.all([import("./recipe.ts"), import("./local-chart.ts")]);
    const { tree } = side;
    const chart = { tree, path };
    const { name = "" } = await localChart(side, chart);
    // An upgrade applies neither `crds/` nor tests.
    return helmRecipe(side, {
      chart,
      releaseName: releaseName ?? (RELEASE_NAME.test(name) ? name : "release-name"),
      namespace,
      capabilities,
      values: values.map((file) => ({ tree, path: file })),
      set,
      skipTests: true,
    });
  },
};
