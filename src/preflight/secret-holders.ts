import { once } from "../manifest/collections.ts";
import { FileError } from "../manifest/errors.ts";
import type { Json } from "../manifest/json.ts";
import type { Target } from "../render/contract.ts";
import { secretsOfJsonnet } from "../report/redaction/jsonnet-secrets.ts";
import { QuotedText, type Quotes } from "../report/redaction/quoted-text.ts";
import type { Redactor } from "../report/redaction/redactor.ts";
import { SECRET, secretsOfFile } from "../report/redaction/unrendered.ts";
import { parentOf, readText, resolveInTree, type FileTree } from "../source/tree.ts";
import { renderTargets } from "./collect.ts";
import { failuresOf, latestSide, type ComparedTarget } from "./comparison.ts";
import { redactorFor } from "./conclude.ts";
import type { Plan } from "./plan.ts";
import type { PlannedTarget } from "./planned-targets.ts";

/** What is about to be printed. It is worked out only if there is something to search. */
export interface Printed {
  /** Decides which further targets are rendered. */
  readonly quotes: () => Quotes;
  /** Decides which files are parsed, if that is more. */
  readonly quotesForFiles?: () => Quotes;
}

/**
 * Gives a redactor that knows the secrets of the `rendered` targets, and those elsewhere in either revision that may
 * occur in what is printed.
 */
export async function redactorOfPlan(
  plan: Plan,
  rendered: readonly ComparedTarget[],
  { quotes, quotesForFiles }: Printed,
): Promise<Redactor> {
  const quoted = once(() => new QuotedText(quotes()));
  const done = new Set(rendered.filter((target) => latestSide(target).rendered).map(({ id }) => id));
  const others = plan.targets.filter(({ id }) => !done.has(id));
  const all = [...rendered, ...(await renderHolders(others, quoted))];
  const forFiles = quotesForFiles ? once(() => new QuotedText(quotesForFiles())) : quoted;
  return redactorFor(all, await searchFiles(plan, all, forFiles));
}

/** A template or a substitution may make a secret of any value, so such a target must be rendered to know. */
async function renderHolders(targets: readonly PlannedTarget[], quoted: () => QuotedText): Promise<ComparedTarget[]> {
  const mayKnow = async ({ recipe }: Target) =>
    recipe.mentions((await recipe.mentions(SECRET)) ? quoted().inAnyLine : quoted().nearCredential);
  const holds = await Promise.all(
    targets.map(
      async ({ old, latest, changed }) => (await mayKnow(latest)) || (changed && old && (await mayKnow(old))),
    ),
  );
  return renderTargets(
    targets.filter((_, position) => holds[position]),
    {},
  );
}

/** Manifests, values and variables, also as templates or under a name such as `secret.yaml.bak`. */
const SEARCHED_FILE = /\.(?:ya?ml|json|jsonnet|libsonnet|tpl|(?:go)?tmpl|j2|env)(?:\.(?!gz|tgz|zip)\w+)?$/i;
/** The name or namespace of an object at the top of a document. */
const OBJECT_NAME = /^(?: {2}name(?:space)?|metadata: \{name): *["']?([a-z][a-z\d.-]*)/gm;

/** Searches the text of both revisions, since a file may be ignored, broken, or read by no target. */
async function searchFiles(plan: Plan, rendered: readonly ComparedTarget[], quoted: () => QuotedText) {
  const declared: Json[] = [];
  const hinted: Json[] = [];
  const names = new Set<string>();
  const parsed = parsedFiles(plan, rendered);
  const seen = new Set<string | undefined>();
  for (const { tree, paths } of [plan.revisions.old, plan.revisions.new]) {
    // The directories of `diff` may lie in a tree of any size.
    const roots = plan.revisions.singleTarget === undefined ? [""] : paths;
    const files = roots.flatMap((root) =>
      tree.kind(root) === "file" ? root : tree.files(root).filter((path) => SEARCHED_FILE.test(path)),
    );
    const search = async (path: string) => {
      const text = await textOrNothing(tree, path);
      if (text.includes("apiVersion") && !path.endsWith("sonnet")) {
        for (const [, name = ""] of text.matchAll(OBJECT_NAME)) names.add(name);
        for (const directory of parentOf(path).split("/")) names.add(directory);
      }
      if (parsed.has(tree.contentId(path))) return;
      const found = (path.endsWith("sonnet") ? secretsOfJsonnet : secretsOfFile)(text, quoted);
      const sources = found.generatedFrom.flatMap((file) => resolveInTree(parentOf(path), file) ?? []);
      for (const document of found.declared) declared.push(document);
      for (const document of found.hinted) hinted.push(document);
      // The other side may have the same generator with other files.
      if (sources.length > 0) seen.delete(keyOf(path));
      for (const source of sources) declared.push(await textOrNothing(tree, source));
    };
    const keyOf = (path: string) => `${path}\0${tree.contentId(path)}`;
    const isNew = (path: string) => !path.includes("node_modules/") && !seen.has(keyOf(path)) && seen.add(keyOf(path));
    await Promise.all(files.filter(isNew).map(search));
  }
  return { declared, hinted, names };
}

/** The content of the plain files whose objects are all at hand. */
function parsedFiles({ targets, revisions }: Plan, rendered: readonly ComparedTarget[]): Set<string | undefined> {
  const byId = new Map(rendered.map((target) => [target.id, target]));
  const ids = targets.flatMap((target) =>
    (["old", "new"] as const).flatMap((side) => {
      const [planned, result] = [target[side], byId.get(target.id)?.[side]];
      if (planned?.type !== "manifests" || !result?.rendered || failuresOf(result).length > 0) return [];
      return planned.recipe.inputs.map((path) => revisions[side].tree.contentId(path));
    }),
  );
  return new Set(ids);
}

function textOrNothing(tree: FileTree, path: string): Promise<string> {
  return readText(tree, path).catch((error: unknown) => {
    if (error instanceof FileError) return "";
    throw error;
  });
}
