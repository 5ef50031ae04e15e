import { isAtLeast, isBetween } from "../../manifest/version.ts";
import type { ReleaseHistory } from "../versions/releases.ts";

// Paths in the comments of this folder are in DataDog/datadog-operator. `DA/` is internal/controller/datadogagent/,
// which older tags call controllers/datadogagent/.

type Release = readonly [operator: string, agent: string, firstChart?: string, lastChart?: string];

/** Sources: pkg/images/images.go (pkg/defaulting/images.go up to 1.14), and the tags of DataDog/helm-charts. */
const RELEASES: readonly Release[] = [
  ["1.0.0", "7.43.1", "1.0.0", "1.0.3"],
  ["1.0.1", "7.43.1"],
  ["1.0.2", "7.43.1"],
  ["1.0.3", "7.43.1", "1.0.4", "1.0"],
  ["1.1.0", "7.46.0", "1.1"],
  ["1.2.0", "7.47.1", "1.2", "1.3"],
  ["1.2.1", "7.47.1"],
  ["1.3.0", "7.49.1", "1.4"],
  ["1.4.0", "7.50.3", "1.5"],
  ["1.5.0", "7.51.0", "1.6"],
  ["1.6.0", "7.53.0", "1.7"],
  ["1.7.0", "7.54.0", "1.8"],
  ["1.8.0", "7.55.2", "2.0"],
  ["1.9.0", "7.57.2", "2.1", "2.2"],
  ["1.10.0", "7.58.2", "2.3", "2.4"],
  ["1.11.0", "7.60.0"],
  ["1.11.1", "7.60.0", "2.5"],
  ["1.12.0", "7.62.0", "2.6"],
  ["1.12.1", "7.62.2", "2.7"],
  ["1.13.0", "7.63.3", "2.8"],
  ["1.14.0", "7.64.3", "2.9.1", "2.9"],
  ["1.15.0", "7.65.2"],
  ["1.15.1", "7.65.2", "2.10"],
  ["1.16.0", "7.67.0", "2.11"],
  ["1.17.0", "7.68.2", "2.12"],
  ["1.18.0", "7.70.0", "2.13"],
  ["1.19.0", "7.71.1", "2.14.2"],
  ["1.19.1", "7.71.1", "2.14.3", "2.14"],
  ["1.20.0", "7.72.1", "2.15"],
  ["1.21.0", "7.73.0", "2.16"],
  ["1.22.0", "7.74.0", "2.17"],
  ["1.23.0", "7.75.0", "2.18.0"],
  ["1.23.1", "7.75.0", "2.18.1", "2.18"],
  ["1.24.0", "7.76.1", "2.19", "2.20"],
  ["1.25.0", "7.77.2", "2.21"],
  ["1.26.0", "7.78.1", "2.22"],
  ["1.27.0", "7.79.2", "2.23.0", "2.23.1"],
  ["1.27.1", "7.79.2", "2.23.2", "2.23"],
  ["1.28.0", "7.80.2", "2.24"],
  ["1.29.0", "7.81.2", "2.25.0", "2.25.1"],
];

const CHARTS_OF_CANDIDATES = new Map([
  ["2.14.1", "1.19.0-rc.3"],
  ["2.15.1", "1.21.0-rc.1"],
]);

export const datadogHistory: ReleaseHistory = {
  name: "datadog-operator",
  oldest: "1.0.0",
  newest: "1.29.0",
  releases: RELEASES.map(([operator]) => operator),
};

/** The tag of the agent and the cluster agent, unless the resource sets one. */
export function defaultTagOf(release: string): string | undefined {
  return RELEASES.findLast(([operator]) => isAtLeast(release, operator))?.[1];
}

/** A chart that is not in the table keeps its own number, marked so that it does not pass for the operator's. */
export function releaseOfChart(chart: string): string {
  const listed = RELEASES.find(([, , first, last = first]) => first && last && isBetween(chart, first, last));
  return CHARTS_OF_CANDIDATES.get(chart) ?? listed?.[0] ?? `chart ${chart}`;
}
