import { splitDocuments } from "../../../manifest/documents.ts";
import { FileError } from "../../../manifest/errors.ts";
import type { Json } from "../../../manifest/json.ts";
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
