import type { RunOptions } from "../preflight/request.ts";
import { plainLine } from "../report/plain-text.ts";
import { isDebugRequested } from "./debug.ts";

const QUIET_MILLISECONDS = 500;
const CLEAR_LINE = "\r\u001b[K";

/** Shows one line on a terminal while a long run renders, and takes it away again. */
export async function withProgress<T>(work: (onProgress: RunOptions["onProgress"]) => Promise<T>): Promise<T> {
  const { stderr } = process;
  // The trace would be written into the middle of the line.
  if (!stderr.isTTY || isDebugRequested()) return work(undefined);
  let status = "Finding targets";
  let isShown = false;
  const timer = setInterval(() => {
    isShown = true;
    stderr.write(CLEAR_LINE + status.slice(0, (stderr.columns || 80) - 1));
  }, QUIET_MILLISECONDS);
  try {
    return await work((done, total, target) => (status = `Rendering ${done}/${total} ${plainLine(target)}`));
  } finally {
    clearInterval(timer);
    if (isShown) stderr.write(CLEAR_LINE);
  }
}
