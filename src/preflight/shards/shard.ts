import { cached } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { UsageError } from "../../manifest/errors.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { maskNotice, maskObject } from "../../report/redaction/mask-object.ts";
import type { Redactor } from "../../report/redaction/redactor.ts";
import { factsChange, factsOf } from "../cluster-facts.ts";
import { comparisonOf, renderTargets } from "../collect.ts";
import { mayShareCluster, type ComparedTarget, type TargetSide } from "../comparison.ts";
import { redactorFor } from "../conclude.ts";
import type { Plan, PlannedTarget } from "../plan.ts";
import { Reach } from "../reach.ts";
import type { RunOptions } from "../request.ts";
import { holdingSecrets } from "../secret-holders.ts";
import { placeTreeOf } from "./places.ts";
import { PART_FORMAT, type Part, type Shard, type StoredManifest, type StoredSide, type StoredTarget } from "./part.ts";

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`--shard takes I/N with I from 1 to N, such as 2/3, not ${code(text)}.`);
}

/** Renders a share of the targets. Analysis waits for the merge, since a cause can cross from one shard to another. */
export async function renderPart(plan: Plan, shard: Shard, options: RunOptions): Promise<string> {
  const share = shareOf(plan.targets, shard);
  const isNeeded = neededTest(plan, options);
  const rendered = await renderTargets(share.filter(isNeeded), options);
  const edits = rendered.filter(({ changed }) => changed);
  const reached = await new Reach(edits, plan).unchangedTargets();
  const { targets, problems, ...rest } = comparisonOf(plan, rendered, options);
  const own = new Set(share.map(({ id }) => id));

  // Only who can read both revisions can work out the key, so a token cannot be tested against guesses.
  const key = digestOf(
    plan.targets.map(({ id, old, new: next }) => [id, old?.recipe.fingerprint, next?.recipe.fingerprint]),
  );
  const redactor = redactorFor([...rendered, ...(await secretHolders(plan, own))]);
  const store = new Store(redactor, key);
  const part: Part = {
    rollcallPart: PART_FORMAT,
    shard,
    run: digestOf("run", key, rest.judging, rest.renderAll),
    ...rest,
    problems: problems.map((problem) => maskNotice(problem, redactor)),
    reached: reached.map(({ id }) => id),
    targets: targets.filter(({ id }) => own.has(id)).map((target) => store.target(target)),
    manifests: store.manifests,
  };
  return `${JSON.stringify(part)}\n`;
}

/** Changed targets are dealt out first, since they are rendered twice. */
function shareOf(targets: readonly PlannedTarget[], { index, count }: Shard): PlannedTarget[] {
  const dealt = targets.toSorted((a, b) => Number(b.changed) - Number(a.changed));
  return dealt.filter((_, position) => position % count === index - 1);
}

/** A shard cannot know how far the other shards' changes reach, so it renders whatever they might. */
function neededTest({ targets, judging }: Plan, { renderAll }: RunOptions): (target: PlannedTarget) => boolean {
  const sides = targets
    .filter(({ changed }) => changed)
    .flatMap((target) => [target.old ?? target.latest, target.latest]);
  const touched = [...new Set(sides.map(({ delivery }) => delivery.cluster))];
  return ({ latest: { delivery } }) =>
    renderAll === true ||
    factsChange(factsOf(judging.facts, delivery.cluster)) ||
    touched.some((cluster) => mayShareCluster(cluster, delivery.cluster));
}

/** Other shards' Secrets that can be read without a chart, since this shard's objects may repeat their values. */
async function secretHolders({ targets }: Plan, own: ReadonlySet<string>): Promise<ComparedTarget[]> {
  const others = targets.filter(({ id, latest }) => !own.has(id) && !CHART_TYPES.has(latest.type));
  return renderTargets(await holdingSecrets(others), {});
}

const CHART_TYPES = new Set(["helm", "flux-helmrelease", "argocd-application"]);

/** Masks what was rendered, and keeps one copy of a manifest that several sides share. */
class Store {
  readonly manifests: StoredManifest[] = [];
  private readonly positions = new Map<Manifest, number>();

  constructor(
    private readonly redactor: Redactor,
    private readonly key: string,
  ) {}

  target({ old, new: next, ...target }: ComparedTarget): StoredTarget {
    return { ...target, old: old && this.side(old), new: next && this.side(next) };
  }

  private side({ rendered, owner, skipped, ...side }: TargetSide): StoredSide {
    const { redactor, key } = this;
    return {
      ...side,
      skipped: skipped && redactor.text(skipped),
      owner: owner && {
        target: owner.target,
        manifest: rendered && this.position(owner.manifest),
        resolved: rendered && owner.resolved && maskObject(owner.resolved, redactor, key),
      },
      rendered: rendered && {
        guessed: rendered.guessed,
        encrypted: rendered.encrypted,
        manifests: rendered.manifests.map((manifest) => this.position(manifest)),
        failures: rendered.failures.map((failure) => ({
          ...maskNotice(failure, redactor),
          fingerprint: failure.fingerprint && digestOf(key, failure.fingerprint),
        })),
        notices: rendered.notices.map((notice) => maskNotice(notice, redactor)),
      },
    };
  }

  private position(manifest: Manifest): number {
    return cached(this.positions, manifest, () => {
      const object = maskObject(manifest.object, this.redactor, this.key);
      return this.manifests.push({ object, file: manifest.origin?.file, places: placeTreeOf(manifest) }) - 1;
    });
  }
}
