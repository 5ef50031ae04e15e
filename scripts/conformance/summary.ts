import { groupBy } from "../../src/manifest/collections.ts";
import { diffFields } from "../../src/manifest/diff.ts";
import { formatPath } from "../../src/manifest/path.ts";
import type { Agreement } from "./compare.ts";

export function describeDisagreement({ question, observation, prediction, details }: Agreement): string {
  const { change, mode, outcome, refusal } = observation;
  const edits = diffFields(change.old, change.new).map(
    ({ path, old, new: next }) => `edit: ${formatPath(path)} ${JSON.stringify(old)} → ${JSON.stringify(next)}`,
  );
  const { reasons: _reasons, ...predicted } = prediction ?? {};
  const lines = [
    ...(question === "creation" ? [] : edits),
    `cluster: ${refusal?.replace(/\s+/g, " ").slice(-300) ?? JSON.stringify(outcome ?? "accepted")}`,
    ...(prediction ? [`rollcall: ${JSON.stringify(predicted)}`] : []),
    ...details,
  ];
  return [`${change.name} (${change.old.kind}, ${mode}): ${question}`, ...lines].join("\n  ");
}

export function summarize(comparisons: readonly Agreement[]): string {
  const changes = comparisons.filter(({ question }) => question === "change");
  const count = (items: readonly Agreement[]) => new Set(items.map(({ observation }) => observation.change)).size;
  const effects = [
    ...groupBy(changes, ({ observation }) => observation.outcome?.effect ?? "accepted, pods not observed"),
  ];
  const missed = changes.filter(
    ({ observation, prediction }) => observation.outcome?.replaced && prediction?.effect === "none",
  );
  const blocked = changes.filter(
    ({ observation, prediction }) => observation.refusal === undefined && prediction?.blocks,
  );
  return [
    `${count(changes)} changes, of which ${count(changes.filter(({ agrees }) => !agrees))} disagree in either mode`,
    `Observed: ${effects.map(([effect, items]) => `${items.length} ${effect}`).join("; ")}`,
    ...[...groupBy(comparisons, ({ question }) => question)].map(
      ([question, items]) =>
        `${question}: ${items.filter(({ agrees }) => agrees).length} of ${items.length} applies agree`,
    ),
    `Said none where pods were replaced: ${missed.length}`,
    `Blocked what the server took: ${blocked.length}`,
  ].join("\n");
}
