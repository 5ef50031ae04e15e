import * as z from "zod";
import { splitDocuments } from "../../manifest/documents.ts";
import { FileError } from "../../manifest/errors.ts";
import { isObject, listAt, objectAt, valueAt, type Json } from "../../manifest/json.ts";
import { formatPath, valueAtPath } from "../../manifest/path.ts";
import { code, didYouMean } from "../../manifest/messages.ts";
import { parseDocument } from "../../manifest/yaml.ts";
import { createRegistry } from "../../controllers/registry.ts";
import { configSchema, type Config, type TargetConfig } from "./schema.ts";
import { leadingGlob, listedId } from "./targets.ts";

type Keys = (string | number)[];

interface Fault {
  readonly path: Keys;
  readonly message: string;
}

/** Throws a `FileError` for the first fault, with its line. */
export function parseConfig(text: string, file: string): Config {
  const [document, second] = splitDocuments(text);
  if (!document) return {};
  if (second) throw new FileError("the file must be a single YAML document", { file, line: second.line });
  const located = parseDocument(document, file, "configuration");
  const value = withoutEmptyKeys(located.value ?? {});
  const result = configSchema.safeParse(value);
  const [fault] = result.success ? crossChecks(result.data) : result.error.issues.map((issue) => explain(issue, value));
  if (fault) throw new FileError(fault.message, { file, line: document.line + located.linesAbove(fault.path) });
  return result.data ?? {};
}

/** A section whose entries are all commented out is as good as absent. */
function withoutEmptyKeys(root: Json): Json {
  return isObject(root) ? Object.fromEntries(Object.entries(root).filter(([, value]) => value !== null)) : root;
}

function explain(issue: z.core.$ZodIssue, root: Json, at: Keys = []): Fault {
  const path = [...at, ...(issue.path as Keys)];
  const field = path.length > 0 ? code(formatPath(path)) : "the file";
  const given = valueAtPath(root, path);
  if (issue.code === "unrecognized_keys") {
    const key = issue.keys[0] ?? "";
    return { path: [...path, key], message: `${field} has no key ${code(key)}.${didYouMean(key, keysAt(path))}` };
  }
  if (issue.code === "invalid_union") {
    // The branch that got furthest is the one that was meant.
    const [meant] = issue.errors.flat().sort((a, b) => b.path.length - a.path.length);
    if (meant) return explain(meant, root, path);
  }
  if (given === undefined) return { path, message: `${field} is required.` };
  if (issue.code === "invalid_value") {
    const known = issue.values.map(String);
    return {
      path,
      message: `${field} must be one of ${known.join(", ")}.${typeof given === "string" ? didYouMean(given, known) : ""}`,
    };
  }
  if (issue.code === "invalid_type")
    return { path, message: `${field} must be ${TYPE_NAMES[issue.expected] ?? `a ${issue.expected}`}.` };
  return { path, message: `${field}: ${issue.message}.` };
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  array: "a list",
  object: "a map",
  record: "a map",
  boolean: "true or false",
  int: "a whole number",
};

export function configJsonSchema(): Json {
  return z.toJSONSchema(configSchema, { io: "input", target: "draft-7", unrepresentable: "any" }) as Json;
}

function keysAt(path: Keys): string[] {
  const branches = (schema: Json | undefined) => [schema, ...listAt(schema, "anyOf"), ...listAt(schema, "oneOf")];
  const child = (schema: Json | undefined, key: string | number) =>
    valueAt(schema, "properties", key) ?? objectAt(schema, "items") ?? objectAt(schema, "additionalProperties");
  const schemas = path.reduce(
    (found, key) => found.flatMap((schema) => branches(child(schema, key))),
    branches(configJsonSchema()),
  );
  return schemas.flatMap((schema) => Object.keys(objectAt(schema, "properties") ?? {}));
}

/** Two entries for one chart may each list environments. */
function globOfValues(target: TargetConfig): string | undefined {
  return target.path.includes("*") ? undefined : leadingGlob(target);
}

/** What no single field can tell. */
function crossChecks(config: Config): Fault[] {
  const ids = (config.targets ?? []).map((target) =>
    listedId({ ...target, cluster: target.cluster ?? globOfValues(target) }),
  );
  const twice = ids.flatMap((id, index) =>
    ids.indexOf(id) === index
      ? []
      : [{ path: ["targets", index], message: `two targets are called ${code(id)}. Give each a \`name\`.` }],
  );
  const registry = createRegistry(config.models ?? []);
  const scopes = [
    [[], config] as const,
    ...Object.entries(config.clusters ?? {}).map(([name, cluster]) => [["clusters", name], cluster] as const),
  ];
  const unknown = scopes.flatMap(([at, { controllers }]) =>
    Object.keys(controllers ?? {})
      .filter((name) => registry.canonicalName(name) === undefined)
      .map((name) => ({
        path: [...at, "controllers", name],
        message: `no controller is called ${code(name)}.${didYouMean(name, registry.names)}`,
      })),
  );
  return [...twice, ...unknown, ...commandFaults(config)];
}

function commandFaults({ targets = [], commands = {} }: Config): Fault[] {
  const names = Object.keys(commands);
  return targets.flatMap(({ command, type = "command" }, index) => {
    const path = ["targets", index, "command"];
    if (command === undefined) return [];
    if (type !== "command") return { path, message: `a target with a \`command\` cannot have the type ${code(type)}.` };
    if (names.includes(command)) return [];
    return { path, message: `\`commands\` has no entry ${code(command)}.${didYouMean(command, names)}` };
  });
}
