// Follows api/internal/target/kusttarget.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { posix } from "node:path";
import { sha256 } from "../../manifest/digest.ts";
import type { JsonObject } from "../../manifest/json.ts";
import type { Place } from "../../manifest/manifest.ts";
import type { FieldPath } from "../../manifest/path.ts";
import { code } from "../../manifest/messages.ts";
import { childOf, resolveInTree, type FileTree } from "../../source/tree.ts";
import type { Failure } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { isInline, mapField, type Use } from "./fields.ts";
import { kustomizationFileIn } from "./file.ts";
import type { EncryptedFile } from "./ksops.ts";

/** In the scratch copy, this folder beside a kustomization holds what is not a file of the tree. */
const EXTRAS = ".rollcall-extras";
const REMOTE = /^(?:git::|[a-z][a-z\d+]*:\/\/|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;

export interface Remote {
  readonly address: string;
  readonly use: Use;
  /** Where Kustomize will look for it, as a path in the tree. */
  readonly mount: string;
  readonly place?: Place;
}

/**
 * Collects what one kustomization refers to. Each reference is rewritten to a path that is known to lie in the scratch
 * copy, so Kustomize itself reads nothing outside it and downloads nothing.
 */
export class References {
  readonly files = new Map<string, Use>();
  /** Directories with a kustomization of their own. */
  readonly bases: string[] = [];
  /** Files that are read here, and reach Kustomize in another form. */
  readonly sources: string[] = [];
  /** For a source that need not lie in this directory: the one that Kustomize confines it to. */
  readonly roots = new Map<string, string>();
  readonly encrypted: EncryptedFile[] = [];
  readonly extras = new Map<string, string>();
  readonly remotes: Remote[] = [];
  readonly failures: Failure[] = [];

  constructor(
    readonly tree: FileTree,
    readonly directory: string,
    private readonly isInSubmodule: (path: string) => boolean,
  ) {}

  rewrite(
    document: JsonObject,
    fields: Readonly<Record<string, Use>>,
    placeOf: (path: FieldPath) => Place | undefined,
  ): JsonObject {
    return Object.entries(fields).reduce(
      (result, [field, use]) =>
        mapField(result, field, (entry, path) => {
          // A generator's file may be `key=path`.
          const key = field.endsWith("files") ? entry.slice(0, entry.indexOf("=") + 1) : "";
          const takesYaml = field === "patchesStrategicMerge" || field === "paths";
          if (takesYaml && isInline(entry)) return this.addExtra(entry);
          return entry === "" && field.endsWith("path")
            ? entry
            : key + this.follow(entry.slice(key.length), use, () => placeOf(path));
        }),
      document,
    );
  }

  /** Returns the reference to a new file with this text. */
  addExtra(text: string): string {
    const path = this.mountFor(text);
    this.extras.set(path, text);
    return this.referenceTo(path);
  }

  mountFor(content: string): string {
    return childOf(this.directory, `${EXTRAS}/${sha256(content).slice(0, 16)}`);
  }

  referenceTo(path: string): string {
    return `./${posix.relative(`/${this.directory}`, `/${path}`)}`;
  }

  fail(kind: Failure["kind"], message: string, place: Place | undefined): void {
    this.failures.push(new RenderError(kind, message, { place }).failure);
  }

  /** The path in the tree that a reference means. Records a failure when there is nothing there. */
  locate(reference: string, shown: string, place: () => Place | undefined, from = this.directory): string | undefined {
    const path = resolveInTree(from, reference);
    if (path === undefined || path.includes(EXTRAS)) this.fail("broken", `${shown} lies outside the revision`, place());
    else if (!this.tree.kind(path) && this.isInSubmodule(path))
      this.fail("unsupported", `${shown} lies in a submodule, which Rollcall does not read`, place());
    else if (!this.tree.kind(path)) this.fail("broken", `${shown} does not exist`, place());
    else return this.tree.kind(path) === "directory" ? (this.tree.realPath?.(path) ?? path) : path;
    return undefined;
  }

  isRemote(reference: string): boolean {
    return REMOTE.test(reference) && this.tree.kind(resolveInTree(this.directory, reference) ?? EXTRAS) === undefined;
  }

  private follow(reference: string, use: Use, place: () => Place | undefined): string {
    if (this.isRemote(reference)) {
      // A generator takes its key from the file's name.
      const mount = `${this.mountFor(reference)}/${/[\w-][\w.-]*$/.exec(reference)?.[0] ?? "remote"}`;
      this.remotes.push({ address: reference, use, mount, place: place() });
      return this.referenceTo(mount);
    }
    // The error must not quote a secret literal that was put under `files` by mistake.
    const shown = use === "secret" || isInline(reference) ? "A file that it names" : code(reference);
    const path = this.locate(reference, shown, place);
    if (path === undefined) return reference;
    if (this.tree.kind(path) === "file") this.addFile(path, use);
    else if (use !== "resource" && use !== "component")
      this.fail("broken", `${shown} is a directory, not a file`, place());
    else if (kustomizationFileIn(this.tree, path)) this.bases.push(path);
    else this.fail("broken", `${shown} has no kustomization file`, place());
    return this.referenceTo(path);
  }

  /** A generator must see a file's very bytes, whatever else it is used for. */
  private addFile(path: string, use: Use): void {
    const earlier = this.files.get(path);
    if (earlier !== "data" && earlier !== "secret") this.files.set(path, use);
  }
}
