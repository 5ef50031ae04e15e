import { createHash } from "node:crypto";
import { decodeText } from "../../manifest/documents.ts";
import { FileError } from "../../manifest/errors.ts";
import type { Json } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import type { YamlDialect } from "../../manifest/yaml-schema.ts";
import { parseYaml } from "../../manifest/yaml.ts";
import { RenderError } from "../failure.ts";
import { writeScratchFiles } from "../scratch-files.ts";
import type { Side } from "../side.ts";
import { peekText } from "../texts.ts";
import { usesMember, type Closure } from "./closure.ts";
import { FUNCTIONS_FILE } from "./stage.ts";

// The `jsonnet` command takes no native functions. So a call is looked up among the answers so far. If it is new, it ends
// the run with an error that holds its arguments, and the next run has the answer.

export interface NativeFunctions {
  /** A Jsonnet object of the functions. One that Jsonnet cannot compute calls `ask(name, [arguments])`. */
  readonly code: string;
  answer(name: string, args: readonly Json[]): Promise<Json>;
}

const CALL = /^RUNTIME ERROR: rollcall-call ([\w.]+) ([\da-f]{32}) ([^\n]*)/;
const STD_PARSE_YAML = "std.parseYaml";

/** The calls of one evaluation that Rollcall has answered. */
export class Answers {
  private readonly files = new Map<string, string>();

  constructor(
    private readonly directory: string,
    private readonly natives: NativeFunctions | undefined,
  ) {}

  /** Most YAML that is parsed is an imported file, so those are answered ahead. They may be too long for an error. */
  async prepare(side: Side, closure: Closure): Promise<void> {
    const parsers = [
      ...(usesMember(closure, "parseYaml") ? [STD_PARSE_YAML] : []),
      ...(this.natives && usesMember(closure, "native") ? ["parseYaml"] : []),
    ];
    for (const path of parsers.length > 0 ? closure.data : []) {
      if (!/\.ya?ml$/.test(path) || (await peekText(side, { tree: closure.tree, path })) === undefined) continue;
      const bytes = await closure.tree.read(path);
      const text = decodeText(bytes);
      const digest = createHash("md5").update(bytes).digest("hex");
      for (const name of parsers) await this.add(name, digest, [text]).catch(unlessRenderError);
    }
    this.write();
  }

  /** Answers the call that ended a run. False when something else ended it. */
  async answer(stderr: string): Promise<boolean> {
    const [, name, digest = "", written = ""] = CALL.exec(stderr) ?? [];
    if (name === undefined) return false;
    await this.add(name, digest, argumentsOf(name, written));
    this.write();
    return true;
  }

  private async add(name: string, digest: string, args: readonly Json[]): Promise<void> {
    const value = name === STD_PARSE_YAML ? stdParseYaml(args[0]) : await this.natives?.answer(name, args);
    const file = `answer-${this.files.size}.json`;
    // It is read as text, so that nothing in it can be taken for code.
    writeScratchFiles(this.directory, [[file, JSON.stringify(value ?? null)]]);
    this.files.set(`${name} ${digest}`, file);
  }

  private write(): void {
    const known = [...this.files].map(([key, file]) => `"${key}": std.parseJson(importstr "${file}"),`);
    const functions = `
      local answers = { ${known.join("\n")} };
      local ask(name, args) =
        local key = name + " " + std.md5(if std.length(args) == 1 && std.isString(args[0]) then args[0] else "" + args);
        if key in answers then answers[key] else error "rollcall-call " + key + " " + args;
      local natives = ${this.natives?.code ?? "{}"};
      {
        parseYaml(str): ask("${STD_PARSE_YAML}", [str]),
        native(name): if name in natives then natives[name] else null,
      }`;
    writeScratchFiles(this.directory, [[FUNCTIONS_FILE, functions]]);
  }
}

function unlessRenderError(error: unknown): void {
  if (!(error instanceof RenderError)) throw error;
}

function argumentsOf(name: string, written: string): Json[] {
  try {
    return [JSON.parse(written) as Json].flat() as Json[];
  } catch {
    throw new RenderError("unsupported", `The arguments of ${code(name)} are too long for Rollcall to answer`);
  }
}

/** As go-jsonnet does it. Older C++ versions read the string `"1"` as a number, which the API server would refuse. */
function stdParseYaml(text: Json | undefined): Json {
  const documents = documentsOf(text, "kubectl");
  return typeof text === "string" && /^---/m.test(text) ? documents : (documents[0] ?? null);
}

export function documentsOf(text: Json | undefined, dialect: YamlDialect): Json[] {
  try {
    if (typeof text === "string") return parseYaml(text.replace(/^\uFEFF/, ""), "", dialect);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  throw new RenderError("uncertain", "Jsonnet failed: what `parseYaml` is given is not YAML");
}
