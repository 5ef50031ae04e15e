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
import { fixedRecipe } from "../../recipes.ts";
import type { Side } from "../../side.ts";
import { idOf, type Declared, type Plan, type Setting } from "../declared.ts";
import { memoryOf } from "../memory.ts";
import { generate, templateOf } from "./generated.ts";
import type { Generating } from "./generators.ts";
import { probableInputs } from "./probable-inputs.ts";

/** What one generator gives. */
interface Outcome {
  readonly applications: readonly KubeObject[];
  readonly failures: readonly Failure[];
  readonly notices: readonly Notice[];
}

/** An ApplicationSet renders to the Applications that it generates. */
export async function planApplicationSet(setting: Setting, declared: Declared): Promise<Plan> {
  const { manifest, home, namespace } = declared;
  const generators = objectsAt(manifest.object.spec, "generators");
  const outcomes = await Promise.all(generators.map((generator) => runGenerator(setting, declared, generator)));
  const generated = outcomes.flatMap(({ applications }) => applications);
  const namesakes = [...groupBy(generated, nameOf)];
  const wanted = namesakes.flatMap(([, [first]]) => first ?? []);
  const objects = asUpdated(setting.side, declared, wanted);
  const failures = outcomes.flatMap((outcome) => outcome.failures);
  const notices = [
    ...outcomes.flatMap((outcome) => outcome.notices),
    ...namesakes.flatMap(([name, { length }]) => (length > 1 ? duplicateNotice(manifest, name) : [])),
  ];
  const manifests = objects.map((object) => ({ object, origin: originIn(manifest) }));
  const name = nameOf(manifest.object);
  const prune = !["create-only", "create-update"].includes(policyOf(manifest.object));
  return {
    type: "argocd-applicationset",
    delivery: { tool: "argocd", kind: "ApplicationSet", name, cluster: home, namespace, apply: "client-side", prune },
    recipe: fixedRecipe({ manifests, failures, notices }, [objects, failures.map(({ fingerprint }) => fingerprint)]),
    owns: [],
  };
}

async function runGenerator({ side, clusters }: Setting, declared: Declared, generator: JsonObject): Promise<Outcome> {
  const { manifest } = declared;
  const { spec } = manifest.object;
  const assumptions = new Set<string>();
  const context: Generating = {
    side,
    clusters,
    isGo: valueAt(spec, "goTemplate") === true,
    isStrict: stringsAt(spec, "goTemplateOptions").includes("missingkey=error"),
    assume: (message) => assumptions.add(message),
  };
  try {
    const applications = await generate(context, declared, generator);
    const notices = [...assumptions].map((message) => ({
      code: "clusters-assumed",
      message,
      place: placeOf(manifest),
    }));
    return { applications, failures: [], notices };
  } catch (error) {
    const failure = failureOf(error, placeOf(manifest, ["spec", "generators"]));
    const kind = failure.kind === "broken" && assumptions.size > 0 ? "uncertain" : failure.kind;
    const template = templateOf(manifest.object, generator);
    const files = fingerprintFiles(side.tree, probableInputs(side, generator, template.template));
    const fingerprint = digestOf(failure.message, generator, template, files);
    return { applications: [], failures: [{ ...failure, kind, fingerprint }], notices: [] };
  }
}

function policyOf(set: KubeObject): string {
  return stringAt(set.spec, "syncPolicy", "applicationsSync") ?? "sync";
}

/** What the set makes of those Applications that exist already. */
function asUpdated(side: Side, declared: Declared, wanted: readonly KubeObject[]): readonly KubeObject[] {
  const { generated } = memoryOf(side);
  if (side.name === "old") generated.set(idOf(declared), wanted);
  const existing = new Map(generated.get(idOf(declared))?.map((old) => [nameOf(old), old]));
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
