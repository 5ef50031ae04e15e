// Reads secrets from the text of a Jsonnet file, which may not be evaluated: no target reads it, or the program is missing.

import type { Json } from "../../manifest/json.ts";
import { isText, spellingOf, tokensOf, type Token } from "../../render/jsonnet/tokens.ts";
import type { QuotedText } from "./quoted-text.ts";
import { couldBeName } from "./rules/values.ts";
import type { FileSecrets } from "./unrendered.ts";

/** A Secret as an object, or made by a library, as in `secret.new('db', { password: '…' })`. */
const SECRET = /\bkind["']?\s*:\s*["']Secret\b|\b(?:\w*Secret|secret(?:\.\w+)?)\s*\(|[sS]tringData\b/;
const MAKES_SECRET = /^(?:\w*Secret|secret|withStringData(?:Mixin)?)$/;

/** What stands between a pair of brackets. */
interface Scope {
  /** The field or variable that its current value is for. */
  key?: string;
  /** It is an object of the kind Secret, or the arguments of a call that makes one. */
  isSecret: boolean;
  readonly isCall: boolean;
  /** Its values, and those of the scopes inside it, that would be data if it is a Secret. */
  readonly data: Value[];
}

interface Value {
  readonly key: string;
  readonly token: Token;
}

export function secretsOfJsonnet(text: string, quoted: () => QuotedText): FileSecrets {
  const found: FileSecrets = { declared: [], hinted: [], generatedFrom: [] };
  if (!(SECRET.test(text) ? quoted().inAnyLine : quoted().nearCredential).test(text)) return found;
  const { named, secret } = valuesIn([...tokensOf(text)]);
  const literals = named.filter(({ token }) => isText(token));
  const asSecret = ({ key, token: { value } }: Value): Json[] =>
    // The text does not show whether a value is encoded on its way.
    ["stringData", ...(/^[A-Za-z\d+/]{8,}={0,2}$/.test(value) ? ["data"] : [])].map((field) => ({
      kind: "Secret",
      [field]: { [key]: value },
    }));
  // `local password = '…'` is as secret as the field that names it.
  const variables = new Set(secret.map(({ token }) => spellingOf(token)));
  const values = [...secret.filter(({ token }) => isText(token)), ...literals.filter(({ key }) => variables.has(key))];
  found.declared.push(...values.filter(({ token }) => !couldBeName(token.value)).flatMap(asSecret));
  for (const { key, token } of literals) found.hinted.push({ [key]: token.value });
  return found;
}

function valuesIn(tokens: readonly Token[]): { named: Value[]; secret: Value[] } {
  const [named, secret]: [Value[], Value[]] = [[], []];
  const outer: Scope[] = [];
  let scope: Scope = { isSecret: false, isCall: false, data: [] };
  const at = (index: number) => spellingOf(tokens[index]);
  for (const [index, token] of tokens.entries()) {
    const spelling = at(index);
    if (/^[{([]$/.test(spelling)) {
      const callee = at(index - 2) === "." && /^(?:new|withData)/.test(at(index - 1)) ? at(index - 3) : at(index - 1);
      outer.push(scope);
      scope = { isSecret: spelling === "(" && MAKES_SECRET.test(callee), isCall: spelling === "(", data: [] };
    } else if (/^[})\]]$/.test(spelling)) {
      if (scope.isSecret) for (const value of scope.data) secret.push(value);
      scope = outer.pop() ?? scope;
    } else if (spelling === "," || spelling === ";") scope.key = undefined;
    else if (token.kind === "symbol") continue;
    else if (/^(?:\+?:|=[^=])/.test(`${at(index + 1)}${at(index + 2) || " "}`)) scope.key = token.value;
    else if (!at(index - 1).startsWith("import")) {
      // Deep nesting is no real Secret, and must not make this quadratic.
      const around = [...outer.slice(-8), scope];
      const key = around.findLast((one) => one.key !== undefined)?.key;
      if (key === undefined) continue;
      if (scope.key === "kind" && token.value === "Secret") scope.isSecret = true;
      named.push({ key, token });
      for (const [depth, one] of around.entries()) {
        const isInField = around.slice(depth + 1).some((inner) => inner.key !== undefined);
        if (one.isCall ? isInField : /^(?:data|stringData)$/.test(one.key ?? "")) one.data.push({ key, token });
        if (one.key === "stringData") one.isSecret = true;
      }
    }
  }
  return { named, secret };
}
