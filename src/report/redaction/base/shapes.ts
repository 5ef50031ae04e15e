import type { Span } from "../spans.ts";

export const PRIVATE_KEY = /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[^]*?(?:-----END [A-Z ]*-----|$)/dg;

/** Credentials that are recognisable anywhere. Where a pattern has a group, only the group is secret. */
export const SHAPES = [
  PRIVATE_KEY,
  // The same in base64, which starts with "-----BEGIN".
  /LS0tLS1CRUdJT[\w+/=]+/dg,
  /\beyJ[\w-]{6,}\.[\w-]{6,}\.[\w-]*/dg,
  /\b(?:gh[pousr]_|github_pat_|glpat-|glrt-|gldt-|glsa_|xox[a-z]-|xapp-|[sr]k_(?:live|test)_|whsec_|hv[sbr]\.|dop_v1_|dckr_pat_|shp(?:at|ss)_|pypi-Ag|tskey-|ya29\.|GOCSPX-|AGE-SECRET-KEY-)[\w.-]{10,}/dg,
  /\b(?:npm_|hf_|sk-(?:[a-z]+\d*-){0,2})\w{20}[\w-]*/dg,
  /\b(?:AKIA|ASIA)[A-Z\d]{12,}|\bAIza[\w-]{20,}|\bSG\.[\w-]{16,}\.[\w-]{16,}/dg,
  /\$(?:2[abxy]?|apr1|argon2\w*|[156])\$[\w$./=,+]{16,}/dg,
  // A password may hold any character, so it runs to the last @ before the host.
  /:\/\/[^\s:/?#"']{0,256}:(?!\d+\/)(\S{1,512})@(?=[\w[(/$-])/dg,
  /:\/\/([^\s:/?#@"']{16,512})@/dg,
  /(?<![\w.-])[\w.-]{1,64}:(?!\/\/)(\S{1,512})@(?:tcp|unix)\(/dg,
  /\bjdbc:oracle:\w+:\w+\/(\S{1,512})@/dg,
  /(?:hooks\.slack\.com\/\w+|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com|hc-ping\.com)\/([\w/@.-]+)/dg,
  /(?<!\d)\d{8,10}:AA[\w-]{30,}/dg,
  /\b(?:Bearer|Basic) +(?![a-z]+\b(?![-.=_~+/]\w)|\$)([\w.~+/=-]{6,})/dg,
  /\b(?:curl|wget)\b[^\n]{0,512}? (?:-u|--user)[ =]?["']?[^\s:]{1,64}:([^\s"']+)/dg,
  /\b(?:mysql\w*|mariadb\S{0,8})\b[^\n]{0,512}? -p["']?([^\s"'$][^\s"']*)/dg,
  /\b(?:redis-cli\b[^\n]{0,512}? -a|sshpass -p|login\b[^\n]{0,512}? -p|requirepass|masterauth) +["']?([^\s"'$][^\s"']*)/dg,
  /\b(?:PASSWORD|IDENTIFIED BY) +'([^']+)'/dgi,
  // Go's YAML parsers quote the value that they could not read, or its first letters.
  /!!\w+ [`ˋ]([^`ˋ]+)[`ˋ]/dg,
];

export function shapeSpans(text: string, shapes: readonly RegExp[] = SHAPES): Span[] {
  const spans: Span[] = [];
  for (const shape of shapes) {
    shape.lastIndex = 0;
    for (let match = shape.exec(text); match; match = shape.exec(text)) {
      const [start, end] = match.indices?.[1] ?? [match.index, shape.lastIndex];
      if (!/^\$(?:\(\w+\)|\{\w+\})$/.test(text.slice(start, end))) spans.push({ start, end });
    }
  }
  return spans;
}

/** Finds long random runs of letters and digits, which may be API keys of a service that we do not know. */
export function randomSpans(text: string): Span[] {
  return [...text.matchAll(/[\w+/-]{24,}={0,2}/g)]
    .filter(([word]) => looksRandom(word))
    .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
}

/** In random base62 the kind of character changes at six places in ten; in camel case, at two or three. */
function looksRandom(word: string): boolean {
  if (!/\d/.test(word) || (word.match(/[A-Z]/g)?.length ?? 0) < word.length / 6 || !/[a-z]/.test(word)) return false;
  const runs = word.match(/[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
  return runs > word.length * 0.42;
}
