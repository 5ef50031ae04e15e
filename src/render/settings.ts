import type { ApplyMode } from "../apiserver/contract.ts";
import type { KubeObject } from "../manifest/object.ts";
import type { FileTree } from "../source/tree.ts";
import type { RendererType } from "./registry.ts";
import type { Mirror } from "./remote/mirrors.ts";

export interface Capabilities {
  /** Such as `1.34.3`. Absent when nobody said. */
  readonly kubernetes?: string;
  /** `group/version[/Kind]`, served besides the built-in ones. */
  readonly apiVersions: readonly string[];
  readonly cluster?: string;
  /** A tool that only runs `helm template` passes it what the cluster serves, as Argo CD does. */
  readonly areDiscovered?: boolean;
}

/** A target that the user lists. Paths are from the root of the tree. */
export interface ListedTarget {
  readonly id: string;
  readonly path: string;
  readonly type?: RendererType;
  /** The name of the declared command that renders it. */
  readonly command?: string;
  readonly values?: readonly string[];
  /** `key=value`, as `helm --set` takes it. */
  readonly set?: readonly string[];
  readonly releaseName?: string;
  readonly namespace?: string;
  readonly cluster?: string;
  readonly apply?: ApplyMode;
  readonly prune?: boolean;
  readonly force?: boolean;
}

/** A command of the base's configuration. */
export interface DeclaredCommand {
  /** A script for Bash, which prints objects. */
  readonly run: string;
  /** Globs from the target's directory, or from the root when they start with `/`. */
  readonly inputs: readonly string[];
  /** The names of the caller's variables that it gets. */
  readonly env?: readonly string[];
}

export interface ClusterSettings {
  readonly name: string;
  /** Its Flux root, or a directory whose targets all go to it. */
  readonly path?: string;
  /** The address by which Argo CD destinations name it. */
  readonly server?: string;
  /** For the ApplicationSet cluster generator. */
  readonly labels?: Readonly<Record<string, string>>;
  readonly annotations?: Readonly<Record<string, string>>;
}

/** A Flux source or a repository URL that holds a directory of this repository. */
export interface SourceMapping {
  /** `name` or `namespace/name` of a Flux source. */
  readonly name?: string;
  readonly url?: string;
  readonly path: string;
}

/** What the configuration may say that an Argo CD plugin comes to. */
export const PLUGIN_RENDERERS = ["helm", "kustomize", "manifests"] as const;

/** What only the cluster knows, supplied by the configuration. */
export interface ClusterKnowledge {
  /** For Flux's `postBuild` substitution. */
  readonly variables: Readonly<Record<string, string>>;
  /** ConfigMaps and Secrets that Git does not hold, or holds encrypted. */
  readonly objects: readonly KubeObject[];
  /** The version of Flux, when the user gives it. */
  readonly flux?: string;
  /** The version of Argo CD, likewise. */
  readonly argoCd?: string;
}

/** What one side is rendered with. */
export interface SideSettings {
  /** Files or directories where discovery starts. Empty when only the listed targets count. */
  readonly roots: readonly string[];
  readonly listed: readonly ListedTarget[];
  /** `--values` and `--set`: for each chart that is itself a root. */
  readonly rootChart: Pick<ListedTarget, "values" | "set">;
  readonly clusters: readonly ClusterSettings[];
  readonly sources: readonly SourceMapping[];
  /** By the name of the plugin. */
  readonly plugins?: ReadonlyMap<string, (typeof PLUGIN_RENDERERS)[number]>;
  readonly commands?: ReadonlyMap<string, DeclaredCommand>;
  isIgnored(path: string): boolean;
  capabilities(cluster: string | undefined): Capabilities;
  knowledge(cluster: string | undefined): ClusterKnowledge;
}

/** This repository, as Flux and Argo CD sources may name it. */
export interface Repository {
  /** Empty when it has no remote and nobody said. */
  readonly urls: readonly string[];
  /** The branch merged into, and the one that `HEAD` means. Absent when they cannot be told. */
  readonly branch?: string;
  readonly defaultBranch?: string;
  /** The two sides are plain files, and no revisions of it. */
  readonly isAbsent?: boolean;
  /** The tree at a tag, another branch or a commit. Undefined when the clone lacks it and it cannot be fetched. */
  treeAt(ref: string): Promise<{ readonly tree: FileTree; readonly commit: string } | undefined>;
  /** Its tags, for sources that follow a version range. */
  tags(): Promise<readonly string[]>;
}

/** What both sides of a run share. */
export interface SessionSettings {
  readonly offline: boolean;
  /** For a pull request from a stranger: the new side may contact only these hosts and those the old side uses. */
  readonly allowedHosts?: readonly string[];
  /** Whether the configuration's commands may run, or why not. */
  readonly commands?: "allowed" | "not-allowed" | "untrusted";
  readonly mirrors?: readonly Mirror[];
  /** Where downloaded charts are kept between runs. */
  readonly cacheDirectory: string;
  readonly repository: Repository;
  readonly renderSeconds?: number;
  /** Is told each decision of discovery, as a sentence. The text is not masked yet. */
  readonly trace?: (message: string) => void;
}
