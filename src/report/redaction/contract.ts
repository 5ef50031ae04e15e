import type { Json } from "../../manifest/json.ts";
import type { KnownValues } from "./known-values.ts";
import type { Tokens } from "./masks.ts";
import type { Span } from "./spans.ts";

/**
 * How a field's value is treated.
 * - `secret`, `encoded-secret`: a Secret's value, as text or in base64. Always masked.
 * - `misread`: a secret that YAML has read as a map, as in `password: {abc}`. Its keys are masked too.
 * - `config`, `encoded-config`: always masked, but not a secret when it turns up elsewhere.
 * - `last-applied`: a copy of a whole object. Never shown.
 * - `credential`: masked, unless it is a switch or a reference.
 * - `near-secret`: the same, for what stands below a key such as `secret` and may well be an ordinary setting.
 * - `checksum`: masked if it looks like a hash.
 * - `name`, `names`: masked only where it is unmistakably a secret. `names` holds for everything inside it too.
 * - `schema`: describes fields, so that their names say nothing about it. Only known values are masked.
 * - `settings`, `generator`: the data of a ConfigMap, and a generator of Secrets. They decide the roles of their fields.
 * - `text`: searched for secrets.
 */
export type Role =
  | "secret"
  | "encoded-secret"
  | "misread"
  | "config"
  | "encoded-config"
  | "last-applied"
  | "credential"
  | "near-secret"
  | "checksum"
  | "name"
  | "names"
  | "schema"
  | "settings"
  | "generator"
  | "text";

export function isPayload(role: Role): boolean {
  return (
    role === "secret" ||
    role === "encoded-secret" ||
    role === "misread" ||
    role === "config" ||
    role === "encoded-config"
  );
}

/** What counts as a secret. */
export interface Rules {
  /** The role of `value`, the field `key` of `parent`, which has the role `outer` and is the field `outerKey`. */
  roleOfField(key: string, value: Json | undefined, parent: Json | undefined, outer: Role, outerKey: string): Role;
  roleOfItem(item: Json | undefined, previous: Json | undefined, outer: Role): Role;
  /** Whether the value gives nothing away even under a credential's name. */
  isHarmless(value: string): boolean;
  /** Whether a secret could also be an ordinary word, so that it is a coincidence where it turns up in a name. */
  isWordlike(value: string): boolean;
  /** The secrets in a text, besides tokens and the known values that are spelt plainly. */
  spansIn(text: string, isName: boolean, rewriter: Rewriter): Span[];
  /** Maps the position of each item of a command that holds a secret to where in the item the secret starts. */
  secretArguments?(list: readonly Json[], key: string, parent: Json | undefined): Map<number, number> | undefined;
  /** Whether the key of a field that has this role is itself a piece of a secret. */
  isSecretKey?(key: string, value: Json, outer: Role): boolean;
  /** Whether a value that has this role and key, in a Secret or a file of one, is worth looking for elsewhere. */
  isWorthFinding?(value: string, role: Role, key: string): boolean;
}

/** The results for texts and for names, since most strings of manifests repeat. */
export type Memory = Record<"text" | "name", Map<string, string>>;

/** What to do with each secret. Showing, tokenising and learning share one walk, so they agree on what is secret. */
export interface Rewriter {
  readonly rules: Rules;
  readonly known?: KnownValues;
  /** The tokens that may already stand in the input. Each counts as a secret. */
  readonly tokens: Tokens;
  readonly memory?: Memory;
  /** It only notes the secrets, so it need not be told where in a text they stand. */
  readonly onlyLearns?: boolean;
  /** A value that is secret as a whole, and the field that holds it. */
  whole(secret: string | number, role: Role, field: string): Json;
  /** A secret inside a longer text. */
  part(secret: string): string;
}
