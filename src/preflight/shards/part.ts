import type { Sided } from "../../apiserver/contract.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { KubeObject } from "../../manifest/object.ts";
import type { Rendered } from "../../render/contract.ts";
import type { IdNotes } from "../../report/redaction/id-masker.ts";
import type { ComparedTarget, Comparison, TargetSide } from "../comparison.ts";
import { originFrom, type PlaceTree } from "./places.ts";

/** Parts live from one job of a workflow to the next, so only the release that wrote one reads it. */
export const PART_FORMAT = 3;

export interface PartFile {
  readonly name: string;
  readonly text: string;
}

/** What one shard rendered, with every secret replaced by a token. */
export interface Part {
  readonly rollcallPart: typeof PART_FORMAT;
  readonly shard: Shard;
  /** Equal for the parts of one run: the same revisions, options and targets. */
  readonly run: string;
  readonly own: StoredShare;
  /** Set for a change that edits the configuration. */
  readonly underBase?: StoredShare;
  /** What the tokens of this run have in common. */
  readonly mark: string;
  readonly idNotes: IdNotes;
}

export interface StoredShare extends Omit<Comparison, "targets"> {
  /** A side refers to manifests by their index in `manifests`. */
  readonly targets: readonly StoredTarget[];
  readonly manifests: readonly StoredManifest[];
}

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

export interface StoredManifest {
  readonly object: KubeObject;
  readonly file?: string;
  readonly places: PlaceTree;
}

export interface StoredSide extends Omit<TargetSide, "rendered" | "owner"> {
  readonly owner?: {
    readonly manifest?: number;
    readonly target?: string;
    readonly resolved?: KubeObject;
    /** Of the fields of `resolved`, for a target that changes. */
    readonly places?: PlaceTree;
  };
  readonly rendered?: ByIndex<Omit<Rendered, "interim">> & {
    readonly interim?: ByIndex<NonNullable<Rendered["interim"]>>;
  };
}

type ByIndex<T> = Omit<T, "manifests"> & { readonly manifests: readonly number[] };

export type StoredTarget = Omit<ComparedTarget, "old" | "new"> & Partial<Sided<StoredSide>>;

export function restoreManifest({ object, file, places }: StoredManifest): Manifest {
  return file === undefined ? { object } : { object, origin: originFrom(places, object, file) };
}
