import { cached } from "../../../manifest/collections.ts";
import { meaningOf, wordSet, wordsOf } from "../base/keys.ts";
import { hasUnit, isClusterUrl, isHarmless, isQuantity, looksLikeKey, looksLikePassword } from "./values.ts";

/**
 * How far a name marks its value as a secret.
 * - `certain`: whatever the value is.
 * - `unless-unit`, `unless-number`: unless it is a duration or a size, or any number.
 * - `if-key`, `if-password`: if it looks like a key or a password, or like a password.
 */
type Suspicion = "certain" | "unless-unit" | "unless-number" | "if-key" | "if-password" | "none";

const CREDENTIAL_WORD =
  /(?:pass(?:words?|wd|phrase|wort)|pwd|secrets?|tokens?|credentials?|(?:api|access|private)keys?)$|^(?:pass|pw|salt|pepper|creds|authorization|bearer)$/;
const MORE_CREDENTIALS =
  /^(?:(?:encryption|enc|aes|crypt|sign|signing|session|hash|hmac|jwt|cookie|client|account|shared|admin|ssh|tls|write|ingest|deploy|unseal)keys?|(?:bind|root|admin|db|user)pw|pswd?|pword|passwort|secretkeybase|mnemonic|pgpass|netrc|[rw][ow]community)$/;
/** These end in a word for a setting, but their values grant access. */
const CREDENTIAL_ENDING =
  /(?:\b(?:secret|root token) id|\bauthorization header|\b(?:auth|key|token) header value|\b(?:seed|recovery) phrase|\bsnmp community|\b(?:t?otp|mfa) seed|\b(?:hash|hmac) key|\bpass(?:word|wd) (?:user|role|host))$/;
const MAY_BE_KEY = wordSet("key keys hmac seed license licence community otp totp nonce login basicauth");
const COUNTING_WORDS = wordSet("max min num total maximum minimum per limit count length len size budget");
/** After a credential's word, these tell of how it is used. */
const SETTING_WORDS = wordSet(`len chars bytes bits rate burst bucket capacity budget threshold cost rounds iterations
  retries attempts window period leeway skew ms millis sec secs mins expires expire validity refresh renewal renew
  caching cache complexity history strength pattern regex suffix separator delimiter encoding field param parameter claim
  claims attribute label annotation env var variable filename folder volume template manager server service address addr
  domain controller operator webhooks injection injector sync reload check validation verification exchange review reset
  encoder hasher usage description help message title text hint prompt placeholder subject status state level alg init job targets
  schedule model encryption depth`);
/** These are a proxy's directives, and the names of Secrets and of their keys. */
const NO_CREDENTIAL =
  /\b(?:(?:proxy|fastcgi|uwsgi|scgi|grpc|memcached) pass(?: header)?|(?:tls|ssl|ca|certs?|certificate|config|values|from|credentials?) secret|(?:password|user|url|file) secret key|(?:remote|sharing|grouping|bucket|surrogate|time|date|log|tag|level|primary|election) key|(?:csrf|xsrf) cookie|(?:eos|bos|pad|unk|stop) token)$/;
/** These annotations name a Secret, or a path in Vault. */
const REFERRING_ANNOTATION = /(?:ingress|haproxy)[\w.-]*\/[\w-]+-secret$|\/agent-inject-secret-/;

const suspicions = new Map<string, Suspicion>();

function suspicionOf(name: string): Suspicion {
  return cached(suspicions, name, () => classify(name));
}

