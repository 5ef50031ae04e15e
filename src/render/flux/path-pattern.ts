// Follows internal/controller/artifactgenerator_pathpattern.go of fluxcd/source-watcher v2.2.1.

import { compileGoRegexp } from "../../manifest/go-regexp.ts";
import { objectsAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import type { FileTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import { describe, placeInSpec, type FluxObject } from "./objects.ts";

const CAPTURE = /\{([A-Za-z_]\w*)\}/g;
const LABEL_VALUE = /^[a-z\d](?:[\w.-]{0,61}[a-z\d])?$/;
const OBJECT_NAME = /^[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*$/;

/** Whether some directory would make a generator with a `pathPattern` give an artifact this name. */
export function mayGenerate(spec: Json | undefined, name: string): boolean {
  const templates = stringAt(spec, "pathPattern") ? objectsAt(spec, "artifacts") : [];
  return templates.some((artifact) => capturesOf(stringAt(artifact, "name") ?? "", name) !== undefined);
}

/** The generator's artifacts, once for each directory of its source that matches. Throws `RenderError`. */
export function artifactsByPattern(generator: FluxObject, tree: FileTree): JsonObject[] {
  const refuse = (cause: string) =>
    new RenderError("broken", `${describe(generator)} makes no artifact, since ${cause}`, {
      place: placeInSpec(generator, "pathPattern"),
    });
  const fill = (template: string | undefined, captures: ReadonlyMap<string, string>) =>
    (template ?? "").replace(CAPTURE, (_, variable: string) => {
      const value = captures.get(variable);
      if (value === undefined) throw refuse(`its \`pathPattern\` does not capture ${code(variable)}`);
      return value;
    });
  const pattern = (stringAt(generator.spec, "pathPattern") ?? "").replace(/^[^/]*\//, "");
  const depth = pattern.split("/").length;
  const directories = new Set(tree.files("").map((path) => path.split("/").slice(0, -1).slice(0, depth).join("/")));
  const artifacts = new Map<string, JsonObject>();
  for (const directory of directories) {
    const captures = capturesOf(pattern, directory);
    if (!captures) continue;
    if (![...captures.values()].every((value) => LABEL_VALUE.test(value.toLowerCase())))
      throw refuse(`what it captures of ${code(directory)} is no label value`);
    for (const artifact of objectsAt(generator.spec, "artifacts")) {
      const lowered = new Map([...captures].map(([variable, value]) => [variable, value.toLowerCase()]));
      const name = fill(stringAt(artifact, "name"), lowered);
      if (!OBJECT_NAME.test(name)) throw refuse(`${code(name)} is no name for one`);
      if (artifacts.has(name)) throw refuse(`two of them would be named ${code(name)}`);
      const copy = objectsAt(artifact, "copy").map((one) => ({
        ...one,
        from: fill(stringAt(one, "from"), captures),
        to: fill(stringAt(one, "to"), captures),
      }));
      artifacts.set(name, { name, copy });
    }
  }
  return [...artifacts.values()];
}

/** What each `{variable}` stands for, if the text fits the pattern. */
function capturesOf(pattern: string, text: string): Map<string, string> | undefined {
  const variables = [...pattern.matchAll(CAPTURE)].map(([, variable = ""]) => variable);
  const literals = pattern.split(CAPTURE).filter((_, index) => index % 2 === 0);
  const source = literals.map((literal) => literal.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&")).join("([^/]+)");
  const values = compileGoRegexp(`^${source}$`)?.groups(text);
  return values && new Map(variables.map((variable, index) => [variable, values[index] ?? ""]));
}
