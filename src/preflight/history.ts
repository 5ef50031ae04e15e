import { explainFailure, UsageError } from "../manifest/errors.ts";
import { RenderStore } from "../render/render-store.ts";
import { entryOf, withTotals, type HistoryReport, type HistoryEntry } from "../report/history.ts";
import { Clone, SHALLOW_ADVICE } from "../source/git/clone.ts";
import { firstParents } from "../source/git/first-parents.ts";
import type { CheckRequest } from "./request.ts";
import { errorReport, run } from "./run.ts";

export interface HistoryRequest extends CheckRequest {
  readonly count: number;
  /** Is told of each commit before it is judged. `position` counts from 1. */
  readonly onCommit?: (position: number, total: number) => void;
  readonly onEntry?: (entry: HistoryEntry) => void;
}

/** Judges each of the last first-parent commits against its parent, newest first, as `check` would. */
export async function replayHistory(request: HistoryRequest): Promise<HistoryReport> {
  const { commits, isCutOff } = await commitsOf(request);
  // Which hosts a run may contact, and which secrets its trace knows, follow from what that run renders itself.
  const renders = request.untrusted || request.onTrace ? undefined : new RenderStore();
  const entries: HistoryEntry[] = [];
  for (const { id, parent, subject } of commits) {
    request.onCommit?.(entries.length + 1, commits.length);
    const report = await run({ ...request, base: parent, head: id, exactBase: true, renders }).catch(
      (error: unknown) => {
        // At the newest commit, the command line is at fault. An older one may just lack a path, or all manifests.
        if (entries.length === 0 || !(error instanceof UsageError)) throw error;
        return errorReport(explainFailure(error));
      },
    );
    await renders?.endRun();
    const entry = entryOf({ commit: id, parent, subject }, report);
    entries.push(entry);
    request.onEntry?.(entry);
  }
  return withTotals(entries, isCutOff);
}

async function commitsOf({ directory, offline, head = "HEAD", count }: HistoryRequest) {
  const clone = await Clone.open(directory, { offline });
  try {
    const listed = await firstParents(clone, head, count);
    const commits = listed.flatMap(({ parent, ...commit }) => (parent === undefined ? [] : { ...commit, parent }));
    const isCutOff = commits.length < count && (await clone.git.isShallow());
    if (commits.length === 0)
      throw new UsageError(`No commit has a parent to compare it with.${isCutOff ? ` ${SHALLOW_ADVICE}` : ""}`);
    return { commits, isCutOff };
  } finally {
    clone.close();
  }
}
