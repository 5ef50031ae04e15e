import { spelledOut, stageOf } from "./names.ts";

export interface EnvironmentText {
  readonly name: string;
  readonly text: string;
}

/** The former name of each added environment that is a removed one renamed. Otherwise all its objects would seem to go. */
export function renamedEnvironments(
  removed: readonly EnvironmentText[],
  added: readonly EnvironmentText[],
): Map<string, string> {
  const isOnlyPair = removed.length === 1 && added.length === 1;
  const signs: ((old: EnvironmentText, next: EnvironmentText) => boolean)[] = [
    (old, next) => spelledOut(old.name) === spelledOut(next.name),
    (old, next) => old.text.replaceAll(old.name, "") === next.text.replaceAll(next.name, ""),
    (old, next) => isOnlyPair && mayBeOneStage(old.name, next.name) && shareHalf(old.text, next.text),
  ];
  const renames = new Map<string, string>();
  const left = new Set(removed);
  for (const isRename of signs)
    for (const next of added) {
      const old = renames.has(next.name) ? undefined : [...left].find((candidate) => isRename(candidate, next));
      if (!old) continue;
      left.delete(old);
      renames.set(next.name, old.name);
    }
  return renames;
}

function mayBeOneStage(a: string, b: string): boolean {
  return stageOf(a) === undefined || stageOf(b) === undefined || stageOf(a) === stageOf(b);
}

function shareHalf(a: string, b: string): boolean {
  const linesOf = (text: string) => new Set(text.split("\n").filter((line) => line.trim() !== ""));
  const [old, next] = [linesOf(a), linesOf(b)];
  return [...old].filter((line) => next.has(line)).length * 2 >= Math.max(old.size, next.size);
}
