import { splitDocuments } from "../../../manifest/documents.ts";
import { FileError } from "../../../manifest/errors.ts";
import type { Json } from "../../../manifest/json.ts";
import type { Place } from "../../../manifest/manifest.ts";
import type { FieldPath } from "../../../manifest/path.ts";
import { parseDocument } from "../../../manifest/yaml.ts";

export interface Located {
  readonly value: Json;
  lineOf(path: FieldPath): number;
}

/** The documents of a text with their lines. There are none where it does not parse, which Helm reports. */
export function locate(text: string): Located[] {
  try {
    return splitDocuments(text).flatMap((document) => {
      const parsed = parseDocument(document, "", "kubectl");
      return parsed.value === null
        ? []
        : { value: parsed.value, lineOf: (path) => document.line + parsed.linesAbove(path) };
    });
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** The place of a line of a text that is the value of the key at `key`. A block of text starts on the line below. */
export function placeInBlock(key: Place | undefined, text: string, line: number | undefined): Place | undefined {
  if (key?.line === undefined || line === undefined) return key;
  return { file: key.file, line: text.includes("\n") ? key.line + line : key.line };
}

/** The first line of `next` that is not that of `old`, or its last when lines were only cut from the end. */
export function firstEditedLine(old: string, next: string): number {
  const [before, after] = [old.split("\n"), next.replace(/\n$/, "").split("\n")];
  return after.findIndex((line, index) => line !== before[index]) + 1 || after.length;
}
