import { listAt, stringAt, type Json } from "../../../manifest/json.ts";
import type { Span } from "../spans.ts";
import { isHarmless } from "./values.ts";

/**
 * Where programs take a password that no flag names as one. Each pair of patterns matches the program's name, and the
 * words from there up to the secret, which runs to the end of its word. `…` stands for any number of words.
 */
const COMMANDS: readonly (readonly [programs: string, beforeSecret: string])[] = [
  [String.raw`(?:mysql|mariadb)[\w-]*|7z[ar]?`, "…-p"],
  ["mysqladmin|mariadb-admin|grafana|grafana-cli", "…(?:reset-admin-)?password "],
  ["(?:redis|valkey|keydb)-(?:cli|benchmark)", "…(?:-a|AUTH|auth) "],
  [String.raw`(?:redis|valkey|keydb)-[\w-]+`, "…(?:--)?(?:requirepass|masterauth|primaryauth) "],
  ["curl|wget|etcdctl|https?", "…(?:-[a-zA-Z]{0,6}[uU] ?|-a |--(?:proxy-)?user[ =])[^ :]*:(?!//)"],
  // Some APIs take their key as the user, with no password.
  ["curl", "…(?:-u|--user) (?=[^ :]{8,}:(?: |$))"],
  [String.raw`mongo\w*|cqlsh|sshpass|rabbitmqadmin|cypher-shell|couchbase-cli|kcadm\.sh`, "…-p "],
  [String.raw`mongo\w*`, "…-p"],
  ["sshpass", "-p"],
  ["docker|podman|buildah|helm|skopeo|crane|oras|az|oc|cf", "…login …-p "],
  [String.raw`sqlcmd|bcp|mosquitto_\w+|zip|unzip|ipmitool`, "…-P ?"],
  [String.raw`ldap\w+`, "…-w ?"],
  ["smbclient|net", "…-U ?[^ %]+%"],
  ["lftp", "…-u [^ ,]+,"],
  ["sqlplus|expdp|impdp", String.raw`(?:-\w+ )*\w+/`],
  ["snmp(?:bulk)?(?:get|walk|set|trap)", "…-[cAX] "],
  ["ssh-keygen", "…-[NP] "],
  ["influx", "…-t "],
  ["consul", "…-encrypt[ =]"],
  ["htpasswd", String.raw`(?:-\w+ )*-\w*n\w* (?:-\w+ |\d+ )*[^ -][^ ]* `],
  ["htpasswd|mosquitto_passwd", String.raw`(?:-[^n ]+ |\d+ )+[^ -][^ ]* [^ -][^ ]* `],
  ["rabbitmqctl", "…(?:add_user|change_password|authenticate_user) [^ ]+ "],
  ["mc", "…(?:alias set|host add) [^ ]+ [^ ]+ [^ ]+ "],
  ["mc", "…admin user add [^ ]+ [^ ]+ "],
  ["vault|bao", "(?:login|operator unseal) (?![^ ]*=|-)"],
  ["openssl", "…(?:-k |pass:)"],
  ["kubectl|oc", "…create secret …--from-literal[ =][^ =]+="],
];

const PROGRAM = new RegExp(String.raw`\b(?:${COMMANDS.map(([programs]) => programs).join("|")})["']?\s`);
/** Each looks back from where a secret may start, so that one command may give several. */
const BEFORE_SECRET = COMMANDS.map(
  ([programs, words]) =>
    new RegExp(`(?<=(?:^|[ /(\`])(?:${programs}) ${words.replaceAll("…", "(?:[^ ]* ){0,40}?")})(?=[^ ])`, "g"),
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

/** Finds the passwords in the commands of a script. */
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
