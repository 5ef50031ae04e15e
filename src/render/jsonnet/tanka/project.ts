// Follows pkg/jsonnet/jpath/jpath.go of grafana/tanka v0.38.0.
// Follows pkg/spec/spec.go of grafana/tanka v0.38.0.

import { posix } from "node:path";
import { FileError } from "../../../manifest/errors.ts";
import { isObject, objectAt, stringAt, type Json, type JsonObject } from "../../../manifest/json.ts";
import { childOf, parentOf, type FileTree } from "../../../source/tree.ts";
import { failureOf } from "../../failure.ts";
import type { Failure } from "../../contract.ts";
import type { Side } from "../../side.ts";
import { textOf, type TreeFile } from "../../texts.ts";
import { closureOf, type Closure } from "../closure.ts";
import { projectOf, SPEC_FILE } from "./files.ts";

/** An entry file, read as Tanka reads it. */
export interface TankaProgram {
  /** The project's root. */
  readonly project: string;
  readonly closure: Closure;
  /** Absent when its environments are inline. */
  readonly spec?: { readonly file: TreeFile; readonly environment?: JsonObject; readonly failure?: Failure };
}

const VARIABLE = "tanka.dev/environment";
const BUILT_INS = new Map([["tk", `{ env: std.extVar("${VARIABLE}") }`]]);

export async function tankaProgram(side: Side, tree: FileTree, entry: string): Promise<TankaProgram> {
  const base = parentOf(entry);
  const project = projectOf(tree, base) ?? "";
  const file = { tree, path: childOf(base, SPEC_FILE) };
  const spec = tree.kind(file.path) === "file" ? await readSpec(side, file, project, entry) : undefined;
  const value = spec?.environment ? JSON.stringify(spec.environment) : "error 'Only spec.json gives tk.env'";
  const closure = await closureOf(side, {
    tree,
    entry,
    libraries: [base, childOf(project, "lib"), childOf(base, "vendor"), childOf(project, "vendor")],
    variables: [{ scope: "ext", name: VARIABLE, value, isCode: true }],
    builtIns: BUILT_INS,
  });
  return { project, closure, spec };
}

async function readSpec(side: Side, file: TreeFile, project: string, entry: string): Promise<TankaProgram["spec"]> {
  try {
    const written = parseObject(await textOf(side, file), file.tree.display(file.path));
    // The name in the file does not count.
    const metadata = {
      ...objectAt(written, "metadata"),
      name: posix.relative(`/${project}`, `/${parentOf(entry)}`) || ".",
    };
    return { file, environment: withDefaults({ ...written, metadata }, project, entry) };
  } catch (error) {
    return { file, failure: failureOf(error) };
  }
}

function parseObject(text: string, file: string): JsonObject {
  let value: Json = null;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    // The parser's message would quote the file.
  }
  if (isObject(value)) return value;
  throw new FileError("not a JSON object", { file });
}

/** An Environment as Tanka holds it once it is parsed, without its `data`. */
export function withDefaults(written: JsonObject, project: string, entry: string): JsonObject {
  const server = stringAt(written, "spec", "apiServer") || stringAt(written, "server");
  return {
    apiVersion: "tanka.dev/v1alpha1",
    kind: "Environment",
    metadata: { ...objectAt(written, "metadata"), namespace: posix.relative(`/${project}`, `/${entry}`) },
    spec: {
      resourceDefaults: {},
      expectVersions: {},
      ...objectAt(written, "spec"),
      namespace: stringAt(written, "spec", "namespace") ?? "default",
      ...(server && { apiServer: server.includes("://") ? server : `https://${server}` }),
    },
  };
}
