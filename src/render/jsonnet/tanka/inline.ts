// Follows pkg/tanka/inline.go of grafana/tanka v0.38.0.

import { isObject, type Json, type JsonObject } from "../../../manifest/json.ts";
import { defineCache } from "../../cache.ts";
import { failureOf } from "../../failure.ts";
import type { Side } from "../../side.ts";
import { someFileMatches } from "../../texts.ts";
import { isOwnCode } from "../closure.ts";
import { evaluateJsonnet } from "../evaluate.ts";
import { literalOf } from "../source.ts";
import { tankaFunctions } from "./natives.ts";
import { withDefaults, type TankaProgram } from "./project.ts";

/** Defines `environments`, the Environment objects at any depth of `main`, whose `data` is not evaluated yet. */
const FIND = `
  local find(value) =
    if std.isArray(value) then std.flattenArrays([find(item) for item in value])
    else if !std.isObject(value) then []
    else if !std.objectHas(value, "apiVersion") || !std.objectHas(value, "kind") then
      find([value[key] for key in std.objectFields(value)])
    else if value.kind == "Environment" && std.startsWith(value.apiVersion, "tanka.dev/") then [value]
    else [];
  local environments = find(main);`;

/** Selects the Environment of this name, or all. A program that has none gives its whole output as `data`. */
export function selectionOf(name: string | undefined): string {
  const chosen = name === undefined ? "true" : `one.metadata.name == ${literalOf(name)}`;
  return `${FIND} if environments == [] then { data: main } else [one for one in environments if ${chosen}]`;
}

/** Libraries such as tanka-util can make an Environment, and are also used by programs that make none. */
export async function seemsInline(side: Side, { closure }: TankaProgram): Promise<boolean> {
  const own = closure.files.filter(({ path }) => isOwnCode(path));
  return someFileMatches(side, own, /tanka\.dev\/v1alpha1|\benvironment\s*\.\s*new\(/);
}

const listings = defineCache<Promise<JsonObject[] | undefined>>();

/** The inline environments without their `data`, which makes this run a short one. Undefined when it fails. */
export function listEnvironments(side: Side, { project, closure }: TankaProgram): Promise<JsonObject[] | undefined> {
  return listings(side.session, closure.fingerprint, async () => {
    const selection = `${FIND} [{ [key]: one[key] for key in ["metadata", "spec"] if key in one } for one in environments]`;
    try {
      const output: Json = await evaluateJsonnet(side, closure, { project, selection, natives: tankaFunctions() });
      return [output]
        .flat()
        .filter(isObject)
        .map((one) => withDefaults(one, project, closure.entry));
    } catch (error) {
      // Rendering it will say why.
      failureOf(error);
      return undefined;
    }
  });
}
