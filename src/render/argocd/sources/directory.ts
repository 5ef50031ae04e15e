// Follows reposerver/repository/repository.go of argoproj/argo-cd v3.5.1.

import { objectAt, stringAt, type JsonObject } from "../../../manifest/json.ts";
import { parentOf, type FileTree } from "../../../source/tree.ts";
import type { Recipe } from "../../contract.ts";
import { manifestsRecipe } from "../../manifests/recipe.ts";
import { defineRecipe } from "../../recipes.ts";
import type { Side } from "../../side.ts";
import { peekText, type TreeFile } from "../../texts.ts";
import { combineParts } from "../failures.ts";
import { globMatcher } from "../../glob.ts";
import type { LocalSource } from "./context.ts";
import { needsProgram } from "./unrenderable.ts";

const SKIP_MARKER = "+argocd:skip-file-rendering";

export function filesIn(tree: FileTree, directory: string, withSubdirectories: boolean): readonly string[] {
  const files = tree.files(directory);
  return withSubdirectories ? files : files.filter((file) => parentOf(file) === directory);
}

export function directoryRecipe(local: LocalSource): Recipe {
  const { application, source, tree, root, directory } = local;
  const settings = objectAt(source, "directory") ?? {};
  const isChosen = fileTest(settings);
  const files = filesIn(tree, directory, settings.recurse === true).filter((file) =>
    isChosen(directory ? file.slice(directory.length + 1) : file),
  );
  const plain = files.filter((file) => !file.endsWith(".jsonnet"));
  // Argo CD passes over a link to a file that does not exist.
  const present = plain.filter((file) => tree.contentId(file) !== undefined);
  const recipe = unmarkedFilesRecipe(application.side, tree, present);
  if (plain.length === files.length) return recipe;
  // Jsonnet can import from anywhere.
  const programs = tree.files(root).filter((file) => file.endsWith(".libsonnet"));
  const own = tree.files(directory).filter((file) => !/\.(?:ya?ml|md)$/.test(file));
  const jsonnet = needsProgram(local, [...own, ...programs], "It has Jsonnet files, which Rollcall does not evaluate");
  return combineParts(application.side, [recipe, jsonnet]);
}

function fileTest(settings: JsonObject): (path: string) => boolean {
  const [includes, excludes] = ["include", "exclude"].map((key) => {
    const pattern = stringAt(settings, key);
    return pattern ? globMatcher(pattern, "source") : undefined;
  });
  return (path) => /\.(?:ya?ml|json|jsonnet)$/.test(path) && !excludes?.(path) && (includes?.(path) ?? true);
}

function unmarkedFilesRecipe(side: Side, tree: FileTree, files: readonly string[]): Recipe {
  const all = manifestsRecipe(side, { tree, files, isLiteral: true });
  const isMarked = async (file: TreeFile) => (await peekText(side, file))?.includes(SKIP_MARKER) ?? false;
  return defineRecipe(side, {
    ...all,
    fingerprint: `unmarked ${all.fingerprint}`,
    uses: async (path) => !(await isMarked({ tree: side.tree, path })) && ((await all.uses?.(path)) ?? true),
    async render() {
      const marks = await Promise.all(files.map((path) => isMarked({ tree, path })));
      const unmarked = files.filter((_file, index) => !marks[index]);
      return manifestsRecipe(side, { tree, files: unmarked, isLiteral: true }).render();
    },
  });
}
