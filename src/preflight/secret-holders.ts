import { diffFields } from "../manifest/diff.ts";
import type { Json } from "../manifest/json.ts";
import type { Manifest } from "../manifest/manifest.ts";
import { nameOf, namespaceOf } from "../manifest/object.ts";
import type { Target } from "../render/contract.ts";
import { QuotedText } from "../report/redaction/quoted-text.ts";
import type { Analysis } from "./analysis/analyse.ts";
import { renderTargets } from "./collect.ts";
import type { ComparedTarget } from "./comparison.ts";
import type { PlannedTarget } from "./planned-targets.ts";

const SECRET = /kind"?: *["']?Secret(?:List)?\b|secretGenerator/;

/**
 * Renders the targets that may know one of the `quoted` values for a secret, so that it is masked although the analysis
 * had no need of them. Those of the types in `always` are rendered if they hold any Secret.
 */
export async function renderSecretHolders(
  targets: readonly PlannedTarget[],
  quoted: readonly Json[],
  always: readonly Target["type"][],
): Promise<ComparedTarget[]> {
  const text = new QuotedText(quoted);
  const mayKnow = async ({ type, recipe }: Target) => {
    if (text.isEmpty && !always.includes(type)) return false;
    if (await recipe.mentions(SECRET)) return always.includes(type) || recipe.mentions(text.inAnyLine);
    return !text.isEmpty && recipe.mentions(text.nearCredential);
  };
  const holds = await Promise.all(
    targets.map(
      async ({ old, latest, changed }) => (await mayKnow(latest)) || (changed && old && (await mayKnow(old))),
    ),
  );
  return renderTargets(
    targets.filter((_, position) => holds[position]),
    {},
  );
}

export function valuesQuotedBy({ findings }: Analysis): Json[] {
  const reasons = findings.flatMap(({ verdict }) => [...verdict.reasons, ...(verdict.warnings ?? [])]);
  return reasons.flatMap(({ old = null, new: next = null }) => [old, next]);
}

/** What a report may come to quote of these targets, for a shard, which cannot analyse them. */
export function valuesEditedIn(targets: readonly ComparedTarget[]): Json[] {
  const keyOf = ({ object }: Manifest) => `${object.kind}/${namespaceOf(object)}/${nameOf(object)}`;
  return targets.flatMap(({ changed, old, new: next }) => {
    const before = new Map(
      changed ? old?.rendered?.manifests.map((manifest) => [keyOf(manifest), manifest.object]) : [],
    );
    return (next?.rendered?.manifests ?? []).flatMap((manifest) => {
      const earlier = before.get(keyOf(manifest));
      const edits = earlier ? diffFields(earlier, manifest.object) : [];
      return edits.flatMap(({ old: was = null, new: is = null }) => [was, is]);
    });
  });
}
