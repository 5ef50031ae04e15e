import { cached } from "../../manifest/collections.ts";
import type { JsonObject } from "../../manifest/json.ts";
import { parentOf, resolveInTree } from "../../source/tree.ts";
import type { Side } from "../side.ts";
import { textOf } from "../texts.ts";
import { expandPath, missingFile, pathInRevision } from "./files.ts";
import { hidesOtherTypes, secretValues } from "./secrets.ts";
import { Templates, type UnknownCall } from "./template.ts";

/** Reads files for a helmfile or a release, and keeps the account of what was read and what could not be known. */
export class Sources {
  /** The files whose values cannot be known, each with the id of its content where Git holds that. */
  readonly hiddenFiles = new Map<string, string | undefined>();
  /** Something was assumed that leaves no placeholder behind. */
  isGuess = false;
  private readonly direct = new Set<string>();
  private readonly templates = new Map<string, Templates>();

  constructor(private readonly side: Side) {}

  files(): string[] {
    return [...new Set([...this.direct, ...this.allTemplates().flatMap(({ reads }) => [...reads])])].sort();
  }

  allTemplates(): Templates[] {
    return [...this.templates.values()];
  }

  unknowns(): UnknownCall[] {
    return this.allTemplates().flatMap(({ unknowns }) => unknowns);
  }

  note(paths: readonly string[]): void {
    for (const path of paths) this.direct.add(path);
  }

  read(path: string): Promise<string> {
    this.note([path]);
    return textOf(this.side, { tree: this.side.tree, path });
  }

  templatesOf(file: string, directory = parentOf(file)): Templates {
    return cached(this.templates, `${file}\0${directory}`, () => new Templates(this.side, file, directory));
  }

  /** What an entry of `values` matches. One that may be missing, and lies on the machine that deploys, is left out. */
  valuesFiles(directory: string, written: string, missingFileHandler = "Error"): string[] {
    const isOptional = missingFileHandler !== "Error";
    if (isOptional && resolveInTree(directory, written) === undefined) {
      this.goWithout(written);
      return [];
    }
    const paths = expandPath(this.side.tree, directory, written);
    if (paths.length === 0 && !isOptional) throw missingFile(pathInRevision(directory, written));
    return paths;
  }

  private goWithout(path: string): void {
    this.hiddenFiles.set(path, undefined);
    this.isGuess = true;
  }

  /** An entry of `secrets`. Many teams keep those in another repository, so one that is missing is no fault. */
  async secrets(directory: string, written: string): Promise<JsonObject[]> {
    const { tree } = this.side;
    const isElsewhere = /::|:\/\//.test(written) || resolveInTree(directory, written) === undefined;
    const paths = isElsewhere ? [] : expandPath(tree, directory, written);
    if (paths.length === 0) this.goWithout(isElsewhere ? written : pathInRevision(directory, written));
    const all: JsonObject[] = [];
    for (const path of paths) {
      const text = await this.read(path);
      const values = secretValues(text);
      this.hiddenFiles.set(path, tree.contentId(path));
      if (values) all.push(values);
      if (!values || hidesOtherTypes(text)) this.isGuess = true;
    }
    return all;
  }
}
