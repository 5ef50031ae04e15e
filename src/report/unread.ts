import { posix } from "node:path";
import { groupBy } from "../manifest/collections.ts";
import { code } from "../manifest/messages.ts";
import type { Problem, SuggestedTarget } from "./model.ts";

// What the comment and the terminal say of changed files that no target reads.

export function isUnreadFile({ code: kind }: Problem): boolean {
  return kind === "unread-change";
}

export function directoryOfFile({ file = "" }: Problem): string {
  return posix.dirname(file);
}

/** "No target reads these changed files in `apps/web`, so what they do is not known" */
export function describeUnread(group: readonly Problem[]): string {
  const directory = group[0] ? directoryOfFile(group[0]) : ".";
  const where = directory === "." ? "at the top" : `in ${code(directory)}`;
  return group.length === 1
    ? `No target reads this changed file ${where}, so its effect is not known`
    : `No target reads these ${group.length} changed files ${where}, so their effect is not known`;
}

/** Lines for the configuration, and the sentence that leads to them. */
export interface Snippet {
  readonly lead: string;
  readonly lines: readonly string[];
}

/** One snippet that reads the files which can be read, and one that ignores them all. Each is valid YAML by itself. */
export function snippetsFor(problems: readonly Problem[]): Snippet[] {
  const unread = problems.flatMap((problem) => problem.unread ?? []);
  const reads = unread.flatMap(({ read }) => read ?? []);
  const byId = groupBy(
    reads.flatMap(({ targets }) => targets),
    ({ name, path, cluster }) => name ?? `${path}\0${cluster}`,
  );
  const them = unread.length === 1 ? "it" : "them";
  const reading = {
    lead: `To read ${reads.length === unread.length ? them : `${reads.length} of them`}, add to \`.rollcall.yaml\`:`,
    lines: [
      ...(reads.some(({ discover }) => discover) ? ["discover: true"] : []),
      "targets:",
      ...[...byId.values()].flatMap((same) =>
        same[0]
          ? targetLines({
              ...same[0],
              values: same[0].values && [...new Set(same.flatMap(({ values = [] }) => values))],
            })
          : [],
      ),
    ],
  };
  const ignoring = {
    lead: `To ignore ${them} in later changes, add to \`.rollcall.yaml\`:`,
    lines: ["ignore:", ...unread.map(({ ignore }) => `  - ${scalar(ignore)}`)],
  };
  return [...(reads.length > 0 ? [reading] : []), ...(unread.length > 0 ? [ignoring] : [])];
}

function targetLines({ path, name, cluster, values }: SuggestedTarget): string[] {
  return [
    `  - path: ${scalar(path)}`,
    ...(name === undefined ? [] : [`    name: ${scalar(name)}`]),
    ...(cluster === undefined ? [] : [`    cluster: ${scalar(cluster)}`]),
    ...(values ? [`    values: [${values.map(scalar).join(", ")}]`] : []),
  ];
}

const PLAIN_PATH = /^(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z][\w./-]*$/i;

/** A file's name is a user's text, so all that could end a code block or instruct a terminal is escaped. */
function scalar(text: string): string {
  if (PLAIN_PATH.test(text)) return text;
  const escape = (character: string) =>
    /["\\]/.test(character) ? `\\${character}` : `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, "0")}`;
  return `"${text.replace(/[^\p{L}\p{N} _./,()[\]{}*?!+=@-]/gu, escape)}"`;
}
