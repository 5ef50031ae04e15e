import { groupBy } from "../../manifest/collections.ts";
import type { FieldChange } from "../../manifest/diff.ts";
import { isObject, type Json } from "../../manifest/json.ts";
import { formatPath, valueAtPath, type FieldPath, type NamedItem } from "../../manifest/path.ts";
import { compareLines, formatHunks, type DiffLine } from "./hunks.ts";
import { byKeyOrder, type YamlLines } from "./yaml-lines.ts";

/** Two versions of an object. One is absent when the object is added or removed. */
export interface ObjectVersions {
  readonly old: Json | undefined;
  readonly new: Json | undefined;
}

/** Shows the fields that differ, each below the keys and item names that lead to it. Their neighbours are left out. */
export function unifiedDiff(sides: ObjectVersions, changes: readonly FieldChange[], yaml: YamlLines): string {
  const whole = (object: Json | undefined) => (isObject(object) ? yaml.fields(object, "") : []);
  if (!sides.old || !sides.new) return formatHunks(compareLines(whole(sides.old), whole(sides.new), ""));
  return formatHunks(linesBelow(sides, changes.map(shownField), 0, yaml));
}

/** The field that a diff shows for a change. A list whose items have no names is compared as a whole, line by line. */
export function shownField({ path }: FieldChange): FieldPath {
  const unnamed = path.findIndex((segment) => typeof segment === "number");
  return unnamed < 0 ? path : path.slice(0, unnamed);
}

/** All `fields` go through `sides`, which stand `depth` segments deep. */
function linesBelow(sides: ObjectVersions, fields: readonly FieldPath[], depth: number, yaml: YamlLines): DiffLine[] {
  const indent = "  ".repeat(depth);
  const stepOf = (field: FieldPath) => field[depth] as string | NamedItem;
  const branches = [
    ...groupBy(fields, (field) => {
      const step = stepOf(field);
      return typeof step === "string" ? step : step.value;
    }),
  ];
  if (isObject(sides.new)) branches.sort(([a], [b]) => byKeyOrder(String(a), String(b)));
  return branches.flatMap(([, below]) => {
    const [first = []] = below;
    const step = stepOf(first);
    const inner = { old: valueAtPath(sides.old, [step]), new: valueAtPath(sides.new, [step]) };
    if (below.some(({ length }) => length === depth + 1)) {
      const write = (value: Json | undefined) =>
        typeof step === "string" ? yaml.field(step, value, indent) : yaml.item(value, indent);
      return compareLines(write(inner.old), write(inner.new), formatPath(first.slice(0, depth + 1)));
    }
    const lead = typeof step === "string" ? `${yaml.scalar(step)}:` : `- ${step.key}: ${yaml.scalar(step.value)}`;
    const frame: DiffLine[] = [{ mark: " ", text: indent + lead }];
    return frame.concat(linesBelow(inner, below, depth + 1, yaml));
  });
}
