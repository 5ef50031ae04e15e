// Loaded before the Action. It notes each pause between two requests in a file, and does not sit it out.
const { appendFileSync } = require("node:fs");

/** Any longer timer is a time limit. */
const LONGEST_PAUSE = 5000;
const realSetTimeout = setTimeout;

globalThis.setTimeout = (callback, milliseconds, ...args) => {
  const timer = realSetTimeout(callback, milliseconds, ...args);
  if (milliseconds > 0 && milliseconds <= LONGEST_PAUSE)
    queueMicrotask(() => {
      // The HTTP client unrefs its own timers as soon as it has set them.
      if (!timer.hasRef()) return;
      appendFileSync(`${process.env.HOME}/pauses`, `${milliseconds}\n`);
      clearTimeout(timer);
      setImmediate(() => callback(...args));
    });
  return timer;
};
