// Follows pkg/state/state.go of helmfile/helmfile v1.5.2.

import { isObject, objectAt, objectsAt, stringsAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { toYaml } from "../../manifest/yaml.ts";
import type { Templates } from "./template.ts";

const words = (text: string) => new Set(text.split(/\s+/));

/** Settings that change how or when a release is applied, and not what. */
const NO_EFFECT = words(`verify verifyTemplate keyring wait waitTemplate waitRetries waitForJobs timeout force atomic
  rollbackOnFailure cleanupOnFail historyMax createNamespace skipCRDs skipDeps skipRefresh cascade needs
  description diffArgs suppressDiff suppressOutputLineRegex disableAutoDetectedKubeVersionForDiff disableValidation
  disableValidationOnInstall disableOpenAPIValidation insecureSkipTLSVerify deleteWait deleteTimeout syncReleaseLabels
  updateStrategy unitTests trackMode trackTimeout trackLogs trackKinds skipKinds trackResources
  trackFailOnError trackFailedLogs helmStuckGrace kubedogQPS kubedogBurst missingFileHandlerConfig forceGoGetter
  postRendererArgs serverSide helmBinary kustomizeBinary llm tillerless tillerNamespace`);

/** Only the fields below reach helmfile. In these, it opens, fetches and runs nothing while it builds. */
const SWITCHES = words("installed devel plainHttp skipSchemaValidation reuseValues takeOwnership forceConflicts");
const TEXTS = words(
  "kubeContext kubeVersion apiVersions condition inherit missingFileHandler valuesPathPrefix set setString env",
);
const TEMPLATED = words("name namespace chart version labels installedTemplate setTemplate");
const VALUES = words("values valuesTemplate secrets");
const STATE_TEXTS = words("namespace kubeContext kubeVersion apiVersions defaultInherit missingFileHandler");
/** The loader reads the files that these name. */
const STATE_PATHS = words("bases helmfiles environments values lockFilePath");
const ENVIRONMENT = words("values secrets kubeContext missingFileHandler mergeStrategy");

/** A list that helmfile inherits like any other, and never acts on. It carries what was left out of a release. */
const CARRIER = "suppressOutputLineRegex";
/** Marks inline values that go through helmfile as text. */
export const INLINE = "rollcall-inline:";

/** A document, read twice, since `version: 1.10` is text and the same in `values` is a number. */
export interface StateDocument {
  readonly typed: JsonObject;
  readonly text: JsonObject;
}

/** A field that helmfile is not given, and that may change what is deployed. */
export type LeftOut = [key: string, value: Json];

/** The part of a document that names no file for helmfile to open. What else counts is added to `leftOut`. */
export async function safeFields(document: StateDocument, templates: Templates, leftOut: LeftOut[]) {
  const safe: JsonObject = {};
  const spec = (...keys: (string | number)[]) => ({
    typed: objectAt(document.typed, ...keys) ?? {},
    text: objectAt(document.text, ...keys) ?? {},
  });
  for (const [key, value = null] of Object.entries(document.text)) {
    if (value === null || NO_EFFECT.has(key) || STATE_PATHS.has(key)) continue;
    if (STATE_TEXTS.has(key)) safe[key] = value;
    else if (key === "commonLabels") safe[key] = await guarded(value, templates);
    else if (key === "helmDefaults") safe[key] = safeDefaults(spec(key), leftOut);
    else if (key === "repositories") safe[key] = objectsAt(document.typed, key).map(safeRepository);
    else if (key === "releases")
      safe[key] = Array.isArray(value)
        ? await inOrder(value.keys(), (at) => safeRelease(spec(key, at), templates))
        : "";
    else if (key === "templates")
      safe[key] = Object.fromEntries(
        await inOrder(Object.keys(objectAt(value) ?? {}), async (name) => [
          name,
          await safeRelease(spec(key, name), templates),
        ]),
      );
    else if (isSet(document.typed[key])) leftOut.push([key, value]);
  }
  return safe;
}

/** The fields of an environment that the loader does not act on, as those of a later helmfile. */
export function leftOutOfEnvironment(spec: JsonObject): LeftOut[] {
  return Object.entries(spec).flatMap(([key, value = null]): LeftOut[] =>
    ENVIRONMENT.has(key) || NO_EFFECT.has(key) || !isSet(value) ? [] : [[key, value]],
  );
}

function safeRepository(repository: JsonObject): JsonObject {
  const { name = "", url = "", oci = false, plainHttp = false } = repository;
  return { name, url, oci, plainHttp };
}

function safeDefaults({ typed }: StateDocument, leftOut: LeftOut[]): JsonObject {
  const entries = Object.entries(typed).filter(([key, value]) => !NO_EFFECT.has(key) && isSet(value));
  const isKept = ([key]: [string, unknown]) => key === "kubeContext" || SWITCHES.has(key);
  for (const [key, value = null] of entries)
    if (!isKept([key, value]) && !isHarmless(key, value)) leftOut.push([key, value]);
  return Object.fromEntries(entries.filter(isKept));
}

function isHarmless(key: string, value: Json): boolean {
  const changesOutput =
    /--(?:set|values|post-renderer|re(?:use|set)-|recreate|no-hooks|take-ownership|force-conflicts|version|namespace|enable-dns)|(?:^|\s)-[fn]\b/;
  return /^(?:args|syncArgs|templateArgs)$/.test(key) && !changesOutput.test(stringsAt(value).join(" "));
}

async function safeRelease({ typed, text }: StateDocument, templates: Templates): Promise<JsonObject> {
  const safe: JsonObject = {};
  const leftOut: LeftOut[] = [];
  for (const [key, value = null] of Object.entries(text)) {
    if (value === null || NO_EFFECT.has(key)) continue;
    if (SWITCHES.has(key)) safe[key] = typed[key];
    else if (TEXTS.has(key)) safe[key] = value;
    else if (TEMPLATED.has(key)) safe[key] = await guarded(value, templates, key);
    else if (VALUES.has(key))
      safe[key] = await inOrder([typed[key] ?? []].flat(), async (entry) => {
        if (typeof entry === "string") return templates.guard(entry);
        // helmfile runs such a map as one template, so it has to be guarded as one.
        return key === "valuesTemplate" ? INLINE + (await templates.guard(toYaml(entry))) : entry;
      });
    else if (isSet(typed[key])) leftOut.push([key, value]);
  }
  return { ...safe, [CARRIER]: leftOut.map((field) => JSON.stringify(field)) };
}

/** What was left out of a release that helmfile has printed, and of the templates that it inherits. */
export function leftOutOf(release: JsonObject): LeftOut[] {
  return stringsAt(release, CARRIER).map((field) => JSON.parse(field) as LeftOut);
}

function isSet(value: Json | undefined): boolean {
  return typeof value === "object" ? Object.keys(value ?? {}).length > 0 : Boolean(value);
}

async function guarded(value: Json, templates: Templates, field?: string): Promise<Json> {
  if (typeof value === "string") return templates.guard(value, field);
  if (Array.isArray(value)) return inOrder(value, (item) => guarded(item, templates));
  if (!isObject(value)) return value;
  const guardEntry = async (key: string) => [key, await guarded(valueAt(value, key) ?? null, templates)] as const;
  return Object.fromEntries(await inOrder(Object.keys(value), guardEntry));
}

async function inOrder<T, R>(items: Iterable<T>, map: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  for (const item of items) results.push(await map(item));
  return results;
}
