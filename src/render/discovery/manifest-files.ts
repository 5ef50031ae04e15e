import { hasManifestExtension, mayHoldManifests } from "../manifests/detect.ts";
import type { Side } from "../side.ts";
import { peekTexts } from "../texts.ts";

export interface ManifestFiles {
  readonly files: readonly string[];
  /** Those of `files` that must be manifests, whatever they look like. */
  readonly expected?: readonly string[];
}

/** The files that hold Kubernetes objects, or cannot be read, or were manifests on the old side. Nothing is parsed. */
export async function manifestFilesAmong(
  side: Side,
  paths: readonly string[],
  oldManifests: ReadonlySet<string> | undefined,
): Promise<Required<ManifestFiles>> {
  const candidates = paths.filter(hasManifestExtension);
  const texts = await peekTexts(side, side.tree, candidates);
  const files: string[] = [];
  const expected: string[] = [];
  for (const [index, path] of candidates.entries()) {
    const text = texts[index];
    if (text === undefined || mayHoldManifests(text)) {
      files.push(path);
    } else if (oldManifests?.has(path)) {
      // It may be damaged beyond recognition, and its objects must not pass for deleted.
      files.push(path);
      expected.push(path);
    }
  }
  return { files, expected };
}

/** The files that were taken for manifests by their content. */
export function recognisedFiles({ files, expected }: ManifestFiles): string[] {
  const unchecked = new Set(expected);
  return files.filter((file) => !unchecked.has(file));
}
