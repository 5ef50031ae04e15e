import { lastSegment, parseImage } from "../../manifest/image.ts";
import type { Json } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { isAtLeast, isVersion } from "../../manifest/version.ts";
import type { Condition, KindModel, Statement, Subject, VersionRange } from "./model.ts";
import { select } from "./pattern.ts";

type Conditional = Pick<Statement, "when" | "unless">;

export function appliesTo(statement: Conditional, subject: Subject): boolean {
  return holdsFor(statement, subject.new, subject.kind, subject);
}

export function holdsFor(
  { when = [], unless = [] }: Conditional,
  object: KubeObject,
  kind: KindModel,
  subject?: Subject,
): boolean {
  const isMet = (condition: Condition): boolean => {
    if (typeof condition === "function") return condition(object, subject);
    const { path, is, version } = condition;
    return valuesOrDefault(object, path, kind).some(
      (value) => (!is || isOneOf(value, is)) && (!version || isInRange(versionOrTagIn(value), version)),
    );
  };
  return when.every(isMet) && !unless.some(isMet);
}

/** The values at a path, or its default where it is not set. */
export function valuesOrDefault(object: KubeObject, path: string, { defaults = {} }: KindModel): Json[] {
  const values = select(object, path).map(({ value }) => value);
  const fallback = Object.hasOwn(defaults, path) ? defaults[path] : undefined;
  return values.length === 0 && fallback != null ? [fallback] : values;
}

/** Annotations hold `"true"` where a spec holds `true`, and a model may write either. */
function isOneOf(value: Json, choices: readonly (string | number | boolean)[]): boolean {
  return typeof value !== "object" && choices.some((choice) => String(choice) === String(value));
}

export function isInRange(version: string | undefined, { from, before }: VersionRange): boolean {
  if (version === undefined || !isVersion(version)) return false;
  return (from === undefined || isAtLeast(version, from)) && (before === undefined || !isAtLeast(version, before));
}

/** The text of a version, or the tag of an image. */
export function versionOrTagIn(value: Json | undefined): string | undefined {
  if (typeof value !== "string") return typeof value === "number" ? String(value) : undefined;
  const { repository, tag } = parseImage(value);
  return tag ?? lastSegment(repository);
}
