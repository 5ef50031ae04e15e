import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { load } from "js-yaml";
import { BUNDLE, QUICK_START } from "../../support/bundle.ts";
import { tempDirectory } from "../../support/files.ts";
import { REPOSITORY, TOKEN } from "./github.ts";

export const ACTION = load(readFileSync("action.yml", "utf8"));

const DEFAULTS = Object.fromEntries(
  Object.entries(ACTION.inputs).map(([name, input]) => [
    name,
    input.default?.replace("${{ github.token }}", TOKEN) ?? "",
  ]),
);

const NODE_FLAGS = [...QUICK_START, "--require", join(import.meta.dirname, "skip-pauses.cjs")];

/** Runs the bundle as a runner would, and reads back what a runner would. */
export async function runStep(github, step) {
  const {
    name,
    payload,
    sha,
    workspace,
    inputs = {},
    defaults = DEFAULTS,
    env = {},
    nodeFlags = NODE_FLAGS,
    onStart,
  } = step;
  const repository = { full_name: REPOSITORY, default_branch: "main" };
  const temp = tempDirectory({
    event: JSON.stringify({ repository, ...payload }),
    output: "",
    summary: "",
    pauses: "",
  });
  const given = Object.entries({ ...defaults, ...inputs }).map(([key, value]) => [`INPUT_${key.toUpperCase()}`, value]);
  const child = spawn(process.execPath, [...nodeFlags, join(BUNDLE, basename(ACTION.runs.main))], {
    cwd: workspace,
    env: {
      PATH: process.env.PATH,
      HOME: temp,
      RUNNER_TEMP: temp,
      GITHUB_ACTIONS: "true",
      GITHUB_ACTOR: "author",
      GITHUB_API_URL: `${github.url}/api/v3`,
      GITHUB_SERVER_URL: github.url,
      GITHUB_REPOSITORY: REPOSITORY,
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: join(temp, "event"),
      GITHUB_OUTPUT: join(temp, "output"),
      GITHUB_STEP_SUMMARY: join(temp, "summary"),
      GITHUB_RUN_ID: "100",
      GITHUB_SHA: sha,
      GITHUB_WORKSPACE: workspace,
      ...Object.fromEntries(given),
      ...env,
    },
  });
  onStart?.(child);
  const logged = child.stdout.destroyed ? "" : text(child.stdout);
  const [stdout, stderr, [status]] = await Promise.all([logged, text(child.stderr), once(child, "close")]);
  const read = (file) => file && readFileSync(file, "utf8");
  const written = read(join(temp, "output")).matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, key, , value]) => [key, value]));
  const log = stdout + stderr;
  const report = outputs["json-report"] && JSON.parse(read(outputs["json-report"]));
  const all = commandsIn(log);
  const isGrouping = ({ command }) => ["group", "endgroup"].includes(command);
  const [grouping, commands] = [all.filter(isGrouping), all.filter((command) => !isGrouping(command))];
  const pauses = read(join(temp, "pauses")).split("\n").filter(Boolean).map(Number);
  return { status, log, pauses, grouping, commands, outputs, report, summary: read(join(temp, "summary")) };
}

/** Every line that a runner would act on, in either of its two syntaxes. */
function commandsIn(log) {
  return log.split(/[\r\n]/).flatMap((line) => {
    const [, command, properties = "", message = ""] =
      /^\s*::([\w-]+) ?(.*?)::(.*)/.exec(line) ?? /##\[([\w-]+)/.exec(line) ?? [];
    const pairs = properties
      .split(",")
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/).map(decodeURIComponent));
    return command ? [{ command, ...Object.fromEntries(pairs), message: decodeURIComponent(message) }] : [];
  });
}

export function messagesOf({ commands }, level) {
  return commands.filter(({ command }) => command === level).map(({ message }) => message);
}
