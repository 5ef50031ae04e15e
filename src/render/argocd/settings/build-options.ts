// Follows util/kustomize/kustomize.go of argoproj/argo-cd v3.5.1.
// Follows api/internal/loader/loadrestrictions.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { stringAt } from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import { isWithin } from "../../../source/tree.ts";
import type { Recipe } from "../../contract.ts";
import { failed, RenderError } from "../../failure.ts";
import type { Stack } from "../../kustomize/stack.ts";
import { mapRecipe } from "../../recipes.ts";
import type { Side } from "../../side.ts";
import type { Setting } from "./find.ts";

const OPTIONS = {
  "--enable-helm": { given: /--enable-helm(?!=false)/, cause: "has `helmCharts`" },
  "--load-restrictor LoadRestrictionsNone": {
    given: /--load[-_]restrictor[= ]+(?:LoadRestrictionsNone|none)/,
    cause: "reads a file outside its own directory",
  },
};

/** An option without which Kustomize refuses a source. Rollcall itself builds as if all were given. */
export interface BuildNeed {
  readonly option: keyof typeof OPTIONS;
  /** The source's `kustomize.version`, which has options of its own. */
  readonly version?: string;
}

export function buildNeedsOf({ layers }: Stack, version: string | undefined): BuildNeed[] {
  const readsOutside = layers.some(({ references: { tree, directory, files, sources, roots } }) => {
    const real = (path: string) => tree.realPath?.(path) ?? path;
    return [...files.keys(), ...sources].some((path) => !isWithin(real(path), real(roots.get(path) ?? directory)));
  });
  return [
    ...(layers.some(({ charts }) => charts.length > 0) ? [{ option: "--enable-helm", version } as const] : []),
    ...(readsOutside ? [{ option: "--load-restrictor LoadRestrictionsNone", version } as const] : []),
  ];
}

export function isNeedMet({ option, version }: BuildNeed, config: Setting | undefined): boolean {
  const key = ["kustomize.buildOptions", version].filter(Boolean).join(".");
  return OPTIONS[option].given.test(stringAt(config?.object, "data", key) ?? "");
}

/** The build fails if Git has the whole of `argocd-cm`. Otherwise it may, which is worth a warning. */
export function withUnmetNeed(side: Side, recipe: Recipe, { option }: BuildNeed, config: Setting | undefined): Recipe {
  const need = `A kustomization ${OPTIONS[option].cause}, which Argo CD refuses unless \`kustomize.buildOptions\` has ${code(option)}.`;
  const isSure = config !== undefined && !config.isGuess;
  return mapRecipe(side, recipe, ["build options", option, isSure], (rendered) => {
    if (isSure) return failed(new RenderError("broken", `${need} Add that to \`argocd-cm\`.`).failure);
    const message = `${need} Git does not show that \`argocd-cm\` has it.`;
    return { ...rendered, notices: [...rendered.notices, { code: "build-option-needed", message, isWarning: true }] };
  });
}
