import { code } from "../manifest/messages.ts";
import { RenderError } from "./failure.ts";
import type { SessionSettings } from "./settings.ts";

type SideName = "old" | "new";

/** `host[:port]` of a URL, or of Git's `user@host:path`. */
export function hostOf(address: string): string | undefined {
  if (!address.includes("://")) return /^[\w.-]+@([\w.-]+):/.exec(address)?.[1]?.toLowerCase();
  // URL parsers disagree on where the host ends when a backslash comes before it.
  if (/^[^/]*\/\/[^/]*\\/.test(address) || !URL.canParse(address)) return undefined;
  return new URL(address).host.toLowerCase() || undefined;
}

export function isLoopback(address: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/.test(hostOf(address) ?? "");
}

/** An address as a message may show it: user information and queries can hold credentials. */
export function displayAddress(address: string): string {
  return code(address.replace(/\/\/[^/]*@/, "//").replace(/\?.*/s, ""));
}

/** Decides which addresses a side may contact. */
export class NetworkPolicy {
  private readonly oldAddresses = new Set<string>();
  private readonly oldHosts = new Set<string | undefined>();

  constructor(private readonly settings: Pick<SessionSettings, "offline" | "allowedHosts">) {}

  /** Called as recipes are made, so that the old side's hosts count whether or not it is rendered. */
  declare(side: SideName, address: string): void {
    if (side !== "old") return;
    this.oldAddresses.add(address);
    this.oldHosts.add(hostOf(address));
  }

  isUsedByOldSide(address: string): boolean {
    return this.oldAddresses.has(address);
  }

  /** Throws unless `address` may be contacted. An address that the old side uses vouches for those it refers to. */
  check(side: SideName, address: string, referrer = address): void {
    const refusal = this.refusal(side, address, referrer);
    if (refusal) throw new RenderError("unreachable", `${displayAddress(address)} was not contacted: ${refusal}`);
  }

  private refusal(side: SideName, address: string, referrer: string): string | undefined {
    const { offline, allowedHosts } = this.settings;
    if (offline) return "the run is offline";
    const host = hostOf(address);
    if (host === undefined) return "it is not a valid address";
    if (!allowedHosts || side === "old" || this.oldHosts.has(host) || this.oldAddresses.has(referrer)) return undefined;
    const names = [host, host.replace(/:\d+$/, "")];
    const matches = (allowed: string) =>
      names.some((name) => (allowed.startsWith("*.") ? name.endsWith(allowed.slice(1)) : name === allowed));
    if (allowedHosts.some((allowed) => matches(allowed.toLowerCase()))) return undefined;
    return "the base branch neither uses nor allows that host";
  }
}
