// Follows applicationset/controllers/applicationset_controller.go of argoproj/argo-cd v3.5.1.

import { keepIgnored, readIgnoreRules } from "../../../delivery/argocd/ignore.ts";
import { groupBy } from "../../../manifest/collections.ts";
import { digestOf } from "../../../manifest/digest.ts";
import { objectsAt, stringAt, stringsAt, valueAt, type JsonObject } from "../../../manifest/json.ts";
import { placeOf, type Manifest } from "../../../manifest/manifest.ts";
import { nameOf, type KubeObject } from "../../../manifest/object.ts";
import type { FieldPath } from "../../../manifest/path.ts";
import { code } from "../../../manifest/messages.ts";
import { fingerprintFiles } from "../../../source/tree.ts";
import type { Failure, Notice } from "../../contract.ts";
import { failureOf } from "../../failure.ts";
import { asUncertain } from "../../guesses.ts";
import { alsoReading, settingsReadsOf } from "../../reads.ts";
import { fixedRecipe } from "../../recipes.ts";
import type { TreeFile } from "../../texts.ts";
import { idOf, type DeclaredApp, type ArgoPlan, type ArgoContext } from "../declared.ts";
import { generate, templateOf } from "./generated.ts";
import type { GeneratorContext } from "./generators.ts";
import { probableInputs } from "./probable-inputs.ts";

/** What one generator gives. */
interface Outcome {
  readonly applications: readonly KubeObject[];
  readonly failures: readonly Failure[];
  readonly notices: readonly Notice[];
  /** The files that its rows come from. For one that fails, those that it would probably read. */
  readonly files: readonly TreeFile[];
}

/** An ApplicationSet renders to the Applications that it generates. */
export async function planApplicationSet(context: ArgoContext, declared: DeclaredApp): Promise<ArgoPlan> {
  const { manifest, controlCluster, namespace } = declared;
  const generators = objectsAt(manifest.object.spec, "generators");
  const outcomes = await Promise.all(generators.map((generator) => runGenerator(context, declared, generator)));
  const generated = outcomes.flatMap(({ applications }) => applications);
  const namesakes = [...groupBy(generated, nameOf)];
  const wanted = namesakes.flatMap(([, [first]]) => first ?? []);
  const objects = asUpdated(declared, wanted, context.previous?.generated.get(idOf(declared)));
  const failures = outcomes.flatMap((outcome) => outcome.failures);
  const notices = [
    ...outcomes.flatMap((outcome) => outcome.notices),
    ...namesakes.flatMap(([name, { length }]) => (length > 1 ? duplicateNotice(manifest, name) : [])),
  ];
  const manifests = objects.map((object) => ({ object, origin: originIn(manifest) }));
  const name = nameOf(manifest.object);
  const prune = !["create-only", "create-update"].includes(policyOf(manifest.object));
  const recipe = fixedRecipe({ manifests, failures, notices }, [
    objects,
    failures.map(({ fingerprint }) => fingerprint),
  ]);
  const files = outcomes.flatMap((outcome) => outcome.files);
  return {
    type: "argocd-applicationset",
    delivery: {
      tool: "argocd",
      kind: "ApplicationSet",
      name,
      cluster: controlCluster,
      namespace,
      apply: "client-side",
      prune,
    },
    recipe: alsoReading(recipe, settingsReadsOf(context.side, files)),
    owns: [],
    generated: wanted,
  };
}

async function runGenerator(
  { side, clusters }: ArgoContext,
  declared: DeclaredApp,
  generator: JsonObject,
): Promise<Outcome> {
  const { manifest } = declared;
  const { spec } = manifest.object;
  const assumptions = new Set<string>();
  const read: TreeFile[] = [];
  const context: GeneratorContext = {
    side,
    clusters,
    isGo: valueAt(spec, "goTemplate") === true,
    isStrict: stringsAt(spec, "goTemplateOptions").includes("missingkey=error"),
    assume: (message) => assumptions.add(message),
    recordRead: (file) => read.push(file),
  };
  try {
    const applications = await generate(context, declared, generator);
    const notices: Notice[] = [...assumptions].map((message) => ({
      code: "clusters-assumed",
      message,
      place: placeOf(manifest),
    }));
    return { applications, failures: [], notices, files: read };
  } catch (error) {
    const failure = failureOf(error, placeOf(manifest, ["spec", "generators"]));
    const template = templateOf(manifest.object, generator);
    const paths = probableInputs(side, generator, template.template);
    const fingerprint = digestOf(failure.message, generator, template, fingerprintFiles(side.tree, paths));
    return {
      applications: [],
      failures: [{ ...(assumptions.size > 0 ? asUncertain(failure) : failure), fingerprint }],
      notices: [],
      files: [...read, ...paths.map((path) => ({ tree: side.tree, path }))],
    };
  }
}

function policyOf(set: KubeObject): string {
  return stringAt(set.spec, "syncPolicy", "applicationsSync") ?? "sync";
}

/** What the set makes of the Applications that it wants. It may leave alone parts of those that it generated `before`. */
function asUpdated(
  declared: DeclaredApp,
  wanted: readonly KubeObject[],
  before: readonly KubeObject[] = [],
): readonly KubeObject[] {
  const existing = new Map(before.map((old) => [nameOf(old), old]));
  const set = declared.manifest.object;
  const updates = !["create-only", "create-delete"].includes(policyOf(set));
  const rules = readIgnoreRules(set.spec, "ignoreApplicationDifferences").map((rule) => ({ ...rule, kind: "*" }));
  return wanted.map((application) => {
    const name = nameOf(application);
    const old = existing.get(name) ?? application;
    return updates ? keepIgnored(rules, { groupKind: "Application", namespace: "", name }, old, application) : old;
  });
}

function duplicateNotice(set: Manifest, name: string): Notice {
  const message = `It generates ${code(name)} more than once, and only the first counts`;
  return { code: "duplicate-application", message, place: placeOf(set), isWarning: true };
}

function originIn({ origin }: Manifest): Manifest["origin"] {
  return origin && { file: origin.file, lineOf: (path: FieldPath) => origin.lineOf?.(["spec", "template", ...path]) };
}
