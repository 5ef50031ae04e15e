import picomatch from "picomatch";
import { parentOf, resolveInTree } from "../../source/tree.ts";
import type { FileInLayout } from "./layout.ts";

/** Files that may name what a chart or a program is given. */
const MAY_REFER =
  /\.(?:ya?ml|gotmpl|sh|tf|tofu|tfvars|jsonnet|libsonnet)$|^(?:Makefile|[Jj]ustfile|Jenkinsfile|Tiltfile)/;
/** Such files lie in a directory above what they name, or in one of these beside it. */
const USUAL_DIRECTORIES =
  /^(?:clusters?|helmfiles?(?:\.d)?|releases|deploy(?:ments?)?|scripts|hack|terraform|tofu|\.github|workflows)$/;
const HELM_COMMAND = /\bhelm\s[^]{0,80}?\b(?:upgrade|install)\b/;
const PATH = String.raw`(?:[\w./*-]|\{\{[^{}\n]{0,200}\}\}|\$\{\{[^{}\n]{0,200}\}\}|\$\{[^{}\n]{0,200}\}|\$\(\w+\)|\$\w+\b){1,300}\.(?:ya?ml|json)(?:\.gotmpl)?\b`;
const ANY_PATH = new RegExp(String.raw`(?<=^|[\s"'=(\[,])(${PATH})`, "g");
const VALUES_FLAG = new RegExp(String.raw`\s(?:-f|--values)[\s=]+["']?(${PATH})`, "g");
/** The functions of helmfile, Jsonnet and Terraform that read a file. */
const INCLUSION = /\b(?:readFile\s+|importstr\s*|(?:template)?file(?:base64)?\(\s*)["']([\w./${}-]{1,300})["']/g;
const VARIABLE = /\$?\{\{.*?\}\}|\$\{.*?\}|\$\(\w+\)|\$\w+/g;

type FileTest = (file: FileInLayout) => Promise<boolean>;

/**
 * Whether something nearby hands a file to a deployment tool. `config/edge.yaml` may hold any keys, and is told only
 * by `values: [../config/edge.yaml]` in a helmfile, or by `helm upgrade -f config/edge.yaml` in a script.
 */
export function isReferredTo(file: FileInLayout, isToolsFile: FileTest): Promise<boolean> {
  return isNamedNearby(file, "references", async (referrer) => {
    if (await isToolsFile(referrer)) return pathsNamedIn(referrer);
    const commands = referrer.text.replace(/\\\r?\n/g, " ").split("\n");
    const given = commands.filter((line) => HELM_COMMAND.test(line)).join("\n");
    return globsIn(referrer, given, VALUES_FLAG, [parentOf(referrer.path), file.layout.top]);
  });
}

/** Whether deployment input nearby takes in a file's text, as a helmfile's values do with `readFile "check.py"`. */
export function isIncluded(file: FileInLayout, isInput: FileTest): Promise<boolean> {
  return isNamedNearby(file, "inclusions", async (includer) => {
    const globs = globsIn(includer, includer.text, INCLUSION, [parentOf(includer.path)]);
    // `file(var.key)` and `file("${path.root}/${var.key}")` tell nothing of which file is meant.
    const telling = globs.filter((glob) => !/(?:^|\/)\*+$/.test(glob));
    return telling.length > 0 && (await isInput(includer)) ? telling : [];
  });
}

/** The paths of YAML and JSON that a file spells out, with a star for each variable. */
export function pathsNamedIn(file: FileInLayout): string[] {
  return globsIn(file, file.text, ANY_PATH, [parentOf(file.path)]);
}

async function isNamedNearby(
  { layout, path }: FileInLayout,
  question: string,
  globsOf: (file: FileInLayout) => Promise<string[]>,
): Promise<boolean> {
  const usual = (parent: string): string[] =>
    layout.directoriesIn(parent, USUAL_DIRECTORIES).flatMap((child) => [child, ...usual(child)]);
  const testFrom = async (directory: string) => {
    const paths = [directory, ...usual(directory)].flatMap((at) => layout.filesIn(at, MAY_REFER));
    const globs = await Promise.all((await layout.openNearest(paths)).map(globsOf));
    return picomatch([...new Set(globs.flat())], { dot: true });
  };
  const tests = await Promise.all(
    layout.above(path).map((directory) => layout.remember(`${question} from ${directory}`, () => testFrom(directory))),
  );
  return tests.some((matches) => matches(path));
}

function globsIn(file: FileInLayout, text: string, pattern: RegExp, starts: readonly string[]): string[] {
  return [...text.replace(/^[ \t]*#.*/gm, "").matchAll(pattern)].flatMap(([, written = ""]) => {
    const glob = written.replace(/^\$\{path\.(?:module|root)\}/, ".").replace(VARIABLE, "*");
    // What is all wildcards would claim every file beside the script.
    if (/^\*+\.\w+$/.test(glob) && parentOf(file.path) === file.layout.top) return [];
    return starts.flatMap((start) => resolveInTree(start, glob) || []);
  });
}
