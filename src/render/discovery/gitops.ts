import { code } from "../../manifest/messages.ts";
import type { Target } from "../contract.ts";
import { trace, type Side } from "../side.ts";
import type { GitOpsTool } from "./contract.ts";
import { isMarker } from "./markers.ts";

/** Whether a side shows a sign of a tool: a marker among the searched files, or a match in a target's text. */
export async function showsSignOf(
  side: Side,
  { name, sign: { text, markers = [] } }: GitOpsTool<string>,
  files: readonly string[],
  targets: readonly Target[],
): Promise<boolean> {
  const targetWith = async (pattern: RegExp) => {
    const matches = await Promise.all(targets.map(({ recipe }) => recipe.mentions(pattern)));
    return targets[matches.indexOf(true)]?.id;
  };
  const evidence = files.find((file) => isMarker(markers, file)) ?? (text && (await targetWith(text)));
  trace(side, evidence === undefined ? `no file seems to use ${name}` : `${code(evidence)} seems to use ${name}`);
  return evidence !== undefined;
}
