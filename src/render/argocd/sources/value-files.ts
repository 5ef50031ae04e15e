// Follows reposerver/repository/repository.go of argoproj/argo-cd v3.5.1.

import { objectsAt, stringAt, stringsAt, type JsonObject } from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import type { Failure } from "../../contract.ts";
import { failureOf, RenderError } from "../../failure.ts";
import type { ValuesSource } from "../../helm/request.ts";
import { displayAddress } from "../../network.ts";
import { globMatcher, withoutGlob } from "../../glob.ts";
import { checkOut, requirePathIn } from "./checkout.ts";
import type { Application, Expand, LocalSource } from "./context.ts";

type Directory = Pick<LocalSource, "tree" | "root" | "directory">;

/** Where a source's files are looked for. */
export interface FileLookup {
  readonly application: Application;
  readonly expand: Expand;
  /** Absent for a remote chart. */
  readonly chart?: Directory;
}

/** One entry of `valueFiles` or `fileParameters`. */
interface Entry {
  readonly isPattern: boolean;
  readonly files: readonly ValuesSource[];
  readonly failure?: Failure;
}

const GLOB = /[*?[]/;
/** What helm-secrets puts before an encrypted file. The file is read as it is, so its values stay ciphertext. */
const SECRETS_SCHEME = /^secrets(?:\+[\w-]+)?:\/\/(?:[^?]*\?)?/;

/** The files that a `helm` block names, and why some cannot be had. */
export async function findFiles(lookup: FileLookup, helm: JsonObject) {
  const resolve = async (entry: string, optional: boolean): Promise<Entry> => {
    const written = entry.replace(SECRETS_SCHEME, "");
    const isPattern = GLOB.test(written);
    try {
      return { isPattern, files: await filesAt(lookup, written, optional) };
    } catch (error) {
      return { isPattern, files: [], failure: failureOf(error, lookup.application.place) };
    }
  };
  const values = await Promise.all(
    stringsAt(helm, "valueFiles").map((written) => resolve(written, helm.ignoreMissingValueFiles === true)),
  );
  const parameters = await Promise.all(
    objectsAt(helm, "fileParameters").map(async (parameter) => ({
      key: stringAt(parameter, "name") ?? "",
      ...(await resolve(stringAt(parameter, "path") ?? "", false)),
    })),
  );
  return {
    files: eachOnce(values),
    setFile: parameters.flatMap(({ key, files }) => files.map((file) => ({ key, file }))),
    failures: [...values, ...parameters].flatMap(({ failure }) => failure ?? []),
  };
}

/** Each file counts once. In `[*.yaml, last.yaml]`, `last.yaml` comes where it is named and not where it matches. */
function eachOnce(entries: readonly Entry[]): ValuesSource[] {
  const isSame = (a: ValuesSource, b: ValuesSource) =>
    "tree" in a && "tree" in b ? a.tree === b.tree && a.path === b.path : a === b;
  const named = entries.flatMap(({ isPattern, files }) => (isPattern ? [] : files));
  return entries
    .flatMap(({ isPattern, files }) =>
      files.filter((file) => !isPattern || !named.some((other) => isSame(file, other))),
    )
    .filter((file, index, all) => all.findIndex((other) => isSame(file, other)) === index);
}

async function filesAt({ application, expand, chart }: FileLookup, written: string, optional: boolean) {
  const [first, ...rest] = written.split("/");
  const referenced = application.sources.find(({ ref }) => typeof ref === "string" && `$${ref}` === first);
  if (referenced) {
    const url = stringAt(referenced, "repoURL") ?? "";
    const inReferenced = expand(rest.join("/"));
    const expected = optional ? undefined : withoutGlob(inReferenced);
    const { tree, root } = await checkOut(application.side, url, stringAt(referenced, "targetRevision"), expected);
    return matchingFiles({ tree, root, directory: root }, inReferenced, optional);
  }
  const path = expand(written);
  if (/^[\w+-]+:\/\//.test(path))
    throw new RenderError("unsupported", `Its values come from ${displayAddress(path)}, which Rollcall does not read`);
  if (chart) return matchingFiles(chart, path, optional);
  if (GLOB.test(path)) throw new RenderError("unsupported", `Rollcall does not match ${code(path)} in a remote chart`);
  return [{ inChart: path.replace(/^\/+/, ""), optional }];
}

function matchingFiles({ tree, root, directory }: Directory, written: string, optional: boolean): ValuesSource[] {
  const path = requirePathIn(root, directory, written);
  const paths = GLOB.test(written)
    ? tree.files(withoutGlob(path).replace(/\/$/, "")).filter(globMatcher(path, "doublestar"))
    : [path].filter((file) => tree.kind(file) === "file");
  if (paths.length === 0 && !optional)
    throw new RenderError("broken", `Its values file ${code(tree.display(path))} does not exist`, {
      mayLackValues: true,
    });
  return paths.map((file) => ({ tree, path: file }));
}
