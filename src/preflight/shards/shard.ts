import { cached } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { UsageError } from "../../manifest/errors.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import type { Outline } from "../../render/contract.ts";
import { maskNotice, maskObject } from "../../report/redaction/mask-object.ts";
import type { Redactor } from "../../report/redaction/redactor.ts";
import { comparisonOf, sourceOfPlan } from "../collect.ts";
import type { ComparedTarget, TargetSide } from "../comparison.ts";
import { redactorFor } from "../conclude.ts";
import type { Plan } from "../plan.ts";
import type { RunOptions } from "../request.ts";
import { renderSecretHolders } from "../secret-holders.ts";
import { placeTreeOf } from "./places.ts";
import { PART_FORMAT, type Part, type Shard, type StoredManifest, type StoredSide, type StoredTarget } from "./part.ts";
import { mayBeAskedFor, shareOf } from "./share.ts";

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`--shard takes I/N with I from 1 to N, such as 2/3, not ${code(text)}.`);
}

/** Renders a share of the targets. Analysis waits for the merge, since a cause can cross from one shard to another. */
export async function renderPart(
  plan: Plan,
  shard: Shard,
  options: RunOptions,
): Promise<{ part: Part; redactor: Redactor }> {
  const share = shareOf(plan.targets, shard);
  const needed = share.filter(options.renderAll ? () => true : mayBeAskedFor(plan));
  const source = sourceOfPlan(plan, options);
  const rendered = await Promise.all(
    (await source.render(needed.map(({ id }) => id))).map(async (target) =>
      target.changed ? target : { ...target, outline: await source.outline(target.id) },
    ),
  );
  const byId = new Map(rendered.map((target) => [target.id, target]));
  const { targets, problems, ...rest } = comparisonOf(plan, options);
  const own = new Set(share.map(({ id }) => id));

  // Only who can read both revisions can work out the key, so a token cannot be tested against guesses.
  const key = digestOf(
    plan.targets.map(({ id, old, new: next }) => [id, old?.recipe.fingerprint, next?.recipe.fingerprint]),
  );
  const redactor = redactorFor([
    ...rendered,
    ...(await renderSecretHolders(plan.targets.filter(({ id }) => !byId.has(id)))),
  ]);
  const store = new Store(redactor, key);
  const part: Part = {
    rollcallPart: PART_FORMAT,
    shard,
    run: digestOf("run", key, rest.judging, rest.renderAll),
    ...rest,
    problems: problems.map((problem) => maskNotice(problem, redactor)),
    targets: targets.filter(({ id }) => own.has(id)).map((target) => store.target(byId.get(target.id) ?? target)),
    manifests: store.manifests,
  };
  return { part, redactor };
}

/** Masks what was rendered, and keeps one copy of a manifest that several sides share. */
class Store {
  readonly manifests: StoredManifest[] = [];
  private readonly positions = new Map<Manifest, number>();

  constructor(
    private readonly redactor: Redactor,
    private readonly key: string,
  ) {}

  target({ old, new: next, outline, ...target }: ComparedTarget): StoredTarget {
    const masked = (words: Outline["kinds"]) =>
      words === "any" ? words : words.map((word) => this.redactor.name(word));
    return {
      ...target,
      outline: outline && { ...outline, kinds: masked(outline.kinds), namespaces: masked(outline.namespaces) },
      old: old && this.side(old),
      new: next && this.side(next),
    };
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
