import { listAt, stringsAt, type Json } from "../../manifest/json.ts";
import { resolveInTree } from "../../source/tree.ts";
import { failureOf } from "../failure.ts";
import type { Side } from "../side.ts";
import { DEFAULT_ENVIRONMENT, StateLoader } from "./state.ts";

export interface HelmfileEnvironment {
  readonly name: string;
  /** It is `default`, and has no values although there are others. It may be declared only to be refused. */
  readonly isDoubtful?: boolean;
}

/** `environments: {{ .Environment.Name }}: …` declares whichever environment is asked for. */
const ANY_ENVIRONMENT = /^\s+["']?\{\{[^}]*\.Environment\.Name[^}]*\}\}["']?:/m;

/** The environments that a helmfile is taken to be applied in. Only the pipeline knows for sure. */
export async function environmentsOf(side: Side, file: string): Promise<HelmfileEnvironment[]> {
  const loader = new StateLoader(side, file, DEFAULT_ENVIRONMENT, []);
  // The releases often need values that `default` lacks, and the environments are declared before them.
  await loader.load().catch(failureOf);
  const ofDefault = loader.declared.get(DEFAULT_ENVIRONMENT) ?? [];
  const takesAny = [...loader.texts.values()].some((text) => ANY_ENVIRONMENT.test(text));
  const names = new Set([...loader.declared.keys(), ...(takesAny ? namesInPaths(side, loader, ofDefault) : [])]);
  if (names.size <= 1) return [{ name: [...names][0] ?? DEFAULT_ENVIRONMENT }];
  const isDoubtful = takesAny || ofDefault.every((spec) => listAt(spec, "values").length === 0);
  return [...names].map((name) => ({ name, isDoubtful: name === DEFAULT_ENVIRONMENT && isDoubtful }));
}

/** Where `default` reads `environments/default.yaml`, the file `environments/prod.yaml` shows that there is a `prod`. */
function namesInPaths({ tree }: Side, { directory }: StateLoader, specs: readonly Json[]): string[] {
  const written = specs.flatMap((spec) => stringsAt(spec, "values"));
  const fixed = new Set(written.map((path) => resolveInTree(directory, path)));
  return written.flatMap((path) => {
    const at = path.lastIndexOf(DEFAULT_ENVIRONMENT);
    const marked =
      at < 0
        ? undefined
        : resolveInTree(directory, `${path.slice(0, at)}\0${path.slice(at + DEFAULT_ENVIRONMENT.length)}`);
    const [before, after] = marked?.split("\0") ?? [];
    if (before === undefined || after === undefined) return [];
    return tree
      .files("")
      .filter((other) => other.startsWith(before) && other.endsWith(after) && !fixed.has(other))
      .map((other) => other.slice(before.length, other.length - after.length))
      .filter((name) => /^[\w-]+$/.test(name));
  });
}
