import { once } from "../manifest/collections.ts";
import { digestOf } from "../manifest/digest.ts";
import { canonicalJson } from "../manifest/json.ts";
import { LIMITS } from "../manifest/limits.ts";
import type { Place } from "../manifest/manifest.ts";
import type { Notice, Outline, Recipe, Rendered } from "./contract.ts";
import { failed, failureOf, RenderError } from "./failure.ts";
import { joinOutlines, outlineOfJson, UNSEEN } from "./outline.ts";
import { joinReads, NO_READS } from "./reads.ts";
import type { Side } from "./side.ts";

/** A recipe whose `render` runs once, and returns what it throws as a failure. */
export function defineRecipe(side: Side, recipe: Recipe): Recipe {
  // `old/web.yaml` and `new/web.yaml` may have one fingerprint, but each render must name its own file as the origin.
  const [first] = recipe.sourcePaths;
  const key = `${recipe.fingerprint}\0${first === undefined ? "" : side.tree.display(first)}`;
  return { ...recipe, render: () => renderedOnce(side, key, () => recipe.render()) };
}

/** `key` must decide the result. What `render` throws is returned as a failure. */
export function renderedOnce(side: Side, key: string, render: () => Promise<Rendered>): Promise<Rendered> {
  return side.session.renders.get(key, async () => {
    try {
      const rendered = await render();
      if (rendered.manifests.length <= LIMITS.objectsPerTarget) return rendered;
      throw new RenderError("broken", `It has more objects than the limit of ${LIMITS.objectsPerTarget}`);
    } catch (error) {
      return failed(failureOf(error));
    }
  });
}

type Fingerprinted = Pick<Recipe, "fingerprint" | "narrowing">;

export async function narrowFingerprintOf({ fingerprint, narrowing }: Fingerprinted): Promise<string> {
  return narrowing?.of === fingerprint ? narrowing.fingerprint() : fingerprint;
}

/** The fingerprint of what is made from `parts`. */
export function fingerprintFrom(parts: readonly Fingerprinted[], join: (parts: string[]) => string): Fingerprinted {
  const of = join(parts.map(({ fingerprint }) => fingerprint));
  const fingerprint = async () => join(await Promise.all(parts.map(narrowFingerprintOf)));
  return { fingerprint: of, narrowing: { of, fingerprint } };
}

export async function outlineOf(recipe: Recipe): Promise<Outline> {
  return recipe.outline?.() ?? UNSEEN;
}

/** A result that is known already. `fingerprintOf` is everything that it stands for. */
export function fixedRecipe(rendered: Rendered, fingerprintOf: unknown): Recipe {
  return {
    fingerprint: digestOf("fixed", fingerprintOf),
    ...NO_READS,
    knownFailure: rendered.failures[0],
    mentions: async (pattern) =>
      [...rendered.manifests.map(({ object }) => object), ...(rendered.secrets ?? [])].some((object) =>
        pattern.test(JSON.stringify(object)),
      ),
    outline: async () =>
      rendered.failures.length > 0
        ? UNSEEN
        : outlineOfJson(JSON.stringify(rendered.manifests.map(({ object }) => object))),
    render: async () => rendered,
  };
}

/** Changes a recipe's output. `key` must hold everything else that `transform` depends on. */
export function mapRecipe(
  side: Side,
  recipe: Recipe,
  key: unknown,
  transform: (rendered: Rendered) => Rendered | Promise<Rendered>,
): Recipe {
  const keyText = canonicalJson(key);
  return defineRecipe(side, {
    ...fingerprintFrom([recipe], ([inner]) => digestOf("map", inner, keyText)),
    inputs: recipe.inputs,
    uses: recipe.uses,
    knownFailure: recipe.knownFailure,
    sourcePaths: recipe.sourcePaths,
    addresses: recipe.addresses,
    releases: recipe.releases,
    mentions: async (pattern) => pattern.test(keyText) || recipe.mentions(pattern),
    outline: async () => joinOutlines([outlineOfJson(keyText), await outlineOf(recipe)]),
    render: async () => transform(await recipe.render()),
  });
}

/**
 * Gives `place` to the objects, failures and notices that have no file of their own, such as those of a remote chart.
 * The place is no part of the fingerprint, so moving a declaration costs no render.
 */
export function placedRecipe(recipe: Recipe, place: Place | undefined): Recipe {
  if (!place) return recipe;
  const origin = { file: place.file, lineOf: () => place.line };
  const placed = <T extends Notice>(notice: T): T => ({ ...notice, place: notice.place ?? place });
  const render = once(async (): Promise<Rendered> => {
    const rendered = await recipe.render();
    return {
      ...rendered,
      manifests: rendered.manifests.map((manifest) => (manifest.origin ? manifest : { ...manifest, origin })),
      failures: rendered.failures.map(placed),
      notices: rendered.notices.map(placed),
    };
  });
  return { ...recipe, render };
}

/** The output of all recipes, in their order. */
export function combineRecipes(side: Side, recipes: readonly Recipe[]): Recipe {
  return defineRecipe(side, {
    ...fingerprintFrom(recipes, (parts) => digestOf("all", ...parts)),
    ...joinReads(recipes),
    knownFailure: recipes.find(({ knownFailure }) => knownFailure)?.knownFailure,
    mentions: async (pattern) => (await Promise.all(recipes.map((recipe) => recipe.mentions(pattern)))).includes(true),
    outline: async () => joinOutlines(await Promise.all(recipes.map(outlineOf))),
    render: async () => combineRendered(await Promise.all(recipes.map((recipe) => recipe.render()))),
  });
}

export function combineRendered(parts: readonly Rendered[]): Rendered {
  const encrypted = parts.flatMap((part) => part.encrypted ?? []);
  return {
    secrets: parts.flatMap(({ secrets = [] }) => secrets),
    ...(encrypted.length > 0 && { encrypted: digestOf(encrypted) }),
    manifests: parts.flatMap(({ manifests }) => manifests),
    failures: parts.flatMap(({ failures }) => failures),
    notices: parts.flatMap(({ notices }) => notices),
    ...(parts.some(({ guessed }) => guessed) && { guessed: true }),
  };
}
