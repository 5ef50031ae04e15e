import { compileGoRegexp, isLiteralPattern } from "./go-regexp.ts";
import { objectAt, stringAt, type JsonObject } from "./json.ts";

/** Whether an entry of Kustomize's `patches` may reach an object of this kind and name. Labels are not looked at. */
export function mayPatch(entry: JsonObject, kind: string, name?: string): boolean {
  const target = objectAt(entry, "target");
  if (target)
    return fits(stringAt(target, "kind"), kind) && (name === undefined || fits(stringAt(target, "name"), name));
  const text = stringAt(entry, "patch") ?? "";
  const valuesOf = (key: string) =>
    [...text.matchAll(new RegExp(`\\b${key}"?: *["']?([\\w.-]+)`, "g"))].map(([, one]) => one);
  return valuesOf("kind")[0] === kind && (name === undefined || valuesOf("name").includes(name));
}

function fits(pattern: string | undefined, text: string): boolean {
  if (!pattern) return true;
  return isLiteralPattern(pattern) ? pattern === text : (compileGoRegexp(`^(?:${pattern})$`)?.test(text) ?? false);
}
