import { FileError } from "../../manifest/errors.ts";
import type { Json } from "../../manifest/json.ts";
import { parseYaml } from "../../manifest/yaml.ts";

const STRUCTURE = /^\s*[{[]\s*["{\w]|^[ \t-]*["']?[\w./-]+["']?:\s/m;

export function looksStructured(text: string): boolean {
  return text.includes(":") && STRUCTURE.test(text);
}

/** The YAML or JSON documents that a string holds, such as Argo CD's `helm.values`. */
export function embeddedDocuments(text: string): Json[] {
  if (!looksStructured(text)) return [];
  try {
    return parseYaml(text, "").filter((document) => typeof document === "object");
  } catch (error) {
    if (error instanceof FileError) return [];
    throw error;
  }
}

/** The bytes that base64 stands for, or undefined if Go would refuse it. */
export function decodeBase64(text: string): Buffer | undefined {
  const compact = text.replace(/[\r\n]/g, "");
  return compact.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(compact) ? Buffer.from(compact, "base64") : undefined;
}
