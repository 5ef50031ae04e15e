import { UsageError } from "../../manifest/errors.ts";
import { compareText, isObject } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { listOf } from "../../manifest/messages.ts";
import type { ComparedTarget, Comparison, TargetSide } from "../comparison.ts";
import { PART_FORMAT, restoreManifest, type Part, type PartFile, type StoredSide } from "./part.ts";

/** The comparison that a single run would have made. Throws `UsageError` unless these are all the parts of one run. */
export function joinParts(files: readonly PartFile[]): Comparison {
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

  const reached = new Set(parts.flatMap((part) => part.reached));
  const targets = [...byIndex.values()]
    .flatMap((part) => restoreTargets(part, reached))
    .sort((a, b) => compareText(a.id, b.id));
  const tools = Object.fromEntries(
    parts.flatMap((part) => Object.entries(part.tools)).sort(([a], [b]) => compareText(a, b)),
  );
  return { targets, tools, judging: first.judging, problems: first.problems, renderAll: first.renderAll };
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
  const isWhole =
    [value.targets, value.manifests, value.reached, value.problems].every(Array.isArray) &&
    [value.shard, value.judging, value.tools].every(isObject);
  if (!isWhole) throw new UsageError(`${name}: the part is damaged. Re-run its job.`);
  return value as unknown as Part;
}

/** A target that was rendered in case a change reached it counts as not rendered if none did. */
function restoreTargets(part: Part, reached: ReadonlySet<string>): ComparedTarget[] {
  const manifests = part.manifests.map(restoreManifest);
  const manifestAt = (position: number | undefined) => manifests[position ?? -1] ?? NOT_STORED;
  return part.targets.map(({ old, new: next, ...target }) => {
    const counts = target.changed || part.renderAll || reached.has(target.id);
    const restore = ({ rendered, owner, ...side }: StoredSide): TargetSide => ({
      ...side,
      owner: owner && { ...owner, manifest: manifestAt(owner.manifest) },
      rendered: counts && rendered ? { ...rendered, manifests: rendered.manifests.map(manifestAt) } : undefined,
    });
    return { ...target, old: old && restore(old), new: next && restore(next) };
  });
}

/** The owner of a target that was not rendered, which nothing reads. */
const NOT_STORED: Manifest = { object: { apiVersion: "", kind: "", metadata: {} } };
