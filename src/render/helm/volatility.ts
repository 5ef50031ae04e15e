// Follows pkg/engine/funcs.go of helm/helm v4.2.4.

/** Why two renders of the same input may differ. */
export interface Volatility {
  readonly random: boolean;
  readonly clock: boolean;
  readonly lookup: boolean;
  readonly revision: boolean;
}

/** A template action up to the next opening braces, so that one within a string for `tpl` is found too. */
const ANY_ACTION = /\{\{[^]*?(?=\{\{|\}\}|$)/g;
const COMMENT = /\{\{-?\s*\/\*[^]*?(?:\*\/|$)/g;
const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;

const RANDOM =
  /(?<![\w.$])(?:rand(?:Alpha|AlphaNum|Ascii|Numeric|Bytes|Int)|uuidv4|shuffle|bcrypt|htpasswd|encryptAES|gen(?:PrivateKey|(?:CA|SelfSignedCert|SignedCert)(?:WithKey)?))\b/;
const LOOKUP = /(?<![\w.$])lookup\b/;
const REVISION = /(?<![\w.$)])(?:\$\w*)?(?:\.\w+)*\.Release\.Revision\b/;
const NOW = /(?<![\w.$])now\b/;
const AGO = /(?<![\w.$])ago\b/;

/** Templates, values and files alike, since `tpl` runs any of them. */
export function volatilityOf(texts: readonly string[]): Volatility {
  const actions = texts.flatMap((text) =>
    text.includes("{{") ? (text.replace(COMMENT, "").match(ANY_ACTION) ?? []) : [],
  );
  const source = actions.map((action) => action.replace(STRING, "")).join("\n");
  return {
    random: RANDOM.test(source),
    clock: NOW.test(source) || AGO.test(source),
    lookup: LOOKUP.test(source),
    revision: source.includes(".Revision") && REVISION.test(source),
  };
}

/** An action of a valid template. */
const WHOLE_ACTION = new RegExp(`${COMMENT.source}|\\{\\{(?:${STRING.source}|[^"\`])*?\\}\\}`, "g");
const NOT_CODE = new RegExp(`(${COMMENT.source}|${STRING.source})`);

/** A template with `edit` applied to the code of its actions, and not to their comments and strings. */
export function withActions(template: string, edit: (code: string) => string): string {
  return template.replace(WHOLE_ACTION, (action) =>
    action
      .split(NOT_CODE)
      .map((part, index) => (index % 2 === 0 ? edit(part) : part))
      .join(""),
  );
}

const CHANGING_PART = new RegExp(`(${NOW.source})|${REVISION.source}`, "g");

/**
 * A template as the next deploy would see it. Two renders within one second would show the same time, so the clock is
 * put forward by one of each unit. `helm template` has no flag for the release's revision.
 */
export function atNextDeploy(template: string, countsRevisions: boolean): string {
  return withActions(template, (code) =>
    code.replace(CHANGING_PART, (part, now?: string) => {
      if (now) return "(now | dateModify `25h1m1s`)";
      return countsRevisions ? `(add1 ${part} | int)` : part;
    }),
  );
}
