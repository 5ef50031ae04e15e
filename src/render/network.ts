import { code } from "../manifest/messages.ts";
import { RenderError } from "./failure.ts";
import type { SessionSettings } from "./settings.ts";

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
  private readonly knownHosts: ReadonlySet<string | undefined>;

  /** `oldAddresses` are those that the old side uses. The old side itself has none, and may contact any host. */
  constructor(
    private readonly settings: Pick<SessionSettings, "offline" | "allowedHosts">,
    private readonly oldAddresses?: ReadonlySet<string>,
    private readonly mirrors: readonly string[] = [],
  ) {
    this.knownHosts = new Set([...(oldAddresses ?? []), ...mirrors].map(hostOf));
  }

  /** False only when a stranger's change names the address and the old side does not. */
  trusts(address: string): boolean {
    return !this.settings.allowedHosts || !this.oldAddresses || this.oldAddresses.has(address);
  }

  /** The policy for what is fetched from `address`. A trusted address vouches for those that it refers to. */
  within(address: string): NetworkPolicy {
    return this.trusts(address) ? new NetworkPolicy(this.settings) : this;
  }

  /** The policy for a download from a mirror. Whoever names a mirror allows its host, but not where that leads. */
  allowing(mirror: string): NetworkPolicy {
    return new NetworkPolicy(this.settings, this.oldAddresses, [...this.mirrors, mirror]);
  }

  /** Throws unless `address` may be contacted. `referrer` is the address in the repository that led to it. */
  check(address: string, referrer = address): void {
    const refusal = this.refusal(address, referrer);
    if (refusal) throw new RenderError("unreachable", `${displayAddress(address)} was not contacted: ${refusal}`);
  }

  private refusal(address: string, referrer: string): string | undefined {
    const { offline, allowedHosts = [] } = this.settings;
    if (offline) return "the run is offline";
    const host = hostOf(address);
    if (host === undefined) return "it is not a valid address";
    if (this.trusts(referrer) || this.knownHosts.has(host)) return undefined;
    const names = [host, host.replace(/:\d+$/, "")];
    const matches = (allowed: string) =>
      names.some((name) => (allowed.startsWith("*.") ? name.endsWith(allowed.slice(1)) : name === allowed));
    if (allowedHosts.some((allowed) => matches(allowed.toLowerCase()))) return undefined;
    return "the base branch neither uses nor allows that host";
  }
}
