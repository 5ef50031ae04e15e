import type { Sided } from "../../apiserver/contract.ts";
import { fingerprintFiles } from "../../source/tree.ts";
import type { RemoteChart } from "../helm/request.ts";
import type { Side } from "../side.ts";
import type { TreeFile } from "../texts.ts";

/** Where the charts at a URL prefix come from instead. */
export interface Mirror {
  /** As `canonicalAddress` gives it. */
  readonly from: string;
  /** A URL, or the name of the directory. */
  readonly to: string;
  /** Where each side seeks the copies of a directory. The first that has a version gives it. */
  readonly directory?: Sided<readonly TreeFile[]>;
}

export interface MirrorMatch extends Mirror {
  /** The segments of the address that follow the prefix. */
  readonly rest: readonly string[];
}

/** What a render of some charts depends on, for the mirrors that it may use. */
export interface MirrorInputs {
  readonly fingerprint?: string;
  /** Those of this repository. */
  readonly files: readonly TreeFile[];
}

export async function mirrorInputs(side: Side, charts: readonly RemoteChart[]): Promise<MirrorInputs> {
  if (!side.session.settings.mirrors?.length || charts.length === 0) return { files: [] };
  return (await import("./mirror-directory.ts")).readMirrorInputs(side, charts);
}

/** For a render whose charts are not known beforehand. A directory on disk is the same for every revision. */
export function fingerprintOfMirrors({ session, name, trees }: Side): string[] {
  return (session.settings.mirrors ?? []).flatMap(({ from, to, directory }) => {
    const places = (directory?.[name] ?? []).filter(({ tree }) => tree === trees?.old || tree === trees?.new);
    return [`${from}=${to}`, ...new Set(places.map(({ tree, path }) => fingerprintFiles(tree, tree.files(path))))];
  });
}

/** One spelling for an address, without credentials, query or `..`. Undefined for what is no HTTP or OCI address. */
export function canonicalAddress(address: string): string | undefined {
  if (!/^(?:https?|oci):\/\/[^/][^\\]*$/i.test(address) || !URL.canParse(address)) return undefined;
  const { protocol, host, pathname } = new URL(address);
  const name = host.toLowerCase().replace(/^(?:registry-1|index)\.(?=docker\.io$)/, "");
  return [`${protocol}//${name}`, ...pathname.split("/").filter(Boolean)].join("/");
}

/** The segments of `address` below `prefix`. Undefined when it lies elsewhere. */
export function segmentsBelow(address: string, prefix: string): string[] | undefined {
  const [whole, start] = [canonicalAddress(address), canonicalAddress(prefix)];
  if (whole === undefined || start === undefined || !`${whole}/`.startsWith(`${start}/`)) return undefined;
  const rest = whole.slice(start.length);
  // A server may decode an escaped slash, and so be led out of the mirror's path.
  return /%2f|%5c/i.test(rest) && /\.\.|%2e/i.test(rest) ? undefined : rest.split("/").filter(Boolean);
}

/** The mirror with the longest prefix. Of two with the same, the later one. */
export function mirrorFor(mirrors: readonly Mirror[] | undefined, address: string): MirrorMatch | undefined {
  const matches = (mirrors ?? []).flatMap((mirror) => {
    const rest = segmentsBelow(address, mirror.from);
    return rest ? { ...mirror, rest } : [];
  });
  return matches.sort((a, b) => a.from.length - b.from.length).at(-1);
}

/** The address at a mirror that is a URL. It keeps nothing of the original but the path. */
export function addressAt({ to, rest }: MirrorMatch): string {
  return to.replace(/\/*(\?.*)?$/, (_all, query = "") => `${rest.map((segment) => `/${segment}`).join("")}${query}`);
}
