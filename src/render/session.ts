import { ManifestReader } from "../manifest/reader.ts";
import { NetworkPolicy } from "./network.ts";
import { Programs } from "./programs.ts";
import type { SessionSettings } from "./settings.ts";

/** What both sides of a run share, so that nothing is read, downloaded or rendered twice. */
export class RenderSession {
  readonly reader = new ManifestReader();
  readonly programs: Programs;
  readonly network: NetworkPolicy;
  private readonly traced = new Set<string>();

  constructor(readonly settings: SessionSettings) {
    this.programs = new Programs(settings.renderSeconds);
    this.network = new NetworkPolicy(settings);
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
