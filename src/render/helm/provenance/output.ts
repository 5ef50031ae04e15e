import type { Sided } from "../../../apiserver/contract.ts";
import { diffFields, type FieldChange } from "../../../manifest/diff.ts";
import type { Manifest } from "../../../manifest/manifest.ts";
import { groupKindOf, nameOf, namespaceOf, type KubeObject } from "../../../manifest/object.ts";

/** What Helm rendered, by `outputKeyOf`. */
export type Output = ReadonlyMap<string, KubeObject>;

export function outputKeyOf(object: KubeObject): string {
  return `${groupKindOf(object)}/${namespaceOf(object) ?? ""}/${nameOf(object)}`;
}

export function outputOf(manifests: readonly Manifest[]): Output {
  return new Map(manifests.map(({ object }) => [outputKeyOf(object), object]));
}

/** A field of the object with this key. The path is empty for an object that comes or goes. */
export interface OutputChange extends FieldChange {
  readonly key: string;
}

export function changesBetween({ old, new: next }: Sided<Output>): OutputChange[] {
  return [...new Set([...next.keys(), ...old.keys()])].flatMap((key) =>
    diffFields(old.get(key), next.get(key)).map((change) => ({ ...change, key })),
  );
}
