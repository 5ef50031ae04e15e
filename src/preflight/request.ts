import type { ApplyMode } from "../apiserver/contract.ts";
import type { RenderStore } from "../render/render-store.ts";

/** What the CLI's flags and the Action's inputs have in common, as the user wrote it. Bad values throw `UsageError`. */
export interface RunOptions {
  readonly config?: string;
  readonly apply?: ApplyMode;
  /** `NAME=OLD..NEW` or `NAME=VERSION` */
  readonly controllers?: readonly string[];
  /** `OLD..NEW`, or one list for both sides. */
  readonly apiVersions?: string;
  readonly branch?: string;
  /** Comma-separated. */
  readonly failOn?: string;
  readonly offline?: boolean;
  readonly values?: readonly string[];
  readonly set?: readonly string[];
  readonly repoUrls?: readonly string[];
  /** Also compare targets whose inputs did not change. */
  readonly renderAll?: boolean;
  /** `FROM=TO` */
  readonly mirrors?: readonly string[];
  /** Where a relative `TO` starts, if not in the current directory. */
  readonly mirrorRoot?: string;
  readonly cacheDirectory?: string;
  readonly renderTimeout?: string;
  /** The new side comes from a stranger, so it may not reach hosts that the old side neither uses nor allows. */
  readonly untrusted?: boolean;
  /** Run the commands that the base's configuration declares, unless the change is untrusted. */
  readonly allowCommands?: boolean;
  /** The renders of earlier runs with the same options. */
  readonly renders?: RenderStore;
  readonly onProgress?: (done: number, total: number, target: string) => void;
  /** Is told each decision of the run, as a sentence. */
  readonly onTrace?: (message: string) => void;
  /** Runs each step of the pipeline, so that a log can set the steps apart. */
  readonly inStep?: <T>(name: string, work: () => Promise<T>) => Promise<T>;
}

export interface DiffRequest extends RunOptions {
  readonly command: "diff";
  /** Relative paths are from here. */
  readonly directory: string;
  readonly old: string;
  readonly new: string;
  /** What the configuration file that both sides share held before the change, where git can tell. */
  readonly oldConfig?: string;
}

export interface CheckRequest extends RunOptions {
  readonly command: "check";
  /** A directory of the repository. Relative paths are from here. */
  readonly directory: string;
  readonly paths: readonly string[];
  readonly base?: string;
  /** Absent for the work tree. */
  readonly head?: string;
  /** Compare with `base` itself, not with the merge base, which a shallow clone cannot tell. */
  readonly exactBase?: boolean;
  /** The remote's default branch, for a clone that does not know it. */
  readonly defaultBranch?: string;
  /** Added to git's environment when it fetches: credentials, for a checkout that keeps none. */
  readonly fetchEnvironment?: Readonly<Record<string, string>>;
}

export interface RenderRequest extends CheckRequest {
  /** The id of the only target to print. */
  readonly target?: string;
  readonly showSecrets?: boolean;
}

export type Request = DiffRequest | CheckRequest;
