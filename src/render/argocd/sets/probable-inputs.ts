import { posix } from "node:path";
import { objectAt, objectsAt, stringAt, stringsAt, type JsonObject } from "../../../manifest/json.ts";
import type { Side } from "../../side.ts";
import { sourcesOf } from "../application.ts";
import { globMatcher } from "../../glob.ts";
import { rootOf } from "../sources/checkout.ts";
import { typeOf } from "./generators.ts";

const TEMPLATE_TAG = /\{\{[^]*?\}\}/g;

/**
 * The files that the Applications of a generator which cannot be run may read, whatever its rows are. With the path
 * `apps/{{name}}` in the template, an edit below `apps` makes the set `unknown`, and one elsewhere does not.
 */
export function probableInputs(side: Side, generator: JsonObject, template: JsonObject | undefined): string[] {
  // Its Applications follow the branches of pull requests, and not the one that is merged into.
  if (typeOf(generator)[0] === "pullRequest") return [];
  const sources = sourcesOf(side, objectAt(template, "spec"));
  const matchers = [...generatorPatterns(side, generator), ...sources.flatMap((source) => sourcePatterns(side, source))]
    .map((pattern) => posix.join(".", pattern.replace(TEMPLATE_TAG, "*").replace(/[[\]\\]/g, "?")))
    // A pattern that is all wildcards would make every change to the repository unknown.
    .filter((pattern) => /\w/.test(pattern))
    .map((pattern) => globMatcher(pattern, "files"));
  return side.tree.files("").filter((file) => matchers.some((matches) => matches(file)));
}

function generatorPatterns(side: Side, generator: JsonObject): string[] {
  const [type, settings] = typeOf(generator);
  if (type !== "git") return objectsAt(settings, "generators").flatMap((inner) => generatorPatterns(side, inner));
  const paths = (key: string) => objectsAt(settings, key).flatMap((rule) => stringAt(rule, "path") ?? []);
  return mayBeHere(side, settings) ? [...paths("files"), ...paths("directories").map((path) => `${path}/*`)] : [];
}

function sourcePatterns(side: Side, source: JsonObject): string[] {
  const path = mayBeHere(side, source) ? stringAt(source, "path") : undefined;
  const values = stringsAt(source, "helm", "valueFiles").flatMap((file) => {
    if (/^\$[\w-]+\//.test(file)) return file.slice(file.indexOf("/"));
    if (path === undefined) return [];
    return file.startsWith("/") ? file : `${path}/${file}`;
  });
  return path === undefined ? values : [`${path}/*`, ...values];
}

function mayBeHere(side: Side, source: JsonObject): boolean {
  const url = stringAt(source, "repoURL") ?? "";
  return url.includes("{{") || rootOf(side, url) !== undefined;
}
