import { objectsAt, stringAt, valueAt } from "../../manifest/json.ts";
import { groupOf } from "../../manifest/object.ts";
import { parentOf, resolveInTree, type FileTree } from "../../source/tree.ts";
import type { Side } from "../side.ts";
import { someFileMatches } from "../texts.ts";
import { isOwnCode } from "./closure.ts";
import { tankaProgram } from "./tanka/project.ts";
import { tankaRecipe } from "./tanka/recipe.ts";

const APPLICATION = /\bkind["']?\s*:\s*["']Application["']/;

/** A cheap test, so that most repositories have none of their imports followed for `isArgoRoot`. */
export function mentionsArgo(side: Side, tree: FileTree): Promise<boolean> {
  const files = tree.files("").filter((path) => /\.(?:j|lib)sonnet$/.test(path) && isOwnCode(path));
  return someFileMatches(
    side,
    files.map((path) => ({ tree, path })),
    APPLICATION,
  );
}

/**
 * Whether a program gives an Application whose directory holds Jsonnet, as a `root.jsonnet` that is applied by hand does.
 * One whose Applications all point to YAML is more likely a generator, whose committed output is what counts.
 */
export async function isArgoRoot(side: Side, tree: FileTree, entry: string): Promise<boolean> {
  if (tree.kind(entry) !== "file") return false;
  const program = await tankaProgram(side, tree, entry);
  const own = program.closure.files.filter(({ path }) => isOwnCode(path));
  if (!(await someFileMatches(side, own, APPLICATION))) return false;
  const { manifests } = await (await tankaRecipe(side, program, undefined)).render();
  return manifests
    .filter(({ object }) => groupOf(object) === "argoproj.io" && object.kind === "Application")
    .flatMap(({ object: { spec } }) => [valueAt(spec, "source"), ...objectsAt(spec, "sources")])
    .some((source) => {
      const path = stringAt(source, "path");
      const directory = path === undefined ? undefined : resolveInTree("", path);
      const isRead = (file: string) => parentOf(file) === directory || valueAt(source, "directory", "recurse") === true;
      return directory !== undefined && tree.files(directory).some((file) => file.endsWith(".jsonnet") && isRead(file));
    });
}
