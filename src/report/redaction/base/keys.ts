import { cached } from "../../../manifest/collections.ts";

/**
 * What a field, variable or flag holds, going by its name alone.
 * - `credential`: a password, token or key.
 * - `credentials`: a group of them, such as `secrets`. As a single string it is a list of names.
 * - `checksum`: a hash, perhaps of a secret.
 * - `name`: a name or a setting that Kubernetes interprets.
 * - `names`: the same, and so is everything inside it.
 * - `setting`: something about a credential that is not the credential: its length, lifetime or issuer.
 */
type KeyMeaning = "credential" | "credentials" | "checksum" | "name" | "names" | "setting" | "unknown";

export const wordSet = (words: string) => new Set(words.split(/\s+/));

const CREDENTIAL =
  /(?:pass(?:words?|wd|phrase|code)|pwd|(?<!by|com|sur)pass|secret|token|credentials?|(?:api|access|secret|private|license|auth|app|master)keys?)$|^(?:pw|psk|creds|salt|pepper|dsn|jwt|bearer|htpasswd|dockerconfigjson|dockercfg|kubeconfig)$/;
/** These words mean a credential only at the end of a name, so `AUTH_PROVIDER` and `COOKIE_NAME` are not masked. */
const LAST_WORD_CREDENTIALS = wordSet("auth authorization cookie pin pat sig signature webhook");
/** These names look like those of settings, but their values grant access. */
const CREDENTIAL_ENDINGS = /\b(?:access key id|(?:web ?hook|slack api|ping|heartbeat) ur[li])$/;
/** These words mark a quantity, as in a language model's `max_tokens`. */
const COUNTING_WORDS = wordSet("max min num total");
const NAME_WORDS = wordSet(`name names namespace namespaces kind kinds version versions image tag digest type policy
  protocol path class mode modes operator effect revision commit group scheme medium repository registry chart container
  port reload configmaps strategy account file dir directory`);
const NAMES_WORDS = wordSet("labels selector selectors ref refs affinity");
const SETTING_WORDS = wordSet(`enabled enable disabled create optional required length size ttl seconds minutes hours
  days duration timeout interval lifetime expiry expiration age count limit limits url uri endpoint host issuer audience
  provider method algorithm format header prefix id user username role store backend engine source location mount
  region arn rotation scope scopes annotations from yaml yml tpl`);
/** With one of these words, `key` or `secret` only names a credential, as in `existingSecret`. */
const REFERRING_WORDS = wordSet("existing pull external");
const PLAIN_KEY_KINDS = wordSet(`topology label routing partition sort cache public pub idempotency foreign group taint
  annotation password username user token config map value values node selector shard lock message object metric host`);
const KEY_KINDS = wordSet("api license licence access encryption signing private master secret app tls ssh client");
const QUALIFIERS = wordSet("value data string plain plaintext raw base b hex pem json old new previous");

const meanings = new Map<string, KeyMeaning>();

export function meaningOf(key: string): KeyMeaning {
  return cached(meanings, key, () => classify(key));
}

/** Whether a bare `key` inside this field is a credential, as in `api: { key: … }`. */
export function ownsKey(parentKey: string): boolean {
  return KEY_KINDS.has(wordsOf(parentKey).at(-1) ?? "");
}

function classify(key: string): KeyMeaning {
  if (/checksum|(?:^|[^a-z])(?:sha\d*sum|hash|md5)(?![a-z])|Hash$/i.test(key) && !/passw/i.test(key)) return "checksum";
  // The prefix of a label or annotation says whose it is, not what it holds.
  const words = wordsOf(key.slice(key.lastIndexOf("/") + 1));
  while (words.length > 1 && QUALIFIERS.has(words.at(-1) ?? "")) words.pop();
  const last = words.at(-1) ?? "";
  if (CREDENTIAL_ENDINGS.test(words.join(" "))) return "credential";
  if (last === "tokens" && words.some((word) => COUNTING_WORDS.has(word))) return "setting";
  if (NAMES_WORDS.has(last)) return "names";
  if (NAME_WORDS.has(last)) return "name";
  if (SETTING_WORDS.has(last)) return "setting";
  const refers = words.some((word) => REFERRING_WORDS.has(word)) && words.some((word) => /^secrets?$/.test(word));
  if (refers) return "names";
  if (last === "key") return words.length === 1 || PLAIN_KEY_KINDS.has(words.at(-2) ?? "") ? "name" : "credential";
  if (last === "secrets" || last === "tokens" || (last === "keys" && ownsKey(words.at(-2) ?? ""))) return "credentials";
  const holdsKey = words.some((word, index) => word === "key" && KEY_KINDS.has(words[index - 1] ?? ""));
  if (holdsKey || words.some((word) => CREDENTIAL.test(word))) return "credential";
  return LAST_WORD_CREDENTIALS.has(last) ? "credential" : "unknown";
}

/** `auth` and `webhook` are credentials as a string, but as an object they are a section with ordinary settings. */
export function isSection(key: string): boolean {
  return LAST_WORD_CREDENTIALS.has(wordsOf(key).at(-1) ?? "");
}

export function wordsOf(key: string): string[] {
  return (key.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());
}

const SWITCH = /^(?:true|false|yes|no|on|off|null|none|enabled|disabled|[01~])?$/i;
const REFERENCE =
  /^(?:\$\(\w+\)|\$\{\w+\}|\$[A-Z_]+|\{\{[^"{}]*\}\}|\/(?:etc|var|run|mnt|opt|tmp|vault|secrets?)\/[\w./-]+)$/;

/** Values that give nothing away even under a credential's name: a switch, a variable or a file that holds it. */
export function isSwitchOrReference(value: string): boolean {
  return SWITCH.test(value) || REFERENCE.test(value);
}
