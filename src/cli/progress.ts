import type { RunOptions } from "../preflight/request.ts";
import { plainLine } from "../report/plain-text.ts";
import { isDebugRequested } from "./debug.ts";

const QUIET_MILLISECONDS = 500;
const FIRST_STATUS = "Finding targets";
const CLEAR_LINE = "\r\u001b[K";

export interface ProgressLine {
  /** Begins a further run, whose progress is shown after `prefix`. */
  start(prefix: string): void;
  /** Makes room for other output. */
  clear(): void;
}

/** Shows one line on a terminal while a long run renders, and takes it away again. */
export async function withProgress<T>(
  work: (onProgress: RunOptions["onProgress"], line: ProgressLine) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  let [prefix, status, isShown] = ["", FIRST_STATUS, false];
  const line: ProgressLine = {
    start: (next) => void ([prefix, status] = [next, FIRST_STATUS]),
    clear() {
      if (isShown) stderr.write(CLEAR_LINE);
      isShown = false;
    },
  };
  // The trace would be written into the middle of the line.
  if (!stderr.isTTY || isDebugRequested()) return work(undefined, line);
  const timer = setInterval(() => {
    isShown = true;
    stderr.write(CLEAR_LINE + (prefix + status).slice(0, (stderr.columns || 80) - 1));
  }, QUIET_MILLISECONDS);
  try {
    return await work((done, total, target) => (status = `Rendering ${done}/${total} ${plainLine(target)}`), line);
  } finally {
    clearInterval(timer);
    line.clear();
  }
}
