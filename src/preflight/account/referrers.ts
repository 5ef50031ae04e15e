import picomatch from "picomatch";
import { parentOf, resolveInTree } from "../../source/tree.ts";
import type { FileInLayout, Layout } from "./layout.ts";

/** Files that may name what a chart or a program is given. */
const MAY_REFER = /\.(?:ya?ml|gotmpl|sh|tf|jsonnet|libsonnet)$|^(?:Makefile|[Jj]ustfile|Jenkinsfile|Tiltfile)/;
/** Such files lie in a directory above what they name, or in one of these beside it. */
const USUAL_DIRECTORIES =
  /^(?:clusters?|helmfiles?(?:\.d)?|releases|deploy(?:ments?)?|scripts|hack|terraform|\.github|workflows)$/;
const HELM_COMMAND = /\bhelm\s[^]{0,80}?\b(?:upgrade|install)\b/;
const PATH = String.raw`(?:[\w./*-]|\{\{[^{}\n]{0,200}\}\}|\$\{\{[^{}\n]{0,200}\}\}|\$\{[^{}\n]{0,200}\}|\$\(\w+\)|\$\w+\b){1,300}\.(?:ya?ml|json)(?:\.gotmpl)?\b`;
const ANY_PATH = new RegExp(String.raw`(?<=^|[\s"'=(\[,])(${PATH})`, "g");
const VALUES_FLAG = new RegExp(String.raw`\s(?:-f|--values)[\s=]+["']?(${PATH})`, "g");
const VARIABLE = /\$?\{\{.*?\}\}|\$\{.*?\}|\$\(\w+\)|\$\w+/g;

/**
 * Whether something nearby hands a file to a deployment tool. `config/edge.yaml` may hold any keys, and is told only
 * by `values: [../config/edge.yaml]` in a helmfile, or by `helm upgrade -f config/edge.yaml` in a script.
 */
export async function isReferredTo(
  { layout, path }: FileInLayout,
  isToolsFile: (file: FileInLayout) => boolean,
): Promise<boolean> {
  const tests = await Promise.all(
    layout
      .above(path)
      .map((directory) =>
        layout.remember(`references from ${directory}`, () => referencesFrom(layout, directory, isToolsFile)),
      ),
  );
  return tests.some((matches) => matches(path));
}

async function referencesFrom(layout: Layout, directory: string, isToolsFile: (file: FileInLayout) => boolean) {
  const usual = (parent: string): string[] =>
    layout.directoriesIn(parent, USUAL_DIRECTORIES).flatMap((child) => [child, ...usual(child)]);
  const files = await layout.openNearest(
    [directory, ...usual(directory)].flatMap((at) => layout.filesIn(at, MAY_REFER)),
  );
  const globs = files.flatMap((file) => {
    if (isToolsFile(file)) return globsIn(file, file.text, ANY_PATH, [parentOf(file.path)]);
    const commands = file.text.replace(/\\\r?\n/g, " ").split("\n");
    const given = commands.filter((line) => HELM_COMMAND.test(line)).join("\n");
    return globsIn(file, given, VALUES_FLAG, [parentOf(file.path), layout.top]);
  });
  return picomatch([...new Set(globs)], { dot: true });
}

function globsIn(file: FileInLayout, text: string, pattern: RegExp, starts: readonly string[]): string[] {
  return [...text.replace(/^[ \t]*#.*/gm, "").matchAll(pattern)].flatMap(([, written = ""]) => {
    const glob = written.replace(/^\$\{path\.(?:module|root)\}/, ".").replace(VARIABLE, "*");
    // What is all wildcards would claim every file beside the script.
    if (/^\*+\.\w+$/.test(glob) && parentOf(file.path) === file.layout.top) return [];
    return starts.flatMap((start) => resolveInTree(start, glob) || []);
  });
}
