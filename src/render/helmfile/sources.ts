import { cached } from "../../manifest/collections.ts";
import type { JsonObject } from "../../manifest/json.ts";
import { parentOf, resolveInTree } from "../../source/tree.ts";
import type { Side } from "../side.ts";
import { textOf } from "../texts.ts";
import { expandPath, pathInRevision } from "./files.ts";
import { hidesOtherTypes, secretValues } from "./secrets.ts";
import { Templates, type UnknownCall } from "./template.ts";

/** Reads files for a helmfile or a release, and keeps the account of what was read and what could not be known. */
export class Sources {
  /** The secrets that it names, each with the id of its content where Git holds that. */
  readonly secretFiles = new Map<string, string | undefined>();
  /** Something was assumed that leaves no placeholder behind. */
  isGuess = false;
  private readonly direct = new Set<string>();
  private readonly templates = new Map<string, Templates>();

  constructor(private readonly side: Side) {}

  files(): string[] {
    return [...new Set([...this.direct, ...[...this.templates.values()].flatMap(({ reads }) => [...reads])])].sort();
  }

  unknowns(): UnknownCall[] {
    return [...this.templates.values()].flatMap(({ unknowns }) => unknowns);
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

  /** An entry of `secrets`. Many teams keep those in another repository, so one that is missing is no fault. */
  async secrets(directory: string, written: string): Promise<JsonObject[]> {
    const { tree } = this.side;
    const isElsewhere = /::|:\/\//.test(written) || resolveInTree(directory, written) === undefined;
    const paths = isElsewhere ? [] : expandPath(tree, directory, written);
    if (paths.length === 0) {
      this.secretFiles.set(isElsewhere ? written : pathInRevision(directory, written), undefined);
      this.isGuess = true;
    }
    const all: JsonObject[] = [];
    for (const path of paths) {
      const text = await this.read(path);
      const values = secretValues(text);
      this.secretFiles.set(path, tree.contentId(path));
      if (values) all.push(values);
      if (!values || hidesOtherTypes(text)) this.isGuess = true;
    }
    return all;
  }
}
