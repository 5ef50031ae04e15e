import { jsonEqual, objectAt, valueAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { leastCertain, type Certainty } from "../verdict.ts";
import type { Releases } from "../versions/releases.ts";
import { COMPONENTS, NODE, overrideOf, type Component } from "./components.ts";
import { isPinned, namesRegistry, registryOf } from "./images.ts";
import type { Impact, Sides } from "./impact.ts";
import { relabelsNodes } from "./labels.ts";
import { defaultTagOf } from "./releases.ts";

/** What a new operator, or a new chart for the same one, does to the workloads of an unchanged resource. */
export function upgradeImpacts(sides: Sides, releases: Releases): Impact[] {
  const rolls = (on: Component[], certainty: Certainty, what: string): Impact => ({
    on,
    effect: "roll",
    certainty,
    cause: { code: "operator-upgraded", message: `${releases.label} ${what}` },
  });
  const registry = defaultRegistryMove(sides);
  const pulling = COMPONENTS.filter((component) => !namesRegistry(component, sides.new));
  const moved = registry ? [rolls(pulling, registry.certainty, `moves the default registry ${registry.hop}`)] : [];
  if (!releases.changed) return moved;

  const [oldTag, tag] = [defaultTagOf(releases.old), defaultTagOf(releases.new)];
  const unpinned = COMPONENTS.filter((one) => oldTag !== tag && !isPinned(one, sides.old) && !isPinned(one, sides.new));
  const mayLag = !relabelsNodes(releases.old) && relabelsNodes(releases.new) && hasLabels(sides);
  return [
    rolls(unpinned, "certain", `moves the default agent from ${oldTag} to ${tag}`),
    ...moved,
    rolls(
      mayLag ? [NODE] : [],
      "possible",
      "applies any edit of `override.nodeAgent.labels` that older releases left out",
    ),
    rolls(COMPONENTS, "possible", "may generate a different pod template"),
  ];
}

function hasLabels(sides: Sides): boolean {
  return Object.keys(objectAt(overrideOf(sides.new, NODE, "labels")) ?? {}).length > 0;
}

/**
 * Finds a move of the default registry that the upgrade causes. When the resource edits its own registry or site, that
 * edit is reported instead.
 */
function defaultRegistryMove(sides: Sides): { hop: string; certainty: Certainty } | undefined {
  const isEdited = (field: string) =>
    !jsonEqual(valueAt(sides.old.agent.spec, "global", field), valueAt(sides.new.agent.spec, "global", field));
  const [old, next] = [registryOf(sides.old), registryOf(sides.new)];
  if (old.host === next.host || isEdited("registry")) return undefined;
  if (isEdited("site") && registryOf({ ...sides.old, agent: sides.new.agent }).host === next.host) return undefined;
  return {
    hop: `from ${code(old.host)} to ${code(next.host)}`,
    certainty: leastCertain(old.certainty, next.certainty),
  };
}
