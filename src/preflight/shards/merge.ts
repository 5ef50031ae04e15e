import { UsageError } from "../../manifest/errors.ts";
import { compareText, isObject, stringAt, valueAt, type Json } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { listOf } from "../../manifest/messages.ts";
import { UNSEEN } from "../../render/outline.ts";
import type { RedactorSources } from "../../report/redaction/redactor.ts";
import { latestSide, type ComparedTarget, type Comparison, type TargetSide } from "../comparison.ts";
import { readOnDemand, type AnalysedComparison, type TargetSource } from "../on-demand.ts";
import { PART_FORMAT, restoreManifest, type Part, type PartFile, type StoredShare, type StoredSide } from "./part.ts";
import { withResolvedPlaces } from "./places.ts";

export interface JoinedParts {
  readonly own: Comparison;
  readonly underBase?: Comparison;
  readonly masking: RedactorSources["parts"];
}

/** Every target, with all that the shards rendered. Throws `UsageError` unless these are all the parts of one run. */
export function joinParts(files: readonly PartFile[]): JoinedParts {
  const parts = files.map((file) => ({ ...readPart(file), name: file.name }));
  const [first] = parts;
  if (!first) throw new UsageError("There is no part to merge. Each shard's job must hand its part on.");
  const stranger = parts.find(({ run, shard }) => run !== first.run || shard.count !== first.shard.count);
  if (stranger)
    throw new UsageError(
      `${stranger.name} and ${first.name} are parts of different runs. Run all shards on the same commits, with the same options.`,
    );

  const byIndex = new Map(parts.map((part) => [part.shard.index, part]));
  const { count } = first.shard;
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !byIndex.has(index));
  if (missing.length > 0)
    throw new UsageError(
      `The part of shard ${listOf(
        missing.map((index) => `${index}/${count}`),
        8,
      )} is missing, so the change was not seen in full. Re-run that job.`,
    );

  const underBase = [...byIndex.values()].flatMap((part) => part.underBase ?? []);
  return {
    own: joinShares(
      first.own,
      [...byIndex.values()].map(({ own }) => own),
    ),
    underBase: first.underBase && joinShares(first.underBase, underBase),
    masking: { mark: first.mark, notes: parts.map(({ idNotes }) => idNotes) },
  };
}

function joinShares({ judging, problems, renderAll }: StoredShare, shares: readonly StoredShare[]): Comparison {
  const targets = shares.flatMap(restoreTargets).sort((a, b) => compareText(a.id, b.id));
  const tools = shares.flatMap((share) => Object.entries(share.tools)).sort(([a], [b]) => compareText(a, b));
  return { targets, tools: Object.fromEntries(tools), judging, problems, renderAll };
}

/** Takes from the parts only what a single run would have rendered, so that the merge gives that run's report. */
export function analyseParts(joined: Comparison): Promise<AnalysedComparison> {
  const byId = new Map(joined.targets.map((target) => [target.id, target]));
  const unrendered = (side: TargetSide | undefined) => side && { ...side, rendered: undefined };
  const targets = joined.targets.map((target) => ({
    ...target,
    old: unrendered(target.old),
    new: unrendered(target.new),
  }));
  const take = (id: string) => {
    const target = byId.get(id);
    if (!target || !latestSide(target).rendered) throw new Error(`No shard rendered ${id}, which the analysis needs`);
    return target;
  };
  const source: TargetSource = {
    outline: async (id) => byId.get(id)?.outline ?? UNSEEN,
    render: async (ids) => ids.map(take),
  };
  return readOnDemand({ ...joined, targets }, source);
}

function readPart({ name, text }: PartFile): Part {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new UsageError(`${name}: not a whole part; it is cut off, or is not JSON.`);
  }
  if (!isObject(value) || value.rollcallPart === undefined)
    throw new UsageError(`${name}: not a part. Make one with --shard.`);
  if (value.rollcallPart !== PART_FORMAT) throw new UsageError(`${name}: another release of Rollcall wrote this part.`);
  const isWhole = (share: Json | undefined) =>
    isObject(share) &&
    [share.targets, share.manifests, share.problems].every(Array.isArray) &&
    [share.judging, share.tools].every(isObject);
  const hasMasking =
    /^[\da-f]{8}$/.test(stringAt(value, "mark") ?? "") &&
    ["text", "name", "digests"].every((key) => Array.isArray(valueAt(value, "idNotes", key)));
  if (!hasMasking || !isObject(value.shard) || !isWhole(value.own) || !isWhole(value.underBase ?? value.own))
    throw new UsageError(`${name}: the part is damaged. Re-run its job.`);
  return value as unknown as Part;
}

function restoreTargets(part: StoredShare): ComparedTarget[] {
  const manifests = part.manifests.map(restoreManifest);
  const manifestAt = (position: number | undefined) => manifests[position ?? -1] ?? NOT_STORED;
  return part.targets.map(({ old, new: next, ...target }) => {
    const restore = ({ rendered, owner, ...side }: StoredSide): TargetSide => ({
      ...side,
      owner: owner && {
        target: owner.target,
        resolved: owner.resolved,
        manifest: withResolvedPlaces(manifestAt(owner.manifest), owner.resolved, owner.places),
      },
      rendered: rendered && {
        ...rendered,
        manifests: rendered.manifests.map(manifestAt),
        interim: rendered.interim && { ...rendered.interim, manifests: rendered.interim.manifests.map(manifestAt) },
      },
    });
    return { ...target, old: old && restore(old), new: next && restore(next) };
  });
}

/** The owner of a target that was not rendered, which nothing reads. */
const NOT_STORED: Manifest = { object: { apiVersion: "", kind: "", metadata: {} } };
