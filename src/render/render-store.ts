import { cached } from "../manifest/collections.ts";
import type { Rendered } from "./contract.ts";

/** A render that this many runs in a row have not asked for is let go, so that a long history takes no more memory. */
const KEPT_FOR_RUNS = 5;

interface Entry {
  readonly result: Promise<unknown>;
  readonly isKept: Promise<boolean>;
  lastRun: number;
}

/** What has been rendered, by a key that decides the result. Runs with the same options may share one. */
export class RenderStore {
  private readonly entries = new Map<string, Entry>();
  private run = 0;

  get(key: string, render: () => Promise<Rendered>): Promise<Rendered> {
    return this.step(key, render, ({ failures }) => failures.length === 0);
  }

  /** The same for any other result of a program. */
  step<T>(key: string, make: () => Promise<T>, isSound: (result: T) => boolean = () => true): Promise<T> {
    const entry = cached(this.entries, key, (): Entry => {
      const result = make();
      return { result, isKept: result.then(isSound, () => false), lastRun: this.run };
    });
    entry.lastRun = this.run;
    return entry.result as Promise<T>;
  }

  /** A failure is not kept, since a server that did not answer one run may answer the next. */
  async endRun(): Promise<void> {
    this.run++;
    for (const [key, { isKept, lastRun }] of this.entries)
      if (this.run - lastRun > KEPT_FOR_RUNS || !(await isKept)) this.entries.delete(key);
  }
}
