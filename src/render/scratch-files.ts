import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { code } from "../manifest/messages.ts";
import { resolveInTree } from "../source/tree.ts";
import { RenderError } from "./failure.ts";

/** Writes plain files below `root` for a renderer to read. Of two with one path, the later wins. */
export function writeScratchFiles(
  root: string,
  files: Iterable<readonly [path: string, content: string | Buffer]>,
): void {
  for (const [path, content] of files) {
    const leaves = resolveInTree("", path.replaceAll("\\", "/")) === undefined;
    if (leaves) throw new RenderError("broken", `The path ${code(path)} leaves its directory`);
    try {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), content);
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code;
      throw new RenderError("uncertain", `${code(path)} could not be copied for rendering (${cause})`);
    }
  }
}
