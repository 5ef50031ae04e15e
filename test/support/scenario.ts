import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { vi } from "vitest";
import { runCli } from "../../src/cli/program.ts";
import { repositoryWithoutCheckout, tempDirectory } from "./files.ts";

// The form of a scenario is described in test/scenarios/README.md.

const SINGLE_HEADERS = ["about", "basis", "result"];
const EXPECTATIONS = ["result", "expect", "never", "mentions", "hides", "comment", "no-comment"];
const HEADERS = ["about", "basis", "observed", "between", "args", ...EXPECTATIONS];
const RESULTS = ["pass", "fail", "error"];
const CHECK = ["check", "--base", "HEAD^", "--head", "HEAD", "--branch", "main", "--offline"];
const FILE_MARKER = /^-- (.+) --$/;

/** Throws when the text is not a scenario, so that a slip of the pen cannot switch a check off. */
export function parseScenario(text: string) {
  const headers: Record<string, string[]> = Object.fromEntries(HEADERS.map((name) => [name, []]));
  const sides = { old: new Map<string, string[]>(), new: new Map<string, string[]>() };
  let content: string[] | undefined;

  text.split(/(?<=\n)/).forEach((line, index) => {
    const fail = (cause) => {
      throw new Error(`line ${index + 1}: ${cause}`);
    };
    const marker = FILE_MARKER.exec(line.trimEnd())?.[1];
    if (marker !== undefined) {
      const [, side, path] = /^(both|old|new)\/(.+)$/.exec(marker) ?? fail("a file is under both/, old/ or new/");
      if (path.split("/").includes("..")) fail(`${path} leaves the repository`);
      content = [];
      for (const files of side === "both" ? [sides.old, sides.new] : [sides[side]]) {
        if (files.has(path)) fail(`${path} is given twice`);
        files.set(path, content);
      }
    } else if (content) {
      content.push(line);
    } else if (line.trim() !== "") {
      const [, name, value] = /^([\w-]+): (.+)\n?$/.exec(line) ?? fail("a header is `name: value`");
      if (!HEADERS.includes(name)) fail(`unknown header \`${name}\``);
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

/** Runs a scenario. `faults` has a sentence for each expectation that is not met, and `seen` what was answered. */
export async function runScenario(text: string) {
  const { headers, old, new: next } = parseScenario(text);
  const given = headers.args.flatMap((line) => line.split(" "));
  const args = [...CHECK, "-C", repositoryOf(old, next), "--cache-dir", tempDirectory(), ...given];
  const json = await captureCli([...args, "--format", "json"]);
  const needsComment = ["comment", "no-comment", "hides"].some((name) => headers[name].length > 0);
  const comment = needsComment ? (await captureCli([...args, "--format", "markdown"])).stdout : "";

  const report = JSON.parse(json.stdout);
  const lines = linesOf(report);
  const output = json.stdout + json.stderr;
  const isMatched = (pattern) => lines.some((line) => new RegExp(pattern).test(line));
  const unmet = (name, holds) => headers[name].filter((value) => !holds(value)).map((value) => `${name}: ${value}`);
  const faults = [
    ...(headers.result.length === 0 && report.result === "error" ? ["the run ended in an error"] : []),
    ...unmet("result", (result) => result === report.result),
    ...unmet("expect", isMatched),
    ...unmet("never", (pattern) => !isMatched(pattern)),
    ...unmet("mentions", (words) => output.includes(words)),
    ...unmet("hides", (words) => !output.includes(words) && !comment.includes(words)),
    ...unmet("comment", (words) => comment.includes(words)),
    ...unmet("no-comment", (words) => !comment.includes(words)),
  ];
  return { faults, seen: [`result: ${report.result}`, ...lines, json.stderr, comment].join("\n").trim() };
}

function repositoryOf(old, next) {
  const removed = Object.keys(old).filter((path) => !(path in next));
  const directory = repositoryWithoutCheckout(old, {
    ...Object.fromEntries(removed.map((path) => [path, null])),
    ...next,
  });
  appendFileSync(join(directory, ".git/config"), '[remote "origin"]\nurl = https://example.com/org/repo\n');
  return directory;
}

/** Runs the CLI in this process, and answers with what it wrote. */
async function captureCli(args) {
  const written = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((chunk) => {
      written[stream] += String(chunk);
      return true;
    }),
  );
  try {
    await runCli(args);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return written;
}

/** What `expect` and `never` search: a line for each finding, problem and target. */
function linesOf({ findings, problems, targets }) {
  const rows = [
    ...findings.map(wordsOf),
    ...problems.map(({ code, blocking }) => ["problem", code, blocking && "blocking"]),
    ...targets.map(({ id, status }) => ["target", id, status]),
  ];
  return rows.map((words) => words.filter(Boolean).join(" "));
}

function wordsOf(finding) {
  const { kind, name, effect, certainty, blocking, downtime, pods, cluster, reasons, warnings, alternative } = finding;
  return [
    `${kind}/${name}`,
    effect,
    certainty,
    blocking && "blocking",
    downtime && "downtime",
    pods && `pods=${pods.before}>${pods.after}`,
    cluster && `cluster=${cluster}`,
    ...reasons.map(({ code }) => `reason=${code}`),
    ...warnings.map(({ code }) => `warning=${code}`),
    alternative && `alternative=${alternative.effect}`,
  ];
}
