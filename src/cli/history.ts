import { InvalidArgumentError, Option } from "commander";
import { replayHistory } from "../preflight/history.ts";
import { formatEntry, formatTotals, type HistoryEntry } from "../report/history.ts";
import { SHALLOW_ADVICE } from "../source/git/clone.ts";
import { writeStdout } from "../source/streams.ts";
import { checkRequest, type Flags } from "./flags.ts";
import { EXIT, printJson, printWarning, terminal } from "./output.ts";
import { withProgress } from "./progress.ts";

export const countOption = () =>
  new Option("-n, --count <count>", "how many commits to judge").default(20).argParser((text) => {
    if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError("It takes a whole number from 1.");
    return Number(text);
  });

/** What would have blocked is the answer here, and no failure. */
export async function showHistory(paths: string[], given: Flags & { count: number }): Promise<number> {
  const history = await withProgress((onProgress, line) => {
    const print = (entry: HistoryEntry) => {
      line.clear();
      writeStdout(formatEntry(entry, terminal()));
    };
    return replayHistory({
      ...checkRequest(paths, given),
      count: given.count,
      onProgress,
      onCommit: (position, total) => line.start(`Commit ${position}/${total}: `),
      onEntry: given.format === "text" ? print : undefined,
    });
  });
  if (given.format === "json") printJson(history);
  else writeStdout(formatTotals(history));
  if (history.shallow) printWarning(`Older commits are missing. ${SHALLOW_ADVICE}`);
  const missing = history.commits.flatMap(({ result, problems }) =>
    result === "error" ? problems.filter(({ code }) => code === "missing-program") : [],
  );
  new Set(missing.map(({ message }) => message)).forEach(printWarning);
  return missing.length > 0 ? EXIT.error : EXIT.pass;
}
