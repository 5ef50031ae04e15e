import { execFile } from "node:child_process";
import { isClusterScoped } from "../../src/apiserver/kinds.ts";
import type { ApplyMode } from "../../src/apiserver/contract.ts";
import { stringAt } from "../../src/manifest/json.ts";
import { groupKindOf, nameOf } from "../../src/manifest/object.ts";
import { apiPath } from "../control-plane/client.ts";
import type { ControlPlane } from "../control-plane/start.ts";
import type { GeneratedChange } from "./changes.ts";

/** The server's words, by the name of each change that it refused. */
export type Refusals = Map<string, string>;

export function collectionOf({ old, resource }: GeneratedChange, namespace: string): string {
  const scope = isClusterScoped(groupKindOf(old)) ? "" : `/namespaces/${namespace}`;
  return `${apiPath(old.apiVersion)}${scope}/${resource}`;
}

export function applySide(
  plane: ControlPlane,
  mode: ApplyMode,
  namespace: string,
  changes: readonly GeneratedChange[],
  side: "old" | "new",
): Promise<Refusals> {
  return (mode === "client-side" ? applyWithKubectl : applyOnServer)(plane, namespace, changes, side);
}

/** The very request that `kubectl apply --server-side --force-conflicts` sends. */
async function applyOnServer(
  { api }: ControlPlane,
  namespace: string,
  changes: readonly GeneratedChange[],
  side: "old" | "new",
): Promise<Refusals> {
  const refusals: Refusals = new Map();
  const send = async (change: GeneratedChange) => {
    const path = `${collectionOf(change, namespace)}/${change.name}?fieldManager=kubectl&force=true&fieldValidation=Strict`;
    const { ok, body } = await api.send("PATCH", path, change[side], "application/apply-patch+yaml");
    if (!ok) refusals.set(change.name, stringAt(body, "message") ?? "");
  };
  await Promise.all(changes.map(send));
  return refusals;
}

/** kubectl works the patch out itself, so it is what is under test. One run takes all the objects. */
async function applyWithKubectl(
  { kubectl }: ControlPlane,
  namespace: string,
  changes: readonly GeneratedChange[],
  side: "old" | "new",
): Promise<Refusals> {
  const [program, ...flags] = kubectl;
  // With OpenAPI it parses a whole schema anew for each object. Its built-in types have the same merge keys.
  const args = [
    ...flags,
    "apply",
    `--namespace=${namespace}`,
    "--openapi-patch=false",
    "--output=name",
    "--filename=-",
  ];
  const { stdout, stderr } = await new Promise<{ stdout: string; stderr: string }>((resolve) => {
    const child = execFile(program, args, { maxBuffer: 2 ** 28 }, (_error, out, err) =>
      resolve({ stdout: out, stderr: err }),
    );
    child.stdin?.end(changes.map((change) => JSON.stringify(change[side])).join("\n"));
  });
  const accepted = new Set(stdout.split("\n").map((line) => line.split("/")[1]));
  const errors = stderr.split(/^(?=Error from server|error|The )/m);
  const refused = changes.map((change) => nameOf(change[side])).filter((name) => !accepted.has(name));
  return new Map(refused.map((name) => [name, errors.find((error) => new RegExp(`${name}\\b`).test(error)) ?? ""]));
}
