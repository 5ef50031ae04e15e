import { listAt, stringAt, type Json } from "../../../manifest/json.ts";
import type { Span } from "../spans.ts";
import { isHarmless } from "./values.ts";

/**
 * Where programs take a password that no flag names as one. Each pattern matches the words from the program's name up
 * to the secret, which runs to the end of its word. Here a space parts words, and `…` stands for any number of them.
 */
const COMMANDS = [
  String.raw`(?:mysql|mariadb)[\w-]* …-p(?=[^ ])`,
  String.raw`(?:redis|valkey|keydb)-(?:cli|benchmark) …(?:-a|AUTH|auth) `,
  String.raw`(?:redis|valkey|keydb)-[\w-]+ …(?:--)?(?:requirepass|masterauth|primaryauth) `,
  String.raw`(?:curl|wget|etcdctl|http|https) …(?:-[a-zA-Z]{0,6}[uU] ?|-a |--(?:proxy-)?user[ =])[^ :]*:(?!//)`,
  String.raw`(?:mongo\w*|cqlsh|sshpass|rabbitmqadmin|cypher-shell|couchbase-cli|kcadm\.sh) …-p `,
  String.raw`sshpass -p(?=[^ ])`,
  String.raw`(?:docker|podman|buildah|helm|skopeo|crane|oras|az|oc|cf) …login …-p `,
  String.raw`(?:sqlcmd|bcp|mosquitto_\w+|zip|unzip|ipmitool) …-P `,
  String.raw`ldap\w+ …-w `,
  String.raw`(?:smbclient|net) …-U ?[^ %]+%`,
  String.raw`(?:htpasswd (?:-\w+ )*-\w*n\w* (?:-\w+ |\d+ )*|(?:htpasswd|mosquitto_passwd) (?:-[^n ]+ |\d+ )+[^ -][^ ]* )[^ -][^ ]* `,
  String.raw`rabbitmqctl …(?:add_user|change_password|authenticate_user) [^ ]+ `,
  String.raw`mc …(?:alias set|host add) [^ ]+ [^ ]+ [^ ]+ `,
  String.raw`mc …admin user add [^ ]+ [^ ]+ `,
  String.raw`(?:vault|bao) (?:login|operator unseal) (?![^ ]*=|-)`,
  String.raw`openssl …(?:-k |pass:)`,
  String.raw`(?:kubectl|oc) …create secret …--from-literal[ =][^ =]+=`,
];

const PROGRAM =
  /\b(?:mysql|mariadb|redis|valkey|keydb|curl|wget|etcdctl|https?(?![:\w])|mongo|cqlsh|sshpass|rabbitmq|cypher-shell|couchbase-cli|kcadm|login|sqlcmd|bcp|mosquitto_|(?:un)?zip|ipmitool|ldap|smbclient|net\b|htpasswd|mc\b|vault|bao\b|openssl|kubectl|oc\b)/;
/** Each is tried at the start of every word, and looks back, so that one command may give several secrets. */
const BEFORE_SECRET = COMMANDS.map(
  (command) => new RegExp(`(?<=(?:^|[ /(\`])${command.replaceAll("…", "(?:[^ ]* ){0,40}?")})(?=[^ ])`, "g"),
);
const MOST_WORDS = 100;

/** Maps the position of each word that holds a secret to where in the word it starts. */
function secretWords(words: readonly string[]): Map<number, number> | undefined {
  // What a word holds after its first characters says nothing of where a secret starts.
  const heads = words.slice(0, MOST_WORDS).map((word) => word.slice(0, 100).replace(/\s/g, "_"));
  const line = heads.join(" ");
  if (!PROGRAM.test(line)) return undefined;
  const found = new Map<number, number>();
  for (const pattern of BEFORE_SECRET)
    for (const { index } of line.matchAll(pattern)) {
      const position = line.slice(0, index).split(" ").length - 1;
      const start = index - line.lastIndexOf(" ", index - 1) - 1;
      const secret = words[position]?.slice(start) ?? "";
      if (!found.has(position) && !isHarmless(secret) && !/^--?[a-z][a-z-]*(?:=|$)/.test(secret))
        found.set(position, start);
    }
  return found;
}

/** A container's `args` follow its `command`, or else the program that its image is named after. */
export function secretArguments(list: readonly Json[], key: string, parent: Json | undefined) {
  if (!list.every((item) => typeof item === "string" || typeof item === "number")) return undefined;
  const command = key === "args" ? listAt(parent, "command").filter((word) => typeof word === "string") : [];
  const program = key === "args" ? /([^/:@]+)(?:[:@][^/]*)?$/.exec(stringAt(parent, "image") ?? "")?.[1] : undefined;
  const before = command.length > 0 || program === undefined ? command : [program];
  const found = secretWords([...before, ...list.map(String)]);
  return found && new Map([...found].map(([position, start]) => [position - before.length, start]));
}

/** A word, or what ends a command. A quote that is not closed on its line is an ordinary character. */
const SHELL_WORD = /\\\r?\n|([\n;|&]+)|(?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s;|&\\])+/g;

/** The same in the commands of a script. */
export function commandSpans(text: string): Span[] {
  if (!PROGRAM.test(text)) return [];
  const spans: Span[] = [];
  let words: { text: string; start: number }[] = [];
  const endCommand = () => {
    const found = words.length > 1 ? secretWords(words.map((word) => word.text.replace(/["']/g, ""))) : undefined;
    for (const [position, start] of found ?? []) {
      const word = words[position];
      if (word) spans.push(shifted(secretOfWord(word.text, start), word.start));
    }
    words = [];
  };
  for (const { 0: word, 1: ending, index } of text.matchAll(SHELL_WORD)) {
    if (ending) endCommand();
    else if (!/^\\\r?\n$/.test(word)) words.push({ text: word, start: index });
    // `sh -c "mysql -p…"` has a command inside a word.
    if (/^(["']).* .*\1$/.test(word))
      for (const span of commandSpans(word.slice(1, -1))) spans.push(shifted(span, index + 1));
  }
  endCommand();
  return spans;
}

/** `start` counts the characters that are not quotes. The quotes around the secret stay. */
function secretOfWord(word: string, start: number): Span {
  const before = new RegExp(`^(?:["']*[^"']){${start}}["']*`).exec(word)?.[0] ?? "";
  return { start: before.length, end: word.replace(/["']\)?$/, "").length };
}

function shifted({ start, end }: Span, by: number): Span {
  return { start: start + by, end: end + by };
}
