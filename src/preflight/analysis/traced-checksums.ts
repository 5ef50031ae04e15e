import type { Hashed } from "../../controllers/contract.ts";
import { cached } from "../../manifest/collections.ts";
import { valueAtPath } from "../../manifest/path.ts";
import type { Checksum, ObjectRef } from "../../render/helm/provenance/contract.ts";
import type { Judgement } from "./judgement.ts";
import type { RenderedSide } from "./rendered-targets.ts";
import type { TargetView } from "./target-view.ts";

/** Judges an object, and where its target has traced checksums, judges it again with them for better reasons. */
export function withTracedChecksums(
  side: RenderedSide,
  view: TargetView,
  judge: () => Judgement | undefined,
): Judgement | undefined {
  const plain = judge();
  const checksums = plain && checksumsOf(side);
  if (!checksums?.size) return plain;
  view.hashedIn = (value) => {
    const checksum = checksums.get(value);
    return checksum && resolve(checksum, side, view);
  };
  const traced = judge();
  view.hashedIn = undefined;
  return traced && { ...traced, plainReasons: plain?.verdict.reasons };
}

const bySide = new WeakMap<RenderedSide, Map<string, Checksum>>();

/** By their values, which are tokens in a merge of shards. A controller may meet one in another object's template. */
function checksumsOf(side: RenderedSide): ReadonlyMap<string, Checksum> {
  return cached(bySide, side, () => {
    const entries = (side.provenance ?? []).flatMap((provenance, index) =>
      (provenance?.checksums ?? []).flatMap((checksum) => {
        const value = valueAtPath(side.rendered?.manifests[index]?.object, checksum.path);
        return typeof value === "string" ? [[value, checksum] as const] : [];
      }),
    );
    return new Map(entries);
  });
}

function resolve({ covers, isExact }: Checksum, { target }: RenderedSide, view: TargetView): Hashed {
  const objectAt = ({ side, index }: ObjectRef) => {
    const manifest = target[side]?.rendered?.manifests[index];
    const { id } = [...(target[side]?.objects.values() ?? [])].find((declared) => declared.manifest === manifest) ?? {};
    return id && view.find(id.groupKind, id.namespace, id.name);
  };
  const found = covers.flatMap(({ object: at, keys }) => {
    const object = objectAt(at);
    return object ? { object, keys } : [];
  });
  return { covers: found, isExact: isExact && found.length === covers.length };
}
