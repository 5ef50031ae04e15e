import { FileError } from "../../manifest/errors.ts";
import type { Json } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { Recipe, Rendered } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { readsOf } from "../reads.ts";
import { defineRecipe } from "../recipes.ts";
import type { Side } from "../side.ts";
import { someFileMatches } from "../texts.ts";
import type { Closure } from "./closure.ts";

/** A recipe that reads a closure. It has no outline, since a program may compute any kind and namespace. */
export function closureRecipe(
  side: Side,
  closure: Closure,
  fingerprint: string,
  render: () => Promise<Rendered>,
): Recipe {
  const { files, variables = [] } = closure;
  return defineRecipe(side, {
    fingerprint,
    ...readsOf(side, files),
    mentions: async (pattern) =>
      variables.some(({ name, value }) => pattern.test(`${name}: ${value}`)) || someFileMatches(side, files, pattern),
    render,
  });
}

/** Lines of the output are not lines of the program, so the origin names only the entry file. */
export function manifestsOfOutput({ session }: Side, { tree, entry }: Closure, objects: readonly Json[]): Manifest[] {
  const origin = { file: tree.display(entry) };
  try {
    const manifests = objects.flatMap((object) => session.reader.read(JSON.stringify(object), origin.file));
    return manifests.map(({ object }) => ({ object, origin }));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new RenderError("broken", `In Jsonnet's output, ${error.message.replace(/;.*/, "")}`, { place: origin });
  }
}
