// Follows pkg/util/validation/validation.go of kubernetes/apimachinery v0.34.3.

import type { Json } from "../../manifest/json.ts";
import { code, listOf } from "../../manifest/messages.ts";
import { compareQuantities } from "../quantity.ts";

export interface ValueFormat {
  readonly accepts: (value: Json) => boolean;
  /** These words complete the message "… must be". */
  readonly expected: () => string;
  readonly fix: string;
}

export function text(expected: string, fix: string, accepts: (value: string) => boolean): ValueFormat {
  return { expected: () => expected, fix, accepts: (value) => typeof value === "string" && accepts(value) };
}

export function between(least: number, most = Infinity, fix = "Use a number in that range."): ValueFormat {
  const expected = () => (most === Infinity ? `${least} or more` : `between ${least} and ${most}`);
  return { expected, fix, accepts: (value) => typeof value === "number" && value >= least && value <= most };
}

export function among(...values: string[]): ValueFormat {
  const expected = () => listOf(values.filter(Boolean).map(code), 8).replace(/ and (?=\S+$)/, " or ");
  return { expected, fix: "Use a supported value.", accepts: (value) => values.includes(value as string) };
}

const LABEL = /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/;
const NAME_PART = /^[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$/;
const IPV4 = /^((25[0-5]|2[0-4]\d|[01]?\d?\d)\.){3}(25[0-5]|2[0-4]\d|[01]?\d?\d)$/;
const IPV6 = /^[\da-f.]*(:[\da-f.]*){2,7}$/i;

export function isSubdomain(name: string): boolean {
  return name.length <= 253 && name.split(".").every((part) => LABEL.test(part));
}

function isNamePart(name: string): boolean {
  return name.length <= 63 && NAME_PART.test(name);
}

export function isQualifiedName(name: string): boolean {
  const slash = name.indexOf("/");
  return isNamePart(name.slice(slash + 1)) && (slash < 0 || isSubdomain(name.slice(0, slash)));
}

function isAddress(address: string): boolean {
  return IPV4.test(address) || IPV6.test(address);
}

function isPortName(name: string): boolean {
  return name.length <= 15 && LABEL.test(name) && /[a-z]/.test(name) && !name.includes("--");
}

export function hasNoBackstep(path: string): boolean {
  return !path.split("/").includes("..");
}

export const dnsLabel = text(
  "a DNS label",
  "Use at most 63 lowercase letters, digits and `-`, with a letter or digit at each end.",
  (name) => name.length <= 63 && LABEL.test(name),
);
export const subdomain = text(
  "a DNS name",
  "Use lowercase letters, digits, `-` and `.`, with a letter or digit at each end.",
  isSubdomain,
);
export const qualifiedName = text(
  "a qualified name",
  "Use at most 63 letters, digits, `-`, `_` and `.`, after an optional DNS name and `/`.",
  isQualifiedName,
);
export const anyCaseName = text(qualifiedName.expected(), qualifiedName.fix, (name) =>
  isQualifiedName(name.toLowerCase()),
);
export const labelValue = text(
  "a valid label value",
  "Use a string of at most 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end.",
  (value) => value === "" || isNamePart(value),
);
export const dataKey = text(
  "a valid key",
  "Use only letters, digits, `-`, `_` and `.`.",
  (key) => /^[-._a-zA-Z0-9]{1,253}$/.test(key) && key !== "." && !key.startsWith(".."),
);
export const relativePath = text(
  "a relative path without `..`",
  "Remove the leading `/` or the `..`.",
  (path) => !path.startsWith("/") && hasNoBackstep(path),
);
export const nonEmpty = text("some text", "Fill it in, or remove it.", (value) => value !== "");
export const controllerName = text(
  "a path that starts with a domain",
  "Write it like `example.com/controller`.",
  (name) => isSubdomain(/^(.+?)\/./.exec(name)?.[1] ?? ""),
);
export const ipAddress = text("an IP address", "Write it like `10.0.0.1`.", isAddress);
export const cidr = text("a CIDR block", "Write it like `10.0.0.0/8`.", (block) => {
  const [, address = "", bits] = /^(.+)\/(\d+)$/.exec(block.trim()) ?? [];
  return isAddress(address) && Number(bits) <= (address.includes(":") ? 128 : 32);
});
export const portName = text(
  "a valid port name",
  "Use at most 15 lowercase letters, digits and `-`, with at least one letter.",
  isPortName,
);

export const nonNegative = between(0);
export const positive = between(1);
export const portNumber = between(1, 65535);
export const userId = between(0, 2 ** 31 - 1);
export const tokenLifetime = between(600, 2 ** 32);
export const fileMode = between(0, 0o777, "Write the mode in octal with a leading zero, such as `0644`.");

export const port: ValueFormat = {
  expected: () => "a port's number or name",
  fix: "Write a number without quotes, or a name of at most 15 lowercase letters, digits and `-`.",
  accepts: (value) => portNumber.accepts(value) || portName.accepts(value),
};

export const amount: ValueFormat = {
  expected: () => "0 or more",
  fix: "Remove the minus sign.",
  accepts: (value) => (compareQuantities(value, 0) ?? -1) >= 0,
};

export function countOrPercent(mostPercent = Infinity): ValueFormat {
  return {
    expected: () => `a number of pods or a percentage${mostPercent < Infinity ? ` up to ${mostPercent}%` : ""}`,
    fix: "Write a number without quotes, or a percentage such as `25%`.",
    accepts: (value) =>
      typeof value === "string" ? /^\d+%$/.test(value) && parseInt(value) <= mostPercent : nonNegative.accepts(value),
  };
}
