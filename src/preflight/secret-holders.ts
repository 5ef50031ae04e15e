import type { KubeObject } from "../manifest/object.ts";
import type { PlannedTarget } from "./plan.ts";

const SECRET = /kind"?: *["']?Secret(?:List)?\b|secretGenerator/;

export async function holdingSecrets(targets: readonly PlannedTarget[]): Promise<PlannedTarget[]> {
  const holds = await Promise.all(
    targets.map(async ({ old, latest }) => (await old?.recipe.mentions(SECRET)) || latest.recipe.mentions(SECRET)),
  );
  return targets.filter((_, position) => holds[position]);
}

/** The Secrets that these targets hold as plain files. They take no renderer to read, and a change may repeat a value. */
export async function plainSecretsOf(targets: readonly PlannedTarget[]): Promise<KubeObject[]> {
  const found = await Promise.all(
    targets.map(async ({ latest: { type, recipe } }) =>
      type === "manifests" && (await recipe.mentions(SECRET)) ? (await recipe.render()).manifests : [],
    ),
  );
  return found.flat().map(({ object }) => object);
}
