import { jsonEqual, objectsAt, stringAt } from "../../manifest/json.ts";
import { groupOf } from "../../manifest/object.ts";
import { contentOf, keyOfReference, type FluxObject, type Reference } from "./objects.ts";

type Find = (reference: Reference) => FluxObject | undefined;

/**
 * The objects that Flux objects refer to. One may be declared anywhere in the tree, also below what needs it, so a
 * catalog remembers its answers, and can tell afterwards whether it would now answer otherwise.
 */
export class Catalog {
  private readonly objects = new Map<string, FluxObject>();
  private readonly answers: { readonly reference: Reference; readonly found?: FluxObject }[] = [];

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

  /** What was asked for, and no target has declared so far. */
  missing(): Reference[] {
    const asked = this.answers.map(({ reference }) => reference);
    return asked.filter((reference) => !this.given(reference) && !this.objects.has(keyOfReference(reference)));
  }

  /** Whether every answer that it gave still holds, now that all objects are added. */
  isSettled(): boolean {
    return this.answers.every(({ reference, found }) => jsonEqual(contentOf(found), contentOf(this.lookUp(reference))));
  }

  /** The catalog for another pass. Until an object is added to it, it answers with the one that this pass found. */
  next(): Catalog {
    return new Catalog(this.given, this.fallback, this);
  }

  private lookUp(reference: Reference, earlier?: Catalog): FluxObject | undefined {
    const key = keyOfReference(reference);
    return this.given(reference) ?? this.objects.get(key) ?? earlier?.objects.get(key) ?? this.fallback(reference);
  }
}

/** An ArtifactGenerator is found under the names of the artifacts that it makes. */
function referencesTo(declared: FluxObject): Reference[] {
  const { kind, namespace, spec, manifest } = declared;
  const group = groupOf(manifest.object);
  if (group === "" || group === "apps" || group.endsWith(".toolkit.fluxcd.io")) return [declared];
  if (kind !== "ArtifactGenerator") return [];
  const names = objectsAt(spec, "artifacts").map((artifact) => stringAt(artifact, "name") ?? "");
  return names.map((name) => ({ kind: "ExternalArtifact", namespace, name }));
}
