import { posix } from "node:path";
import { parseArgs, type ParseArgsConfig } from "node:util";
import { objectAt, type JsonObject } from "../../../manifest/json.ts";
import { commandsOf, type Variables } from "./shell.ts";

const KUSTOMIZE_FLAGS = {
  "enable-helm": { type: "boolean" },
  "load-restrictor": { type: "string" },
} as const;

const HELM_FLAGS = {
  "api-versions": { type: "string", short: "a", multiple: true },
  "dependency-update": { type: "boolean" },
  "include-crds": { type: "boolean" },
  "kube-version": { type: "string" },
  "name-template": { type: "string" },
  namespace: { type: "string", short: "n" },
  "no-hooks": { type: "boolean" },
  set: { type: "string", multiple: true },
  "set-string": { type: "string", multiple: true },
  "skip-tests": { type: "boolean" },
  values: { type: "string", short: "f", multiple: true },
} as const;

/** Rollcall fetches a chart's dependencies itself, so these steps can be left out. */
const FETCHES_DEPENDENCIES =
  /^helm (?:dep(?:endency|endencies)? (?:build|update|up)(?: \.\/?)?|repo update|repo add [\w.-]+ https?:\S+)$/;

export type PlainCommand = NonNullable<ReturnType<typeof plainCommandOf>>;

/** The one `kustomize build` or `helm template` that a plugin comes to. Undefined when it does anything more. */
export function plainCommandOf(spec: JsonObject, variables: Variables) {
  const init = commandsOf(objectAt(spec, "init"), variables);
  const generate = commandsOf(objectAt(spec, "generate"), variables);
  const [program = "", verb, ...args] = generate?.at(-1) ?? [];
  if (!init || !generate) return undefined;
  if (![...init, ...generate.slice(0, -1)].every((words) => FETCHES_DEPENDENCIES.test(words.join(" "))))
    return undefined;
  // A relative path would name a program of the repository.
  const command = `${posix.isAbsolute(program) ? posix.basename(program) : program} ${verb}`;
  if (command === "kustomize build" || command === "kubectl kustomize") {
    const parsed = parse(args, KUSTOMIZE_FLAGS);
    const [path = ".", ...more] = parsed?.positionals ?? [];
    return parsed && more.length === 0 && isLocal(path) ? ({ renderer: "kustomize", path } as const) : undefined;
  }
  const parsed = command === "helm template" ? parse(args, HELM_FLAGS) : undefined;
  const [path, name, ...more] = parsed?.positionals.toReversed() ?? [];
  if (!parsed || path === undefined || more.length > 0 || !isLocal(path)) return undefined;
  const flags = { ...parsed.values };
  const releaseName = name ?? flags["name-template"] ?? "release-name";
  const isPlain = !releaseName.includes("{{") && (flags.values ?? []).every(isLocal);
  return isPlain ? ({ renderer: "helm", path, releaseName, flags } as const) : undefined;
}

/** Any other path lies in the plugin's container, or elsewhere. */
function isLocal(path: string): boolean {
  return /^[\w.][\w./@+-]*$/.test(path);
}

function parse<Options extends ParseArgsConfig["options"]>(args: string[], options: Options) {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}
