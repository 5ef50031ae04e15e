import { digestOf } from "../../manifest/digest.ts";
import { UsageError } from "../../manifest/errors.ts";
import { code } from "../../manifest/messages.ts";
import { PartMasker } from "../../report/redaction/part-masker.ts";
import { comparisonOf, sourceOfPlan } from "../collect.ts";
import type { Comparison } from "../comparison.ts";
import type { Plan } from "../plan.ts";
import { quotesOfEdits, quotesOfObjects } from "../quotes.ts";
import type { RunOptions } from "../request.ts";
import { redactorOfPlan } from "../secret-holders.ts";
import { PART_FORMAT, type Part, type Shard, type StoredShare } from "./part.ts";
import { mayBeAskedFor, shareOf } from "./share.ts";
import { ShareStore } from "./store.ts";

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`--shard takes I/N with I from 1 to N, such as 2/3, not ${code(text)}.`);
}

/** Renders a share of the targets. Analysis waits for the merge, since a cause can cross from one shard to another. */
export async function renderPart(plan: Plan, shard: Shard, options: RunOptions): Promise<Part> {
  const own = await renderShare(plan, shard, options);
  const underBase = plan.underBase && (await renderShare(plan.underBase, shard, options));
  const rendered = [...own.targets, ...(underBase?.targets ?? [])];
  const quotes = () => quotesOfEdits(rendered, [...own.problems, ...(underBase?.problems ?? [])]);
  // A part holds whole objects. Files are searched for all of them, but all charts would be too many to render.
  const quotesForFiles = () => quotesOfObjects(rendered, quotes());
  const redactor = await redactorOfPlan(plan, rendered, { quotes, quotesForFiles });

  // Only who can read both revisions can work out the key, so a token cannot be tested against guesses.
  const all = [...plan.targets, ...(plan.underBase?.targets ?? [])];
  const key = digestOf(all.map(({ id, old, new: next }) => [id, old?.recipe.fingerprint, next?.recipe.fingerprint]));
  const masker = new PartMasker(redactor, key);
  const stored = ({ targets, problems, ...rest }: Comparison): StoredShare => {
    const store = new ShareStore(redactor, masker, key);
    return {
      ...rest,
      tools: plan.session.tools(),
      problems: problems.map((problem) => masker.notice(problem)),
      targets: targets.map((target) => store.target(target)),
      manifests: store.manifests,
    };
  };
  const run = digestOf("run", key, own.judging, own.renderAll);
  const shares = { own: stored(own), underBase: underBase && stored(underBase) };
  return { rollcallPart: PART_FORMAT, shard, run, ...shares, mark: masker.mark, idNotes: masker.notes() };
}

/** The shard's own targets, rendered where the merge may ask for them. */
async function renderShare(plan: Plan, shard: Shard, options: RunOptions): Promise<Comparison> {
  const share = shareOf(plan.targets, shard);
  const needed = options.renderAll ? share : share.filter(mayBeAskedFor(plan));
  const source = sourceOfPlan(plan, options);
  const rendered = await Promise.all(
    (await source.render(needed.map(({ id }) => id))).map(async (target) =>
      target.changed ? target : { ...target, outline: await source.outline(target.id) },
    ),
  );
  const byId = new Map(rendered.map((target) => [target.id, target]));
  const comparison = comparisonOf({ ...plan, targets: share }, options);
  return { ...comparison, targets: comparison.targets.map((target) => byId.get(target.id) ?? target) };
}
