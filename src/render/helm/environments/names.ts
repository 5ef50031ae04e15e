/** Each stage, and its spellings. Some are also written as a word's end, as in `idfprod`. */
const STAGES = {
  staging: /^(?:staging|stage|stg|preprod|preproduction|nonprod|pprd)$/,
  production: /^(?:production|prd|live|[a-z]*prod)$/,
  development: /^(?:development|develop|devel|[a-z]*dev)$/,
  acceptance: /^(?:qa|uat|sit|acc|acceptance|int|integration|sandbox|preview|review|perf)$/,
  test: /^(?:test|testing|tst|demo|local|minikube|kind|k3d)$/,
} as const;

type Stage = keyof typeof STAGES;

const REGION = /^(?:eu|us|uk|ap|ca|sa|emea|apac|asia|europe|(?:east|west|north|south|central)(?:us|europe)?)$/;
const LAYER = /^(?:defaults?|base|common|shared|globals?|all)$/;
/** `values-prod-secrets.yaml` and `values-prod.example.yaml` describe no environment of their own. */
const NEVER =
  /^(?:secrets?|sops|enc|encrypted|sealed|credentials|schema|examples?|samples?|template|tpl|tmpl|dist|ci|ct|lint|tests|unittests?|e2e|bak|backup|old|orig|docs?|overrides?)$/;
/** Ways to install a chart, and parts of its values. */
const VARIANT =
  /^(?:ha|minimal|full|small|medium|large|standalone|distributed|single|simple|custom|extra|debug|openshift|ocp|images?|tags?|versions?|resources|ingress|tls|metrics|monitoring|persistence|rbac|crds?|gpu|arm|windows|config)$/;

function wordsOf(name: string): string[] {
  return name
    .toLowerCase()
    .replace(/\b(pre|non)[-_.]prod/, "$1prod")
    .split(/[^a-z]+/)
    .filter(Boolean);
}

function stageOfWord(word: string): Stage | undefined {
  return (Object.keys(STAGES) as Stage[]).find((stage) => STAGES[stage].test(word));
}

export function stageOf(name: string): Stage | undefined {
  return wordsOf(name).map(stageOfWord).find(Boolean);
}

export function isProduction(name: string): boolean {
  return stageOf(name) === "production";
}

/** `prod-eu` extends `prod`, but `dev-2` is a second `dev`. */
export function extendsName(name: string, other: string): boolean {
  return name.startsWith(other) && /^[-_.][a-z]/i.test(name.slice(other.length));
}

/** Whether the name alone shows an environment. `values-test.yaml` may as well be for the chart's tests. */
export function isTelling(name: string): boolean {
  const stage = stageOf(name);
  return stage === undefined ? wordsOf(name).some((word) => REGION.test(word)) : stage !== "test";
}

/** A cluster on a developer's machine is made anew when an update is refused. */
export function isThrowaway(name: string): boolean {
  return /^(?:local|minikube|kind|k3d)$/.test(name);
}

export function isLayer(name: string): boolean {
  return LAYER.test(name.toLowerCase());
}

export function isRuledOut(name: string): boolean {
  const words = wordsOf(name);
  return words.some((word) => NEVER.test(word)) || (!isTelling(name) && words.some((word) => VARIANT.test(word)));
}

/** `prod-eu` and `production_eu` have one meaning. */
export function spelledOut(name: string): string {
  const spelled = (word: string) =>
    (/^(?:prod|prd|live|dev|develop|stage|stg)$/.test(word) && stageOfWord(word)) || word;
  return name.toLowerCase().split(/[-_.]/).map(spelled).join("-");
}
