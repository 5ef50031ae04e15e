import type { Sided } from "../../apiserver/contract.ts";
import { jsonEqual } from "../../manifest/json.ts";
import type { TargetConfig } from "./schema.ts";
import { listedId, treePath } from "./targets.ts";

/** Whether each side has a file or directory. */
export type Exists = Sided<(path: string) => boolean>;

/** What decides how a target that only one side lists is judged. */
interface Context {
  readonly exists: Exists;
  /** Whether the old side finds targets by itself. */
  readonly discovers: boolean;
}

/** A side is absent when the change brings or retires the target. */
interface TargetPair extends Partial<Sided<TargetConfig>> {
  /** Whether the change gives it settings that do not count yet. */
  readonly isWaiting: boolean;
  /** How the base's configuration has it. Absent when that does not list it. */
  readonly underBase?: Partial<Sided<TargetConfig>>;
}

type Key = keyof TargetConfig;

const DELIVERY_KEYS: readonly Key[] = ["apply", "prune", "force"];

/** Targets come from both sides, so taking one off the list hides nothing. */
export function pairTargets(old: TargetConfig[], next: TargetConfig[], context: Context): TargetPair[] {
  const unpaired = new Set(old);
  const taken = new Set(next.map(listedId));
  const isRetired = ({ path, values = [] }: TargetConfig) =>
    [path, ...values].some((file) => !context.exists.new(treePath(file)));
  const mayBeRenamed = (target: TargetConfig) => !taken.has(listedId(target)) && !isRetired(target);
  const pairs = next.map((after) => {
    // By its id, else by its path, so that a rename does not shed its settings.
    const before =
      [...unpaired].find((target) => listedId(target) === listedId(after)) ??
      [...unpaired].find((target) => isSamePath(target, after) && mayBeRenamed(target));
    if (!before) return newlyListed(after, old, context);
    unpaired.delete(before);
    const { target, isWaiting } = withSettingsOf(before, after, [...DELIVERY_KEYS, "cluster"]);
    const sides = { old: before, new: { ...target, name: listedId(before) } };
    const underBase = isRetired(before) ? afterMove(before, after) : before;
    // Where the type is edited, the files say which is right.
    const type = before.type === after.type ? before.type : undefined;
    return { ...sides, isWaiting, underBase: { old: before, new: { ...underBase, type } } };
  });
  // One that leaves the list is still judged, unless its own files go with its entry.
  const unlisted = [...unpaired].map((target) => {
    const sides = { old: target, new: isRetired(target) ? undefined : target };
    return { ...sides, isWaiting: false, underBase: sides };
  });
  return [...pairs, ...unlisted];
}

/** An entry for a directory that the base has too is applied to both sides, without the values files that the base lacks. */
function newlyListed(entry: TargetConfig, old: readonly TargetConfig[], { exists, discovers }: Context): TargetPair {
  if (!exists.old(treePath(entry.path))) {
    // It may be a directory that moves. The base's configuration then has no `set` for it that it did not have before.
    const set = old.some((target) => jsonEqual(target.set, entry.set)) ? entry.set : undefined;
    return { old: entry, new: entry, isWaiting: false, underBase: { new: { ...entry, set, type: undefined } } };
  }
  const wasDiscovered = discovers && !old.some((target) => isSamePath(target, entry));
  const { target, isWaiting } = withSettingsOf({}, entry, DELIVERY_KEYS);
  const values = target.values?.filter((file) => exists.old(treePath(file)));
  const isNewRelease = !wasDiscovered && values?.length !== target.values?.length;
  return { old: isNewRelease ? undefined : { ...target, values }, new: target, isWaiting };
}

/** The base's entry, with the files where the change has put them. A values file that goes may have become `set`. */
function afterMove(before: TargetConfig, { path, values = [], set }: TargetConfig): TargetConfig {
  const losesValues = values.length < (before.values?.length ?? 0);
  return { ...before, name: listedId(before), path, values, set: losesValues ? set : before.set };
}

function withSettingsOf(trusted: Partial<TargetConfig>, wanted: TargetConfig, keys: readonly Key[]) {
  const target: TargetConfig = { ...wanted, ...Object.fromEntries(keys.map((key) => [key, trusted[key]])) };
  return { target, isWaiting: keys.some((key) => wanted[key] !== trusted[key]) };
}

function isSamePath(a: TargetConfig, b: TargetConfig): boolean {
  return treePath(a.path) === treePath(b.path);
}
