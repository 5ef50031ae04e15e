import { BlockList, isIP } from "node:net";
import { isLoopback } from "../network.ts";

/** The proxy that a Go program would use for `url`, or else one that npm or curl would. Libraries for Node read `NO_PROXY` differently. */
export function proxyFor(url: string, environment = process.env): string | undefined {
  const variable = (name: string) => environment[name] || environment[name.toLowerCase()] || "";
  const { protocol, hostname, port } = new URL(url);
  const isSecure = protocol === "https:";
  const scheme = isSecure ? "HTTPS" : "HTTP";
  // Go knows none of these. They often name a SOCKS proxy, which cannot be used here.
  const fallbacks = [`NPM_CONFIG_${scheme}_PROXY`, "NPM_CONFIG_PROXY", "ALL_PROXY"].map(variable);
  const proxy = variable(`${scheme}_PROXY`) || fallbacks.find((given) => given && !/^socks\w*:\/\//i.test(given));
  if (!proxy || isLoopback(url)) return undefined;
  const entries = `${variable("NO_PROXY")},${variable("NPM_CONFIG_NO_PROXY")}`.toLowerCase().split(/[\s,]+/);
  const host = hostname.replace(/^\[|\]$/g, "");
  if (entries.some((entry) => covers(entry, host, port || (isSecure ? "443" : "80")))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? [];
  if (network !== undefined) return isInBlock(host, network, Number(bits));
  const [, name = entry, onlyPort = port] = /^\[(.+)\](?::(\d+))?$/.exec(entry) ?? /^([^:]+):(\d+)$/.exec(entry) ?? [];
  if (name === "" || onlyPort !== port) return false;
  if (isIP(name) || isIP(host)) return isInBlock(host, name);
  // `.corp.example` and `*.corp.example` leave out `corp.example` itself.
  return /^[*.]/.test(name) ? host.endsWith(name.replace(/^\*/, "")) : host === name || host.endsWith(`.${name}`);
}

function isInBlock(host: string, network: string, bits?: number): boolean {
  const [family, allBits] = isIP(network) === 6 ? (["ipv6", 128] as const) : (["ipv4", 32] as const);
  if (!isIP(network) || isIP(host) !== isIP(network) || (bits ?? 0) > allBits) return false;
  const block = new BlockList();
  block.addSubnet(network, bits ?? allBits, family);
  return block.check(host, family);
}
