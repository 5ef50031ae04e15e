// Follows pkg/engine/funcs.go of helm/helm v4.2.4.

/** Why two renders of the same chart and values may differ. */
export interface Volatility {
  readonly random: boolean;
  readonly clock: boolean;
  readonly lookup: boolean;
  readonly revision: boolean;
  /** It tells an install from an upgrade. */
  readonly phase: boolean;
  /** It asks which APIs the cluster serves. */
  readonly apis: boolean;
}

/** A template action up to the next opening braces, so that one within a string for `tpl` is found too. */
const ANY_ACTION = /\{\{[^]*?(?=\{\{|\}\}|$)/g;
const COMMENT = /\{\{-?\s*\/\*[^]*?(?:\*\/|$)/g;
const STRING = /"(?:[^"\\\n]|\\.)*"|`[^`]*`/g;

const RANDOM =
  /(?<![\w.$])(?:rand(?:Alpha|AlphaNum|Ascii|Numeric|Bytes|Int)|uuidv4|shuffle|bcrypt|htpasswd|encryptAES|gen(?:PrivateKey|(?:CA|SelfSignedCert|SignedCert)(?:WithKey)?))\b/;
export const LOOKUP = /(?<![\w.$])lookup\b/;
const REVISION = /(?<![\w.$)])(?:\$\w*)?(?:\.\w+)*\.Release\.Revision\b/;
const NOW = /(?<![\w.$])now\b/;
const AGO = /(?<![\w.$])ago\b/;

/** Templates, values and files alike, since `tpl` runs any of them. */
export function volatilityOf(texts: readonly string[]): Volatility {
  const actions = texts.flatMap((text) =>
    text.includes("{{") ? (text.replace(COMMENT, "").match(ANY_ACTION) ?? []) : [],
  );
  const source = actions.map((action) => action.replace(STRING, "")).join("\n");
  const revision = source.includes(".Revision") && REVISION.test(source);
  return {
    random: RANDOM.test(source),
    clock: NOW.test(source) || AGO.test(source),
    lookup: LOOKUP.test(source),
    revision,
    phase: revision || actions.some((action) => /\bIs(?:Install|Upgrade)\b/.test(action)),
    apis: actions.some((action) => action.includes("APIVersions")),
  };
}

/** An action of a valid template. */
const WHOLE_ACTION = new RegExp(`${COMMENT.source}|\\{\\{(?:${STRING.source}|[^"\`])*?\\}\\}`, "g");
export const NOT_CODE = new RegExp(`(${COMMENT.source}|${STRING.source})`);

export function editActions(template: string, edit: (action: string) => string): string {
  return template.replace(WHOLE_ACTION, (action) => edit(action));
}

/** A template with `edit` applied to the code of its actions, and not to their comments and strings. */
export function withActions(template: string, edit: (code: string) => string): string {
  return editActions(template, (action) =>
    action
      .split(NOT_CODE)
      .map((part, index) => (index % 2 === 0 ? edit(part) : part))
      .join(""),
  );
}

/** Two renders within one second would show the same time, so the clock is put forward by one of each unit. */
export function atLaterTime(template: string): string {
  return withActions(template, (code) => code.replace(new RegExp(NOW, "g"), "(now | dateModify `25h1m1s`)"));
}

/** `helm template` has no flag for the release's revision, and always gives 1. */
export function atRevision(template: string, revision: number): string {
  if (!template.includes(".Revision")) return template;
  return withActions(template, (code) => code.replace(new RegExp(REVISION, "g"), `(add ${revision - 1} $& | int)`));
}

const API_VERSIONS = /(?<![\w.$)])(?:\$\w*)?(?:\.\w+)*(?:\.Capabilities\.APIVersions\b|\.APIVersions(?=\.Has\b))/g;

/**
 * `--api-versions` only adds to a list that is compiled into Helm, and that has long-removed versions. So a template
 * gets to see only the `count` entries at its end. A slice of the list keeps its method `Has`.
 */
export function withLastApis(template: string, count: number): string {
  if (!template.includes(".APIVersions")) return template;
  const lastOf = (list: string) => (list.includes(".Values.") ? list : `(slice ${list} (sub (len ${list}) ${count}))`);
  return withActions(template, (code) => code.replace(API_VERSIONS, lastOf));
}
