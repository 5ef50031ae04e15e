import type { BareDelivery } from "../../delivery/bare.ts";
import type { FileTree } from "../../source/tree.ts";
import type { InferredEnvironment, Notice, Recipe, Target } from "../contract.ts";
import type { EarlyOutput } from "../early-output.ts";
import type { Program } from "../programs.ts";
import type { RendererType } from "../registry.ts";
import type { Capabilities, ListedTarget } from "../settings.ts";
import type { Side } from "../side.ts";
import type { ManifestFiles } from "./manifest-files.ts";
import type { OwnedPaths } from "./ownership.ts";

/** A file's name, or a pattern for it. The file's directory plays no part. */
export type Marker = string | RegExp;

/** A way to turn files into objects. Each is a folder with a `renderer.ts`, and a line in `renderers.ts`. */
export interface Renderer<Type extends string, State = unknown> {
  /** The `type` of its targets, in the configuration and in reports. */
  readonly type: Type;
  /** What messages call one of its targets, such as "chart". */
  readonly noun: string;
  /** The lower rank gets a directory that has the markers of two, and may use a higher rank's directories as parts. */
  readonly rank: number;
  /** A directory with one of these files is its own. Without any, its targets have to be listed. */
  readonly markers: readonly Marker[];
  /**
   * For a marker that other directories have too: whether this one is plainly its own. `chooseTargets` may take more, and
   * those that it passes over stay free for other renderers and for plain manifests.
   */
  confirms?(tree: FileTree, directory: string): boolean;
  /** The names of files that it renders alone when they are listed or given as a path, such as a packaged chart. */
  readonly standaloneFiles?: RegExp;
  /** Nothing below one of its directories is a target. Otherwise that holds only for the files beside the marker. */
  readonly ownsSubdirectories?: boolean;
  /** It takes `values` and `set`, and without them may give what nobody deploys. */
  readonly takesValues?: boolean;
  /** What applies its output when no GitOps tool does: Helm, or `none` for kubectl and the like. */
  readonly appliedBy: BareDelivery["tool"];
  readonly program?: Program;
  /** The file that stands for a directory: whoever renders it owns the target. By default, the first marker there. */
  entryFile?(tree: FileTree, directory: string): string | undefined;
  /** Tells targets from parts of other targets. By default, each directory with a marker is a target. */
  chooseTargets?(side: Side, directories: MarkedDirectories, previous: State | undefined): Promise<TargetChoice<State>>;
  /** Makes several of a target that was found and is given no values, one for each place that it is installed in. */
  environments?(side: Side, candidate: TargetCandidate): Promise<TargetCandidate[]>;
  /** What a target's own files say of how it is applied. The configuration's entry for the target comes first. */
  delivery?(side: Side, candidate: TargetCandidate): Promise<StatedDelivery>;
  /** Runs nothing and downloads nothing. Import what is large on demand, since every run loads every renderer. */
  recipe(side: Side, request: RecipeRequest): Promise<Recipe>;
}

export type StatedDelivery = Pick<ListedTarget, "cluster" | "namespace" | "apply" | "prune">;

export interface MarkedDirectories {
  /** Those that have a marker, and that no renderer of a lower rank took. */
  readonly found: readonly string[];
  /** Those that the configuration lists with this type. They are targets whatever is chosen. */
  readonly listed: readonly string[];
}

export interface TargetChoice<State = unknown> {
  readonly targets: readonly string[];
  /** Files and directories that must not become targets of their own, each with a clause that says why. */
  readonly leftOut: ReadonlyMap<string, string>;
  /** Those that a target used on the old side and no longer does, so that they count as removed. */
  readonly dropped?: readonly string[];
  /** Directories that were targets on the old side, and that a target now uses as its parts. */
  readonly takenOver?: readonly string[];
  /** What the old side returns here, the new side gets as `previous`. */
  readonly state?: State;
}

/** A target that is listed or found, before its recipe is made. */
export interface TargetCandidate extends ListedTarget {
  readonly type: RendererType;
  /** What a `manifests` target reads. */
  readonly manifests?: ManifestFiles;
  readonly environment?: InferredEnvironment;
  /** Which one it is, of several that its files declare by name. */
  readonly variant?: string;
}

export interface RecipeRequest extends TargetCandidate {
  /** Absent when a listed directory lacks it. The recipe then has to fail. */
  readonly entryFile?: string;
  readonly capabilities: Capabilities;
}

/** A target that is listed or found, as a GitOps tool is shown it. */
export interface BareTarget extends Target {
  readonly type: RendererType;
  readonly treePath: string;
  readonly isListed: boolean;
  /** Absent for plain manifests. */
  readonly entryFile?: string;
  /** Its entry file, or else its manifests. Its bases are not among them, since others may use those too. */
  readonly ownFiles: readonly string[];
}

/** A tool whose objects make targets. Each is a folder with a `tool.ts`, and a line in `gitops-tools.ts`. */
export interface GitOpsTool<Type extends string, State = unknown> {
  /** As messages name it. */
  readonly name: string;
  /** Tools take their turns from the lowest rank up. Each is shown what those before it left and made. */
  readonly rank: number;
  readonly targetTypes: readonly Type[];
  /** The tool is asked only when some target's text has a match, or some file that is searched is a marker. */
  readonly sign: {
    readonly text?: RegExp;
    readonly markers?: readonly Marker[];
    /** In place of `markers`, for files that may have any name. */
    find?(side: Side, files: readonly string[]): Promise<string[]>;
  };
  /** The state of an old side that did not use the tool. */
  readonly emptyState: State;
  /** `previous` is absent on the old side. Import the tool's code on demand, since most repositories do not need it. */
  expand(side: Side, given: GivenTargets, previous: State | undefined): Promise<Expansion<State>>;
}

export interface GivenTargets {
  readonly bare: readonly BareTarget[];
  readonly ofOtherTools: readonly Target[];
  /** The searched files that are markers of the tool. */
  readonly markers?: readonly string[];
}

/** What a GitOps tool makes of the targets that it is given. */
export interface Expansion<State = unknown> {
  readonly targets: readonly Target[];
  readonly owns: OwnershipClaim;
  /** Ids of the tool's own targets on the old side that another of its roots takes over. */
  readonly takenOver?: readonly string[];
  /** By id, what a target that is only on the old side may still apply before it goes. */
  readonly lastOutputs?: ReadonlyMap<string, EarlyOutput>;
  readonly notices: readonly Notice[];
  readonly state: State;
}

/** What a tool's targets stand for, and must not be rendered a second time. `discover` takes it from the bare targets. */
export interface OwnershipClaim {
  /** A target that was found loses these files, and goes when none of its own is left. A listed target keeps them. */
  readonly files: ReadonlySet<string>;
  /** A bare target of either side that these paths cover goes, even a listed one, unless its id is in `except`. */
  readonly onBothSides?: { readonly paths: OwnedPaths; readonly except: ReadonlySet<string> };
}
