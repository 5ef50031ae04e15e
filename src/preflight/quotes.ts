import { groupBy } from "../manifest/collections.ts";
import { diffFields } from "../manifest/diff.ts";
import { groupKindOf, nameOf, namespaceOf, type KubeObject } from "../manifest/object.ts";
import type { Notice } from "../render/contract.ts";
import { highlightsOf } from "../report/changes/highlights.ts";
import { shownField } from "../report/changes/unified-diff.ts";
import { Quotes } from "../report/redaction/quoted-text.ts";
import { failuresOf, type ComparedTarget, type TargetSide } from "./comparison.ts";
import type { AnalysedComparison } from "./on-demand.ts";

/** Everything that the report of this analysis prints from manifests and programs. */
export function quotesOfReport({ comparison, analysis }: AnalysedComparison): Quotes {
  const quotes = new Quotes();
  for (const { id, manifest, verdict, plainReasons = [] } of analysis.findings) {
    quotes.names.add(id.name).add(id.namespace);
    for (const reason of [...verdict.reasons, ...(verdict.warnings ?? []), ...plainReasons]) {
      const { object } = reason.at ?? manifest;
      quotes.names.add(reason.message).add(reason.fix ?? "");
      for (const value of [reason.old, reason.new]) quotes.add(object, reason.path, value ?? null);
      addDigested(quotes, object);
    }
  }
  for (const { before, after } of analysis.changes) addChange(quotes, before?.object, after?.object);
  addMessages(quotes, analysis.problems, comparison.targets);
  return quotes;
}

/** What a report may come to print of these targets, for a shard, which cannot analyse them. */
export function quotesOfEdits(targets: readonly ComparedTarget[], problems: readonly Notice[]): Quotes {
  const quotes = new Quotes();
  const byKey = (side: TargetSide | undefined) =>
    groupBy(objectsOf(side), (object) => [object.apiVersion, object.kind, namespaceOf(object), nameOf(object)].join());
  for (const { old, new: next } of targets.filter(({ changed }) => changed)) {
    const [before, after] = [byKey(old), byKey(next)];
    const isMoved =
      old?.delivery.namespace !== next?.delivery.namespace || old?.delivery.cluster !== next?.delivery.cluster;
    for (const key of new Set([...before.keys(), ...after.keys()])) {
      const [was = [], is = []] = [before.get(key), after.get(key)];
      if (was.length === 1 && is.length === 1 && !isMoved) addChange(quotes, was[0], is[0]);
      else for (const object of [...was, ...is]) quotes.add(object);
    }
    for (const side of [old, next]) addMessages(quotes, side?.rendered?.notices ?? [], []);
  }
  addMessages(quotes, problems, targets);
  return quotes;
}

/** All that these targets hold, for what writes whole objects. */
export function quotesOfObjects(targets: readonly ComparedTarget[], quotes = new Quotes()): Quotes {
  for (const object of new Set(targets.flatMap((target) => [target.old, target.new].flatMap(objectsOf))))
    quotes.add(object);
  addMessages(quotes, [], targets);
  return quotes;
}

function objectsOf(side: TargetSide | undefined): KubeObject[] {
  if (!side?.rendered) return [];
  const owner = side.owner?.resolved ?? side.owner?.manifest.object;
  const { manifests, interim } = side.rendered;
  return [...manifests, ...(interim?.manifests ?? [])].map(({ object }) => object).concat(owner ?? []);
}

function addChange(quotes: Quotes, old: KubeObject | undefined, next: KubeObject | undefined): void {
  const fields = old && next ? diffFields(old, next).map(shownField) : [[]];
  const sides = fields.length === 0 ? [] : [old, next].filter((object) => object !== undefined);
  for (const object of sides) {
    for (const field of fields) quotes.add(object, field);
    quotes.names.add(nameOf(object)).add(namespaceOf(object) ?? "");
    addDigested(quotes, object);
  }
  if (!sides[0]) return;
  for (const highlight of highlightsOf(groupKindOf(sides[0]), { old, new: next })) quotes.names.add(highlight);
}

/** Ids digest all values of a ConfigMap, and must not depend on what happened to be rendered. */
function addDigested(quotes: Quotes, object: KubeObject): void {
  if (object.kind === "ConfigMap") quotes.addOnce(object);
}

function addMessages(quotes: Quotes, notices: readonly Notice[], targets: readonly ComparedTarget[]): void {
  const sides = targets.flatMap((target) => [target.old, target.new]);
  const failures = sides.flatMap((side) => [...failuresOf(side), side?.knownFailure ?? []].flat());
  // Only another program's message can repeat a value as it pleases. Ours name things.
  for (const { message, sensitive } of [...notices, ...failures])
    (sensitive ? quotes.texts : quotes.names).add(message);
}
