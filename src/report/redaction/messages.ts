import type { Notice } from "../../render/contract.ts";
import { maskForId } from "./id-masker.ts";
import { createRedactor, type Redactor } from "./redactor.ts";

/** A notice's message, which may quote another program and so anything that the program was given. */
export function redactNotice({ message, sensitive }: Notice, redactor: Redactor): string {
  if (sensitive?.length) return createRedactor(sensitive).text(redactor.text(message));
  return maskMessage(message, (text, isName) => (isName ? redactor.name(text) : redactor.text(text)));
}

/** Today's wording, and the one that ids are made from, so that an id that has been accepted stays valid. */
const FIRST_WORDINGS: readonly (readonly [RegExp, string])[] = [
  [/Log in with (?=`helm repo add`)/, "It needs credentials: use "],
  [/\. Its certificate is not trusted\. .*?`SSL_CERT_FILE`/, ""],
  [/\. The source answered, so .*/, ""],
  [/The chart `.* is not in the registry \((.* HTTP 404)\)/, "$1"],
];

/** A redacted message in the form that its id is made from. */
export function messageForId(redacted: string): string {
  const message = FIRST_WORDINGS.reduce((text, [today, first]) => text.replace(today, first), redacted);
  return maskMessage(message, maskForId);
}

/** Secrets may hold backticks themselves, so the message is searched whole before it is split at the names. */
function maskMessage(message: string, mask: (text: string, isName: boolean) => string): string {
  return mask(message, true)
    .split(/(`[^`\s]+`)/)
    .map((part, index) => (index % 2 === 1 ? part : mask(part, false)))
    .join("");
}
