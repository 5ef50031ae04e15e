import { annotationOf } from "../../../../src/manifest/object.ts";
import { toYaml } from "../../../../src/manifest/yaml.ts";
import type { Files } from "../../scenario-file.ts";
import { UPGRADE_AGAIN, type Change } from "../contract.ts";
import { objectOf, type Draft, type Item, type Side } from "./draft.ts";

const BOTH_RUNS = "pre-install,pre-upgrade";

/** A hook that is deleted on success is of use only as a Job. */
export function helmHook(draft: Draft, item: Item): void {
  const onSuccess = objectOf(item).kind === "Job" ? ["hook-succeeded", "before-hook-creation,hook-succeeded"] : [];
  const annotations = {
    "helm.sh/hook": draft.pick([
      BOTH_RUNS,
      BOTH_RUNS,
      "post-install,post-upgrade",
      "pre-install",
      "post-install",
      "pre-upgrade",
      "test",
    ]),
    "helm.sh/hook-delete-policy": draft.pick([
      undefined,
      undefined,
      "before-hook-creation",
      "hook-failed",
      ...onSuccess,
    ]),
  };
  draft.annotate(item, annotations, draft.when());
}

export function keepPolicy(draft: Draft, item: Item): void {
  draft.annotate(item, { "helm.sh/resource-policy": "keep" }, draft.when());
}

/** Draws Helm's settings for the objects, and writes a release for each owner. */
export function forHelm(draft: Draft, items: readonly Item[], isHelm4: boolean): Pick<Change, Side | "between"> {
  for (const item of items) {
    const { kind } = objectOf(item);
    if (kind !== "CustomResourceDefinition" && draft.random.chance(kind === "Job" ? 65 : 25)) helmHook(draft, item);
    else if (draft.random.chance(item.new ? 12 : 45)) keepPolicy(draft, item);
  }
  // Most users do not say how their releases are applied.
  const apply = draft.pick([undefined, undefined, undefined, "client-side", isHelm4 ? "server-side" : undefined]);
  if (apply) draft.notes.push(`the configuration says ${apply}`);
  const owners = draft.owners().sort();
  const targets = owners.map((path) => ({ path, namespace: draft.mark }));
  const filesOf = (side: Side): Files =>
    Object.assign(
      { ".rollcall.yaml": toYaml({ apply, targets, models: draft.models() }) },
      ...owners.map((owner) => draft.filesOf(owner, side)),
    );
  // A release that has been in use has had an upgrade, so its upgrade hooks have run.
  const awaitsUpgrade = items.some(({ old }) => annotationOf(old?.object, "helm.sh/hook") === "pre-upgrade");
  return { old: filesOf("old"), new: filesOf("new"), between: awaitsUpgrade ? UPGRADE_AGAIN : undefined };
}
