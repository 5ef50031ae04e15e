// Follows pkg/runtime/serializer/json/json.go of kubernetes/apimachinery v0.34.3.
// Follows pkg/util/intstr/intstr.go of kubernetes/apimachinery v0.34.3.

import type { Json } from "../manifest/json.ts";
import { canonicalQuantity } from "./quantity.ts";

interface Scalar {
  /** What Go makes of null. */
  readonly zero: Json;
  /** The value as it is stored, or undefined if it is of another type. */
  read(value: Json, inMap: boolean): Json | undefined;
  readonly expected: string;
  readonly fix: string;
}

const BASE64 = /^[A-Za-z0-9+/]*={0,2}$/;

function readInteger(value: Json, limit: number): number | undefined {
  return typeof value === "number" && Number.isInteger(value) && value >= -limit && value < limit ? value : undefined;
}

function integer(bits: number): Scalar {
  const limit = 2 ** (bits - 1) + (bits === 64 ? 2048 : 0);
  return {
    zero: 0,
    read: (value) => readInteger(value, limit),
    expected: "a whole number",
    fix: `Write a number without quotes that fits ${bits} bits.`,
  };
}

const ANY: Scalar = { zero: null, read: (value) => value, expected: "", fix: "" };

const SCALARS: Record<string, Scalar> = {
  string: {
    zero: "",
    read: (value) => (typeof value === "string" ? value : undefined),
    expected: "a string",
    fix: "Put the value in quotes.",
  },
  bool: {
    zero: false,
    read: (value) => (typeof value === "boolean" ? value : undefined),
    expected: "a boolean",
    fix: "Write `true` or `false`, without quotes.",
  },
  int32: integer(32),
  int64: integer(64),
  intOrString: {
    zero: 0,
    read: (value) => (typeof value === "string" ? value : readInteger(value, 2 ** 31)),
    expected: "a whole number or a string",
    fix: "Write a whole number, or put the value in quotes.",
  },
  quantity: {
    zero: "0",
    read: canonicalQuantity,
    expected: "a quantity",
    fix: "Write a number with a suffix such as `m`, `Mi` or `G`.",
  },
  bytes: {
    zero: "",
    read(value) {
      const text = typeof value === "string" ? value.replace(/[\r\n]/g, "") : undefined;
      return text !== undefined && text.length % 4 === 0 && BASE64.test(text) ? text : undefined;
    },
    expected: "base64 text",
    fix: "Encode the value as base64.",
  },
};

export function scalarNamed(type: string): Scalar {
  return SCALARS[type] ?? ANY;
}
