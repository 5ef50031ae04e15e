// Follows pkg/tmpl/context_tmpl.go of helmfile/helmfile v1.5.2.

import { posix } from "node:path";
import { once } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { listAt, stringAt, type Json } from "../../manifest/json.ts";
import { parentOf, resolveInTree } from "../../source/tree.ts";
import { rethrowAt } from "../failure.ts";
import type { Side } from "../side.ts";
import { peekText, textOf } from "../texts.ts";
import { entriesOf, filesNamedIn, missingFile, pathInRevision } from "./files.ts";
import { STAND_INS } from "./functions.ts";
import { guardTemplate, asGoString, type Call, type Flow } from "./guard.ts";

/** Starts the error with which a template asks for what it lacks. Its id and the question in base64 follow. */
export const ASKS = "rollcall-asks:";

/** A call whose result Git does not know. */
export interface UnknownCall extends Call {
  readonly file: string;
  /** Changes when the call, or what it may decide, does. */
  readonly digest: string;
}

/**
 * The templates of one file, made safe to run. helmfile is given no file of the repository, so `readFile` and its like
 * look their answer up in a table. One that is not there fails the run with a question, which `answer` adds.
 */
export class Templates {
  readonly id: string;
  /** The files of the revision that they read. */
  readonly reads = new Set<string>();
  readonly unknowns: UnknownCall[] = [];
  readonly flows: (Flow & { readonly source: string })[] = [];
  private readonly called = new Set<string>();
  private readonly answers = new Map<string, string>();
  private readonly helpers: string[] = [];

  /** Paths start at `directory`, which for a base is that of the helmfile that uses it. */
  constructor(
    private readonly side: Side,
    readonly file: string,
    private readonly directory = parentOf(file),
  ) {
    this.id = digestOf(file, directory).slice(0, 16);
  }

  async guard(source: string, field?: string): Promise<string> {
    if (!source.includes("{{")) return source;
    await this.addHelpers();
    return this.add(source, field).catch(rethrowAt({ file: this.side.tree.display(this.file) }));
  }

  /** The `_*.tpl` files to put beside them. */
  definitions(): [name: string, text: string][] {
    const own = [...this.called].sort().map((name) => `{{ define "rollcall.${name}" }}${this.bodyOf(name)}{{ end }}`);
    return [...this.helpers, ...(own.length > 0 ? [own.join("\n")] : [])].map((text, at) => [
      `_${1000 + at}.tpl`,
      text,
    ]);
  }

  async answer(question: Json): Promise<void> {
    const [name = "", argument = ""] = listAt(question).map((item) => stringAt(item));
    const answer = name === "tpl" ? await this.guard(argument) : JSON.stringify(await this.read(name, argument));
    this.answers.set(`${name}:${argument}`, answer);
  }

  private async add(source: string, field?: string): Promise<string> {
    const { tree } = this.side;
    const { text, calls, flows } = guardTemplate(source, field);
    for (const flow of flows) this.flows.push({ ...flow, source });
    for (const call of calls) {
      if (call.name !== "now") this.called.add(call.name);
      const scripts = call.unknown === "command" ? filesNamedIn(tree, this.directory, call.strings.join(" ")) : [];
      for (const script of scripts) this.reads.add(script);
      const decided = [call.use === "steers" ? source : call.action, scripts.map((path) => tree.contentId(path))];
      if (call.unknown) this.unknowns.push({ ...call, file: this.file, digest: digestOf(decided) });
      if (call.name === "readFile") await this.foresee(call.strings);
    }
    return text;
  }

  /** Most paths are written out, and each question that is not asked saves a run. */
  private async foresee(strings: readonly string[]): Promise<void> {
    for (const written of strings) {
      const path = resolveInTree(this.directory, written);
      if (path !== undefined && (await peekText(this.side, { tree: this.side.tree, path })) !== undefined)
        await this.answer(["readFile", written]);
    }
  }

  private readonly addHelpers = once(async () => {
    const { tree } = this.side;
    for (const path of entriesOf(tree, this.directory).filter((entry) => /(?:^|\/)_[^/]*\.tpl$/.test(entry))) {
      this.reads.add(path);
      this.helpers.push(await this.add(await textOf(this.side, { tree, path })));
    }
  });

  private async read(name: string, written: string): Promise<Json> {
    const { tree } = this.side;
    const path = pathInRevision(this.directory, written);
    if (tree.kind(path) !== (name === "readFile" ? "file" : "directory")) throw missingFile(path);
    if (name === "readFile") {
      this.reads.add(path);
      return textOf(this.side, { tree, path });
    }
    const entries = entriesOf(tree, path)
      .sort()
      .map((entry) => ({ Name: posix.basename(entry), IsDir: tree.kind(entry) === "directory" }));
    return name === "readDir"
      ? entries.flatMap(({ Name, IsDir }) => (IsDir ? [] : posix.join(written, Name)))
      : entries;
  }

  private bodyOf(name: string): string {
    const standIn = STAND_INS.get(name);
    if (standIn) return standIn.body;
    const ask = `{{ fail (print "${ASKS}${this.id}:" (list "${name}" (first .) | toJson | b64enc) ":") }}`;
    if (name === "isFile" || name === "isDir") return this.existenceTest(name, ask);
    // The table is written into the body. A template may redefine what it includes, and so choose what `tpl` runs.
    const table = [...this.answers]
      .filter(([key]) => key.startsWith(`${name}:`))
      .map(([key, answer]) => `${asGoString(key.slice(name.length + 1))} ${asGoString(answer)}`);
    const found = "(index $answers (first .))";
    const result = name === "tpl" ? `tpl ${found} (last .) | toJson` : found;
    const plain = name === "tpl" ? '{{ else if not (contains "{{" (first .)) }}{{ first . | toJson }}' : "";
    return `{{ $answers := dict ${table.sort().join(" ")} }}{{ if hasKey $answers (first .) }}{{ ${result} }}${plain}{{ else }}${ask}{{ end }}`;
  }

  /** These are often called in loops, so they get every path at once. Only a path that leaves the revision is asked. */
  private existenceTest(name: string, ask: string): string {
    const files = this.side.tree.files("");
    const above = (path: string): string[] => (path === "" ? ["."] : [path, ...above(parentOf(path))]);
    const paths = name === "isFile" ? files : new Set([...new Set(files.map(parentOf))].flatMap(above));
    return (
      `{{ $path := print ${asGoString(this.directory || ".")} "/" (first .) | clean }}` +
      `{{ if or (isAbs (first .)) (hasPrefix "../" (print $path "/")) }}${ask}{{ end }}` +
      `{{ contains (print "\\n" $path "\\n") ${asGoString(`\n${[...paths].join("\n")}\n`)} }}`
    );
  }
}
