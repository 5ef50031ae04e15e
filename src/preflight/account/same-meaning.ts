import { FileError } from "../../manifest/errors.ts";
import { canonicalJson } from "../../manifest/json.ts";
import { parseYaml } from "../../manifest/yaml.ts";
import type { FileInLayout } from "./layout.ts";

/** Comments that some tool acts on: those of ytt, Flux and Argo CD, and templates, which know nothing of comments. */
const ACTIVE = /#@|\{[{%"]|\$\{|<%|\+argocd:/;

/** Whether an edit changes only the encoding, the line endings, or the comments and blank lines of YAML. */
export function meansTheSame(old: FileInLayout, next: FileInLayout): boolean {
  if (old.whyOpaque || next.whyOpaque) return false;
  const [before, after] = [old.text.replaceAll("\r\n", "\n"), next.text.replaceAll("\r\n", "\n")];
  if (before === after) return true;
  // Each test covers a gap in the other: `#` may stand in a block scalar, and `1.10` parses as `1.1` does.
  if (!/\.ya?ml$/i.test(next.path) || withoutComments(before) !== withoutComments(after)) return false;
  try {
    return canonicalJson(parseYaml(before, old.path)) === canonicalJson(parseYaml(after, next.path));
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}

function withoutComments(text: string): string {
  return text
    .split("\n")
    .map((line) => (ACTIVE.test(line) ? line : line.replace(/(?:^|\s)#.*/, "").trimEnd()))
    .filter(Boolean)
    .join("\n");
}
