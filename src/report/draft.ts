import type { Effect, Reason, Verdict } from "../controllers/verdict.ts";
import type { Manifest } from "../manifest/manifest.ts";
import type { ObjectId } from "../manifest/object.ts";
import type { Notice } from "../render/contract.ts";
import type { SourceEdit } from "../render/helm/provenance/contract.ts";
import type { ObjectChange, Unread } from "./model.ts";

/** A finding before redaction. It still holds real values, so only `publish.ts` may turn it into text. */
export interface DraftFinding {
  readonly target: string;
  readonly cluster?: string;
  readonly id: ObjectId;
  /** The new manifest, or the old one of an object that goes. */
  readonly manifest: Manifest;
  /** The object is not on the new side, so its lines are not in the pull request's files. */
  readonly removed: boolean;
  readonly verdict: Verdict;
  readonly alternative?: { readonly if: string; readonly effect: Effect };
  /** The fault is already on the base, so it does not block. */
  readonly preexisting?: boolean;
  /**
   * The reasons as the manifests alone give them, where `verdict` has better ones. The id is a digest of these, so that
   * an acceptance does not lapse when only the explanation changes.
   */
  readonly plainReasons?: readonly Reason[];
  readonly release?: string;
  readonly edits?: readonly DraftEdit[];
  /** The object that takes its place if it is `removed`, and otherwise the one whose place it takes. */
  readonly rename?: DraftRename;
}

export type DraftEdit = Omit<SourceEdit, "fields">;

export interface DraftRename extends Pick<DraftFinding, "target" | "id"> {
  readonly message: string;
}

export interface DraftChange
  extends Pick<DraftFinding, "target" | "cluster" | "id" | "manifest">, Pick<ObjectChange, "change" | "accountedAs"> {
  readonly before?: Manifest;
  readonly after?: Manifest;
  /** Set on a removed object whose place an added one takes. */
  readonly rename?: DraftRename & { readonly manifest: Manifest };
}

export interface DraftProblem extends Notice {
  readonly target?: string;
  readonly unread?: Unread;
  /**
   * - `error`: certain, and new with this change. It blocks by default.
   * - `unanalysed`: a changed target or file that could not be judged. It heads the report, and blocks on request.
   * - `warning`: worth a look, such as a fault that is already on the base.
   * - `note`: an assumption.
   */
  readonly severity: "error" | "unanalysed" | "warning" | "note";
}
