import type { FieldChange } from "../../manifest/diff.ts";
import { canonicalJson, objectsAt, someString, stringAt, type Json } from "../../manifest/json.ts";

const VERSION_LABEL = /(^|[/._-])(chart|(app)?version)$/i;

/** The order of `args`, `envFrom` and `initContainers` has a meaning. The order of these has none. */
const UNORDERED_LISTS = new Set<unknown>([
  "add",
  "containers",
  "drop",
  "env",
  "imagePullSecrets",
  "items",
  "matchExpressions",
  "ports",
  "supplementalGroups",
  "tolerations",
  "topologySpreadConstraints",
  "values",
  "volumeMounts",
  "volumes",
]);

/** How to avoid the roll, for a change to a pod template that alters nothing which the pods run. */
export function howToAvoid(change: FieldChange, podSpec: Json | undefined): string | undefined {
  const key = change.path.at(-1);
  if (change.path.at(-3) === "metadata" && typeof key === "string") {
    if (change.type !== "changed" || !VERSION_LABEL.test(key)) return undefined;
    const podsReadIt = someString(podSpec, (text) => text.startsWith("metadata.") && text.includes(`'${key}'`));
    return podsReadIt ? undefined : "Keep version labels off the pod template to avoid this restart";
  }
  if (!UNORDERED_LISTS.has(key) || !isReordering(change)) return undefined;
  // `$(NAME)` expands only a variable that stands earlier in the list.
  if (key === "env" && refersToMovedVariable(change, podSpec)) return undefined;
  return "Keep the old order to avoid this restart";
}

function isReordering({ type, old, new: next }: FieldChange): boolean {
  if (type === "reordered") return true;
  if (!Array.isArray(old) || !Array.isArray(next)) return false;
  const sorted = (list: Json[]) => list.map(canonicalJson).sort().join();
  return old.every((item) => typeof item !== "object") && sorted(old) === sorted(next);
}

function refersToMovedVariable({ old, new: next }: FieldChange, podSpec: Json | undefined): boolean {
  // A reordering has no list of names when a name is declared twice. The last one wins, so the order matters then.
  if (!Array.isArray(old) || !Array.isArray(next)) return true;
  const isBefore = (order: Json[], a: string, b: string) => order.indexOf(a) < order.indexOf(b);
  return variablesOf(podSpec).some(({ name, value }) =>
    [...value.matchAll(/\$\(([^()]+)\)/g)].some(
      ([, used = ""]) => isBefore(old, used, name) !== isBefore(next, used, name),
    ),
  );
}

function variablesOf(podSpec: Json | undefined): { name: string; value: string }[] {
  return [...objectsAt(podSpec, "containers"), ...objectsAt(podSpec, "initContainers")]
    .flatMap((container) => objectsAt(container, "env"))
    .map((variable) => ({ name: stringAt(variable, "name") ?? "", value: stringAt(variable, "value") ?? "" }));
}
