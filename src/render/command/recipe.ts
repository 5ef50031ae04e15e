import { posix } from "node:path";
import { digestOf } from "../../manifest/digest.ts";
import { canonicalJson } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { fingerprintFiles } from "../../source/tree.ts";
import type { Recipe } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { readsOf } from "../reads.ts";
import { defineRecipe } from "../recipes.ts";
import type { ListedTarget } from "../settings.ts";
import type { Side } from "../side.ts";
import { someFileMatches } from "../texts.ts";
import { commandOf, inputsOf, workingDirectoryOf } from "./inputs.ts";

const REFUSALS = {
  untrusted: "is never run for an untrusted change",
  "not-allowed": "was not run. Allow that with `--allow-commands`, or with the Action's `allow-commands`",
} as const;

export function commandRecipe(side: Side, target: ListedTarget): Recipe {
  const { tree } = side;
  const { command: name = "", path, cluster = "", namespace = "" } = target;
  const command = commandOf(side, target);
  const inputs = inputsOf(side, target);
  const files = inputs.map((input) => ({ tree, path: input }));
  const directory = workingDirectoryOf(tree, path);
  const variables = {
    ROLLCALL_FILE: directory === path ? "" : posix.basename(path),
    ROLLCALL_CLUSTER: cluster,
    ROLLCALL_NAMESPACE: namespace,
  };
  const refusal = refusalOf(side, target);
  return defineRecipe(side, {
    fingerprint: digestOf(
      "command",
      canonicalJson({ name, command, directory, variables }),
      fingerprintFiles(tree, inputs),
    ),
    ...readsOf(side, files),
    knownFailure: refusal?.failure,
    mentions: (pattern) => someFileMatches(side, files, pattern),
    async render() {
      if (refusal || !command) throw refusal;
      const { renderWithCommand } = await import("./run.ts");
      return renderWithCommand(side, { ...command, name, path, directory, inputs, variables });
    },
  });
}

function refusalOf(side: Side, target: ListedTarget): RenderError | undefined {
  const { commands = "not-allowed" } = side.session.settings;
  const refuse = (clause: string) =>
    new RenderError("unsupported", `The command ${code(target.command ?? "")} ${clause}`);
  if (target.command === undefined) return new RenderError("unsupported", "Its entry names no `command`");
  if (!commandOf(side, target)) return refuse("is not in the base's configuration, so it runs once that is merged");
  return commands === "allowed" ? undefined : refuse(REFUSALS[commands]);
}
