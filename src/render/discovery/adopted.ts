import { code } from "../../manifest/messages.ts";
import type { Target } from "../contract.ts";
import { asUncertain } from "../guesses.ts";
import { trace, type Side } from "../side.ts";
import { asCandidate, asTarget, bareTarget } from "./bare-target.ts";
import type { TargetCandidate } from "./contract.ts";

/**
 * The new side of a bare target that a kustomization or a GitOps tool takes over. Say that `db/` was applied by hand,
 * and one change both lists it in `site/kustomization.yaml` and deletes `db/claim.yaml`. Only `db/` itself shows that.
 */
export async function asIfNotAdopted(side: Side, old: TargetCandidate): Promise<Target> {
  trace(
    side,
    `${code(old.id)} is still compared with itself, since the old side deploys it and this side takes it over`,
  );
  const files = old.manifests?.files.filter((file) => side.tree.kind(file) === "file");
  const candidate = files
    ? { ...old, manifests: { files, expected: old.manifests?.expected?.filter((file) => files.includes(file)) } }
    : await asCandidate(side, { ...old, type: undefined }, undefined);
  const target = asTarget(await bareTarget(side, candidate));
  // It no longer has to render on its own.
  const render = async () => {
    const rendered = await target.recipe.render();
    return { ...rendered, failures: rendered.failures.map(asUncertain) };
  };
  return { ...target, recipe: { ...target.recipe, render } };
}
