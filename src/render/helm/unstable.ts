import { groupBy } from "../../manifest/collections.ts";
import { diffFields } from "../../manifest/diff.ts";
import { isObject, jsonEqual, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { placeOf, type Manifest } from "../../manifest/manifest.ts";
import { annotationOf, nameOf, type KubeObject } from "../../manifest/object.ts";
import { formatPath, type FieldPath } from "../../manifest/path.ts";
import { UNSTABLE } from "../../manifest/placeholder.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { Notice, Rendered } from "../contract.ts";

/** Puts a placeholder wherever two renders of the same input differ, so that no change is blamed for it. */
export function markUnstable(first: readonly Manifest[], second: readonly Manifest[], mayReuse: boolean): Rendered {
  const groupOf = ({ object, origin }: Manifest) => `${origin?.file}\0${object.kind}`;
  const twins = groupBy(second, groupOf);
  const notices: Notice[] = [];
  const manifests = first.map((manifest) => {
    const twin = twins.get(groupOf(manifest))?.shift();
    if (!twin || jsonEqual(manifest.object, twin.object)) return manifest;
    const marked = { ...manifest, object: commonObject(manifest.object, twin.object) };
    // A hook is made anew for each deploy anyway.
    if (annotationOf(manifest.object, "helm.sh/hook") === undefined) notices.push(describe(marked, mayReuse));
    return marked;
  });
  return { manifests, failures: [], notices };
}

function commonObject(a: KubeObject, b: KubeObject): KubeObject {
  const object = common(a, b) as KubeObject;
  if (nameOf(a) !== nameOf(b)) object.metadata = { ...object.metadata, name: commonName(nameOf(a), nameOf(b)) };
  if (a.kind === "Secret" && isObject(a.data) && isObject(b.data))
    object.data = commonEntries(a.data, b.data, commonEncoded);
  return object;
}

function common(a: Json, b: Json): Json {
  if (jsonEqual(a, b)) return a;
  if (isObject(a) && isObject(b)) return commonEntries(a, b, common);
  if (Array.isArray(a) && Array.isArray(b)) return a.map((item, index) => common(item, b[index] ?? null));
  return typeof a === "string" && typeof b === "string" ? commonText(a, b) : UNSTABLE;
}

function commonEntries(a: JsonObject, b: JsonObject, merge: (a: Json, b: Json) => Json): JsonObject {
  return Object.fromEntries(
    Object.entries(a).map(([key, value]) => {
      const other = valueAt(b, key);
      return other === undefined ? [UNSTABLE, UNSTABLE] : [key, merge(value ?? null, other)];
    }),
  );
}

/** Texts are compared by line. A PEM block counts as one, since its length varies and its first lines may agree by chance. */
const UNIT = /-----BEGIN [^]*?-----END .*|.+/g;

/** The stable lines of a file stay, so that an edit to them is still seen. */
function commonText(a: string, b: string): string {
  const others = b.match(UNIT) ?? [];
  if (others.length < 2 || others.length !== a.match(UNIT)?.length) return UNSTABLE;
  let index = 0;
  return a.replace(UNIT, (unit) => (unit === others[index++] ? unit : UNSTABLE));
}

function commonEncoded(a: Json, b: Json): Json {
  if (a === b || typeof a !== "string" || typeof b !== "string") return common(a, b);
  const text = commonText(Buffer.from(a, "base64").toString(), Buffer.from(b, "base64").toString());
  // The placeholder must stay readable, and the rest must stay encoded.
  return text === UNSTABLE ? UNSTABLE : `${UNSTABLE}-${Buffer.from(text).toString("base64")}`;
}

/** Keeps the stable start of a name, which tells `migrate-x7k2` from `backup-q9f1` when both suffixes are random. */
function commonName(a: string, b: string): string {
  const others = b.split("-");
  const words = a.split("-");
  const firstUnstable = words.findIndex((word, index) => word !== others[index] || /^\d+$/.test(word));
  return [...words.slice(0, firstUnstable), UNSTABLE].join("-");
}

function describe(manifest: Manifest, mayReuse: boolean): Notice {
  const { object } = manifest;
  const blanked = JSON.parse(JSON.stringify(object).replaceAll(UNSTABLE, "")) as Json;
  const paths = diffFields(blanked, object).map(({ path }) => path);
  const fields = [...new Set(paths.map((path) => code(formatPath(path).replaceAll(UNSTABLE, "*"))))];
  const effect = paths.some(isInPodTemplate) && object.kind !== "CronJob" ? "rolls" : "changes";
  const unless = mayReuse ? ", unless `lookup` finds the earlier value in the cluster" : "";
  const name = code(nameOf(object).replace(UNSTABLE, "*"));
  return {
    code: "unstable-render",
    isWarning: true,
    message: `${object.kind} ${name} ${effect} on every deploy${unless}: the chart gives ${listOf(fields)} a new value each time. Set a fixed value`,
    place: placeOf(manifest),
  };
}

function isInPodTemplate(path: FieldPath): boolean {
  return path[0] === "spec" && path.some((segment) => typeof segment === "string" && /[tT]emplate$/.test(segment));
}
