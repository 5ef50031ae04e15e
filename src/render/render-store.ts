import { cached } from "../manifest/collections.ts";
import type { Rendered } from "./contract.ts";

/** A render that this many runs in a row have not asked for is let go, so that a long history takes no more memory. */
const KEPT_FOR_RUNS = 5;

/** What has been rendered, by a key that decides the result. Runs with the same options may share one. */
export class RenderStore {
  private readonly entries = new Map<string, { readonly rendered: Promise<Rendered>; lastRun: number }>();
  private run = 0;

  get(key: string, render: () => Promise<Rendered>): Promise<Rendered> {
    const entry = cached(this.entries, key, () => ({ rendered: render(), lastRun: this.run }));
    entry.lastRun = this.run;
    return entry.rendered;
  }

  /** A failure is not kept, since a server that did not answer one run may answer the next. */
  async endRun(): Promise<void> {
    this.run++;
    for (const [key, { rendered, lastRun }] of this.entries)
      if (this.run - lastRun > KEPT_FOR_RUNS || (await rendered).failures.length > 0) this.entries.delete(key);
  }
}
