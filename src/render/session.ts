import { ManifestReader } from "../manifest/reader.ts";
import { Programs } from "./programs.ts";
import { RENDERERS } from "./registry.ts";
import { RenderStore } from "./render-store.ts";
import type { SessionSettings } from "./settings.ts";

/** What both sides of a run share, so that nothing is read, downloaded or rendered twice. */
export class RenderSession {
  readonly reader = new ManifestReader();
  readonly programs: Programs;
  /** The entries of each cache that `defineCache` declares. */
  readonly caches = new Map<symbol, WeakMap<object, Map<string, unknown>>>();
  private readonly traced = new Set<string>();

  constructor(
    readonly settings: SessionSettings,
    readonly renders = new RenderStore(),
  ) {
    const known = RENDERERS.flatMap(({ program }) => program ?? []);
    this.programs = new Programs(known, settings.renderSeconds);
  }

  /** Explains a decision to whoever debugs the run. A sentence is said once, however often the decision is made. */
  trace(message: string): void {
    if (!this.settings.trace || this.traced.has(message)) return;
    this.traced.add(message);
    this.settings.trace(message);
  }

  /** The versions of the programs that have rendered so far. */
  tools(): Record<string, string> {
    return this.programs.versions();
  }
}
