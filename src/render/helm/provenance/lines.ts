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

/**
 * The place of a line of the text that is a field's value. `placeBelow` takes a path from that field. A block starts
 * below its key, and has a line for each of the text's. A quoted `"a\nb"` has them all on the line of its key.
 */
export function placeInText(
  placeBelow: (path: FieldPath) => Place | undefined,
  line: number | undefined,
): Place | undefined {
  const [key, start] = [placeBelow([]), placeBelow([0])];
  if (key?.line === undefined || start?.line === undefined || line === undefined) return key;
  return start.file === key.file && start.line > key.line ? { file: key.file, line: start.line + line - 1 } : key;
}

/** The first line of `next` that is not that of `old`, or its last when lines were only cut from the end. */
export function firstEditedLine(old: string, next: string): number {
  const [before, after] = [old.split("\n"), next.replace(/\n$/, "").split("\n")];
  return after.findIndex((line, index) => line !== before[index]) + 1 || after.length;
}
