import { jsonEqual, objectsAt, stringAt, valueAt } from "../../manifest/json.ts";
import { groupOf } from "../../manifest/object.ts";
import { contentOf, keyOfReference, UNKNOWN_KEYS, type FluxObject, type Reference } from "./objects.ts";

type Find = (reference: Reference) => FluxObject | undefined;

/**
 * The objects that Flux objects refer to. One may be declared anywhere in the tree, also below what needs it, so a
 * catalog remembers its answers, and can tell afterwards whether it would now answer otherwise.
 */
export class Catalog {
  private readonly objects = new Map<string, FluxObject>();
  private readonly answers: { readonly reference: Reference; readonly found?: FluxObject }[] = [];
  private readonly lists: { readonly kind: string; readonly namespace: string; readonly found: FluxObject[] }[] = [];

  /** An object is looked for in `given`, then among those added, then in the last pass's catalog, then in `fallback`. */
  constructor(
    private readonly given: Find,
    private readonly fallback: Find,
    private readonly earlier?: Catalog,
  ) {}

  add(declared: FluxObject): void {
    for (const key of referencesTo(declared).map(keyOfReference))
      if (!this.objects.has(key)) this.objects.set(key, declared);
  }

  /** Looks an object up, and records the answer for `missing` and `isSettled`. */
  ask(reference: Reference): FluxObject | undefined {
    const found = this.lookUp(reference, this.earlier);
    this.answers.push({ reference, found });
    return found;
  }

  /** All that targets declare of one kind in a namespace. The answer is recorded too. */
  list(kind: string, namespace: string): FluxObject[] {
    const found = this.within(kind, namespace, this.earlier);
    this.lists.push({ kind, namespace, found });
    return found;
  }

  /** What was asked for, and no target has declared so far. */
  missing(): Reference[] {
    const asked = this.answers.map(({ reference }) => reference);
    return asked.filter((reference) => !this.given(reference) && !this.objects.has(keyOfReference(reference)));
  }

  /** Whether every answer that it gave still holds, now that all objects are added. */
  isSettled(): boolean {
    const byName = (all: FluxObject[]) => Object.fromEntries(all.map(({ name, manifest }) => [name, manifest.object]));
    return (
      this.answers.every(({ reference, found }) => jsonEqual(contentOf(found), contentOf(this.lookUp(reference)))) &&
      this.lists.every(({ kind, namespace, found }) => jsonEqual(byName(found), byName(this.within(kind, namespace))))
    );
  }

  /** The catalog for another pass. Until an object is added to it, it answers with the one that this pass found. */
  next(): Catalog {
    return new Catalog(this.given, this.fallback, this);
  }

  private within(kind: string, namespace: string, earlier?: Catalog): FluxObject[] {
    const all = new Map([...(earlier?.objects ?? []), ...this.objects]);
    return [...all.values()].filter((object) => object.kind === kind && object.namespace === namespace);
  }

  private lookUp(reference: Reference, earlier?: Catalog): FluxObject | undefined {
    const key = keyOfReference(reference);
    return this.given(reference) ?? this.objects.get(key) ?? earlier?.objects.get(key) ?? this.fallback(reference);
  }
}

/** An ArtifactGenerator is found under the names of the artifacts that it makes, unless directories decide those. */
function referencesTo(declared: FluxObject): Reference[] {
  const { kind, namespace, spec, manifest } = declared;
  const group = groupOf(manifest.object);
  // Such a copy may set any variable or value, as its missing source would.
  if (valueAt(manifest.object, kind === "Secret" ? "stringData" : "data", UNKNOWN_KEYS) !== undefined) return [];
  if (/^(?:|apps|.+\.toolkit\.fluxcd\.io|fluxcd\.controlplane\.io)$/.test(group)) return [declared];
  if (kind !== "ArtifactGenerator") return [];
  if (stringAt(spec, "pathPattern")) return [declared];
  const names = objectsAt(spec, "artifacts").map((artifact) => stringAt(artifact, "name") ?? "");
  return names.map((name) => ({ kind: "ExternalArtifact", namespace, name }));
}
