// Follows internal/decryptor/decryptor.go of fluxcd/kustomize-controller v1.9.4.

import { sha256 } from "../../manifest/digest.ts";
import { mapStrings, objectAt, stringAt } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { nameOf, type KubeObject } from "../../manifest/object.ts";
import { isCiphertext, variantPlaceholder } from "../../manifest/placeholder.ts";
import { dataOf } from "./objects.ts";

const ENCRYPTED_VALUE = "ENC[AES256_GCM,";
const NAME_HASH = /-([2456789bcdfghkmt]{10})$/;

export function isEncrypted({ object }: Manifest): boolean {
  return Boolean(stringAt(object, "sops", "mac"));
}

/** What decryption leaves, with ciphertext in the place of each value. Nothing is decrypted. */
export function asDecrypted(manifests: readonly Manifest[]): readonly Manifest[] {
  const renamed = new Map<string, string>();
  const stripped = manifests.map((manifest) => {
    const { sops: _sops, ...rest } = manifest.object;
    if (isEncrypted(manifest)) return { ...manifest, object: rest as KubeObject };
    const object = withEncryptedFiles(manifest.object);
    if (!object) return manifest;
    // Flux decrypts first, so the suffix of a generated name is a hash of the plain text. Ours is a hash of the
    // ciphertext, which may differ although the plain text does not.
    renamed.set(
      nameOf(object),
      nameOf(object).replace(NAME_HASH, (_, hash: string) => `-${variantPlaceholder("hash", hash)}`),
    );
    return { ...manifest, object };
  });
  if (renamed.size === 0) return stripped;
  const rename = (object: KubeObject) => mapStrings(object, (text) => renamed.get(text) ?? text) as KubeObject;
  return stripped.map((manifest) => ({ ...manifest, object: rename(manifest.object) }));
}

/** A Secret whose values are whole SOPS files, or the lines of one, as a generator makes it. Undefined for any other. */
function withEncryptedFiles(object: KubeObject): KubeObject | undefined {
  if (object.kind !== "Secret") return undefined;
  const plain = dataOf(object);
  const isHidden = (key: string) => plain.get(key)?.includes(ENCRYPTED_VALUE);
  const entries = Object.entries(objectAt(object, "data") ?? {});
  if (!entries.some(([key]) => isHidden(key))) return undefined;
  const hide = (text = "") => (isCiphertext(text) ? text : `ENC[${sha256(text)}]`);
  const data = entries
    .filter(([key]) => !key.startsWith("sops_"))
    .map(([key, value]) => [key, isHidden(key) ? hide(plain.get(key)) : value] as const);
  return { ...object, data: Object.fromEntries(data) };
}