function classify(name: string): Suspicion {
  const words = wordsOf(name.slice(name.lastIndexOf("/") + 1));
  const [phrase, last] = [words.join(" "), words.at(-1) ?? ""];
  const meaning = meaningOf(name);
  const credentials = words.filter((word) => CREDENTIAL_WORD.test(word));
  const mentions = credentials.length > 0 || /\b(?:api|access|private) key\b/.test(phrase);
  if (REFERRING_ANNOTATION.test(name)) return "if-key";
  if (CREDENTIAL_ENDING.test(phrase) || MORE_CREDENTIALS.test(last)) return "certain";
  if (meaning === "checksum") {
    if (/checksum|sum$/i.test(name)) return "none";
    const rest = words.filter((word) => word !== "hash" && word !== "md").join("_");
    return rest && (mentions || last === "key") ? classify(rest) : "none";
  }
  if (meaning === "credential") {
    // `DB_PROXY_PASS` is a password, and nginx writes its directives in lower case.
    if (NO_CREDENTIAL.test(phrase) && !name.endsWith("PASS")) return "if-key";
    if (SETTING_WORDS.has(last)) return "if-key";
    // A password may be a number, but `TOKEN_QUOTA=5000` is no token.
    const counts =
      words.some((word) => COUNTING_WORDS.has(word)) || (credentials.join() === "token" && last !== "token");
    if (counts && !/pass|pwd|secret|key|pin/.test(last)) return "unless-number";
    return CREDENTIAL_WORD.test(last) || last === "key" ? "certain" : "unless-unit";
  }
  if (MAY_BE_KEY.has(last)) return "if-key";
  if (!mentions && !(words.includes("auth") && last === "header")) return "none";
  return meaning === "name" || meaning === "names" ? "if-password" : "if-key";
}

export function mayNameSecret(name: string): boolean {
  return suspicionOf(name) !== "none";
}

/** Whether the name alone says so, for all but a few values. */
export function namesSecret(name: string): boolean {
  return /^(?:certain|unless)/.test(suspicionOf(name));
}

/** Whether this value of a field, variable, flag or setting with this name is a secret. */
export function holdsSecret(name: string, value: string): boolean {
  const suspicion = suspicionOf(name);
  if (suspicion === "none" || isHarmless(value)) return false;
  switch (suspicion) {
    case "certain":
    case "unless-unit":
      return !isEndpoint(name, value) && (suspicion === "certain" || !hasUnit(value));
    case "unless-number":
      return !isQuantity(value);
    default:
      return looksLikePassword(value) || (suspicion === "if-key" && looksLikeKey(value));
  }
}

/** A proxy's target, or a webhook that only the cluster can reach. A password in it is found like that of any URL. */
function isEndpoint(name: string, value: string): boolean {
  if (/proxy.pass$/i.test(name)) return value.includes("://");
  return /hook.?(?:ur[li])?$/i.test(name) && (/^\d{2,5}$/.test(value) || isClusterUrl(value));
}

/** Whether a field inside a credential's map tells of the credential, as `encoding` does. */
export function namesSetting(name: string): boolean {
  return SETTING_WORDS.has(wordsOf(name).at(-1) ?? "") && !namesSecret(name);
}

const DATA_FILE = /^(.*?)\.(?:txt|json|ya?ml|env|ini|conf|cfg|properties|toml|xml|pem)$/;
const SCRIPT = /\.(?:sh|bash|py|rb|pl|js|mjs|ts|lua|php|sql|rego|html?|css|md|tmpl|tpl|j2|vcl)$/;

/** Whether a ConfigMap's value is a secret as a whole, going by its key, which may be the name of a file. */
export function isSecretFile(name: string, content: string): boolean {
  if (SCRIPT.test(name)) return false;
  const stem = DATA_FILE.exec(name)?.[1];
  if (stem === undefined) return name === "userlist" || holdsSecret(name, content);
  const last = wordsOf(stem).at(-1) ?? "";
  // The settings in a file such as `auth.conf` or `external-secrets.yaml` have names of their own.
  if (/^(?:secrets?|credentials|passwords|tokens)$/.test(stem)) return true;
  return /^(?:htpasswd|passwd|userlist)$/.test(last) || (!/[:=]/.test(content) && holdsSecret(stem, content));
}
