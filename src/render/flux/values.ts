// Follows chartutil/values.go of fluxcd/pkg chartutil/v1.27.1.

import { digestOf } from "../../manifest/digest.ts";
import { FileError } from "../../manifest/errors.ts";
import { isObject, objectAt, objectsAt, stringAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import { placeOf, type Manifest, type Place } from "../../manifest/manifest.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { valueAtPath, type FieldPath } from "../../manifest/path.ts";
import { isCiphertext, placeholderFor, variantPlaceholder } from "../../manifest/placeholder.ts";
import { code } from "../../manifest/messages.ts";
import { parseYaml } from "../../manifest/yaml.ts";
import type { Notice } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { locate, placeInText } from "../helm/provenance/lines.ts";
import type { HelmRequest } from "../helm/request.ts";
import { mergeValues } from "../helm/values.ts";
import { dataOf, describe, placeInSpec, referenceFrom, type FluxObject } from "./objects.ts";
import type { PlanContext } from "./plan.ts";

/** A HelmRelease's values, and how much of them is known. */
export interface ReleaseValues {
  readonly values: JsonObject;
  /** The entries with a `targetPath`. */
  readonly assignments: Pick<HelmRequest, "set" | "setString">;
  /** The values that come from no Secret. */
  readonly shown: JsonObject;
  readonly guessed: boolean;
  readonly encrypted?: string;
  readonly secrets: readonly KubeObject[];
  readonly notices: readonly Notice[];
  /** Where a value is set, when it comes from `valuesFrom`. */
  placeOf(path: FieldPath): Place | undefined;
}

/** One entry of `valuesFrom`. */
interface Entry {
  readonly label: string;
  readonly object?: KubeObject;
  placeOf(path: FieldPath): Place | undefined;
  /** Absent when Git does not hold it. It may be ciphertext. */
  readonly text?: string;
  readonly targetPath?: string;
  readonly literal: boolean;
  /** Empty for an entry with `targetPath`, and for one that cannot be seen. */
  readonly values: JsonObject;
}

/** Throws `RenderError` where helm-controller would fail. */
export function releaseValuesOf(context: PlanContext, release: FluxObject): ReleaseValues {
  const inline = objectAt(release.spec, "values") ?? {};
  const entries = objectsAt(release.spec, "valuesFrom").flatMap((entry) => readEntry(context, release, entry) ?? []);
  const merge = (parts: readonly Entry[]) => [...parts.map(({ values }) => values), inline].reduce(mergeValues, {});
  const unseen = entries.filter(({ text }) => text === undefined || isCiphertext(text));
  const contested = entries.filter(
    ({ targetPath }) => targetPath && valueAt(inline, ...keysOf(targetPath)) !== undefined,
  );
  const ciphertexts = unseen.flatMap(({ text, targetPath }) => (text && !targetPath ? [text] : []));
  const assignments = entries.filter((entry, index) => isAssigned(entry, entries, index, inline)).map(assignmentOf);
  const assigned = (flag: string) => assignments.filter(([name]) => name === flag).map(([, text]) => text);
  const keepsOld = valueAt(release.spec, "upgrade", "preserveValues") === true;
  const notices = [...unseen.map(unseenNotice), ...contested.map(contestedNotice), ...(keepsOld ? [PRESERVED] : [])];
  return {
    values: merge(entries),
    assignments: { set: assigned("set"), setString: assigned("setString") },
    shown: merge(entries.filter(({ object }) => object?.kind === "ConfigMap")),
    guessed: keepsOld || contested.length > 0 || unseen.some(({ targetPath }) => !targetPath),
    encrypted: ciphertexts.length > 0 ? digestOf(ciphertexts) : undefined,
    secrets: entries.flatMap(({ object }) => (object?.kind === "Secret" ? [object] : [])),
    notices,
    placeOf(path) {
      const isInline = valueAtPath(inline, path) !== undefined;
      return isInline
        ? undefined
        : entries.findLast(({ values }) => valueAtPath(values, path) !== undefined)?.placeOf(path);
    },
  };
}

function readEntry({ catalog }: PlanContext, release: FluxObject, entry: JsonObject): Entry | undefined {
  const reference = referenceFrom(entry, release);
  const key = stringAt(entry, "valuesKey") || "values.yaml";
  const label = `${code(key)} of ${describe(reference)}`;
  const manifest = catalog.ask(reference)?.manifest;
  const object = manifest?.object;
  const text = object && dataOf(object).get(key);
  const refuse = (cause: string) =>
    new RenderError("broken", `Its \`valuesFrom\` reads ${label}, which ${cause}`, {
      place: placeInSpec(release, "valuesFrom"),
    });
  if (object && text === undefined) {
    if (entry.optional === true) return undefined;
    // Git may declare an empty Secret that a controller fills in later, so a missing key there is no error.
    if (object.kind !== "Secret") throw refuse("does not exist");
  }
  const targetPath = stringAt(entry, "targetPath") || undefined;
  const values = targetPath || text === undefined || isCiphertext(text) ? {} : parseValues(text);
  if (!values) throw refuse("is not a YAML map");
  return {
    label,
    object,
    placeOf: (path) => placeInData(manifest, key, path),
    text,
    targetPath,
    literal: entry.literal === true,
    values,
  };
}

/** A ConfigMap holds its values as a block of text, or is generated from a file of them. */
function placeInData(manifest: Manifest | undefined, key: string, path: FieldPath): Place | undefined {
  const place = placeOf(manifest, ["data", key]);
  const text = manifest?.object.kind === "ConfigMap" ? stringAt(manifest.object.data, key) : undefined;
  if (!place || text === undefined) return place;
  const isWholeFile = place.line === undefined && place.file !== manifest?.origin?.file;
  const line = locate(text)[0]?.lineOf(path);
  return isWholeFile ? { ...place, line } : placeInText((below) => placeOf(manifest, ["data", key, ...below]), line);
}

function parseValues(text: string): JsonObject | undefined {
  try {
    const [values = {}] = parseYaml(text, "values.yaml");
    return isObject(values) ? values : undefined;
  } catch (error) {
    if (error instanceof FileError) return undefined;
    throw error;
  }
}

function keysOf(targetPath: string): string[] {
  return (targetPath.match(/(?:\\.|[^.[\]])+/g) ?? []).map((key) => key.replace(/\\(.)/g, "$1"));
}

/**
 * Whether an entry's `targetPath` ends up in the values. It is passed to Helm as `--set`, which beats every file, so it
 * must be left out where Flux would overwrite it. A later entry that sets the same key always does. The inline values
 * do when the key is at the top level, or when an earlier entry set something under the same top-level key.
 */
function isAssigned({ targetPath }: Entry, entries: readonly Entry[], index: number, inline: JsonObject): boolean {
  if (!targetPath) return false;
  const keys = keysOf(targetPath);
  if (valueAt(inline, ...keys) === undefined)
    return entries.slice(index + 1).every(({ values }) => valueAt(values, ...keys) === undefined);
  const [top = ""] = keys;
  const setsParent = (earlier: Entry) =>
    valueAt(earlier.values, top) !== undefined || keysOf(earlier.targetPath ?? "")[0] === top;
  return keys.length > 1 && !entries.slice(0, index).some(setsParent);
}

function assignmentOf({ targetPath = "", text, literal }: Entry): [flag: string, assignment: string] {
  if (text === undefined) return ["setString", `${targetPath}=${placeholderFor(targetPath)}`];
  if (isCiphertext(text)) return ["setString", `${targetPath}=${variantPlaceholder(targetPath, text)}`];
  // Helm's `--set-literal` will not do, since it has no escapes for the path.
  if (literal) return ["setString", `${targetPath}=${text.replace(/[\\,[\]{}]/g, "\\$&")}`];
  const isQuoted = /^(["']).*\1$/s.test(text);
  return isQuoted
    ? ["setString", `${targetPath}=${text.replace(/^["']+|["']+$/g, "")}`]
    : ["set", `${targetPath}=${text}`];
}

function unseenNotice({ label, text, targetPath }: Entry): Notice {
  const cause = text === undefined ? `Git does not hold ${label}` : `${label} is encrypted`;
  const outcome = targetPath ? "a placeholder stands for it" : "the release is rendered without it";
  return {
    code: "unknown-value",
    message: `${cause}, so ${outcome}. Supply it under \`objects\` in the configuration`,
  };
}

function contestedNotice({ label, targetPath = "" }: Entry): Notice {
  const message = `Both \`values\` and ${label} set ${code(targetPath)}, and which one Flux takes depends on the entries before it`;
  return { code: "values-collide", message };
}

const PRESERVED: Notice = {
  code: "unknown-value",
  message: "With `upgrade.preserveValues`, it also keeps the values of earlier releases, which only the cluster knows",
};
