// The form of a scenario is described in test/scenarios/README.md.

export type Files = Readonly<Record<string, string>>;

export interface Sides {
  readonly old: Files;
  readonly new: Files;
}

const SINGLE_HEADERS = ["about", "basis", "result"];
const EXPECTATIONS = ["result", "expect", "never", "mentions", "hides", "comment", "no-comment"] as const;
const HEADERS = ["about", "basis", "observed", "between", "args", ...EXPECTATIONS] as const;
const RESULTS = ["pass", "fail", "error"];
const FILE_MARKER = /^-- (.+) --$/;

export type Headers = Record<(typeof HEADERS)[number], string[]>;

/** Throws when the text is not a scenario, so that a slip of the pen cannot switch a check off. */
export function parseScenario(text: string): Sides & { headers: Headers } {
  const headers = Object.fromEntries(HEADERS.map((name) => [name, [] as string[]])) as Headers;
  const sides = { old: new Map<string, string[]>(), new: new Map<string, string[]>() };
  let content: string[] | undefined;

  text.split(/(?<=\n)/).forEach((line, index) => {
    const fail = (cause: string): never => {
      throw new Error(`line ${index + 1}: ${cause}`);
    };
    const marker = FILE_MARKER.exec(line.trimEnd())?.[1];
    if (marker !== undefined) {
      const [, side, path = ""] = /^(both|old|new)\/(.+)$/.exec(marker) ?? fail("a file is under both/, old/ or new/");
      if (path.split("/").includes("..")) fail(`${path} leaves the repository`);
      content = [];
      for (const files of side === "both" ? [sides.old, sides.new] : [side === "old" ? sides.old : sides.new]) {
        if (files.has(path)) fail(`${path} is given twice`);
        files.set(path, content);
      }
    } else if (content) {
      content.push(line);
    } else if (line.trim() !== "") {
      const [, given, value = ""] = /^([\w-]+): (.+)\n?$/.exec(line) ?? fail("a header is `name: value`");
      const name = HEADERS.find((known) => known === given) ?? fail(`unknown header \`${given}\``);
      if (SINGLE_HEADERS.includes(name) && headers[name].length > 0) fail(`\`${name}\` is given twice`);
      if (name === "result" && !RESULTS.includes(value)) fail(`\`result\` is one of ${RESULTS.join(", ")}`);
      headers[name].push(value);
    }
  });

  if (EXPECTATIONS.every((name) => headers[name].length === 0)) throw new Error("it expects nothing");
  if (!content) throw new Error("it has no files");
  const texts = (files: Map<string, string[]>) =>
    Object.fromEntries([...files].map(([path, lines]) => [path, lines.join("")]));
  return { headers, old: texts(sides.old), new: texts(sides.new) };
}

export function formatScenario(headers: Partial<Headers>, sides: Sides): string {
  const lines = HEADERS.flatMap((name) => (headers[name] ?? []).map((value) => `${name}: ${value}\n`));
  const sections = Object.keys({ ...sides.old, ...sides.new }).flatMap((path) => {
    const [old, next] = [sides.old[path], sides.new[path]];
    return Object.entries(old === next ? { both: old } : { old, new: next })
      .filter(([, text]) => text !== undefined)
      .map(([side, text]) => `-- ${side}/${path} --\n${text}`);
  });
  return [...lines, ...sections].join("");
}
