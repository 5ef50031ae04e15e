import type { Change, ToolName } from "../contract.ts";
import { forArgoCd } from "./argocd.ts";
import { Draft, titleOf, type Item } from "./draft.ts";
import { BYSTANDERS, EDITS } from "./edits.ts";
import { forHelm } from "./helm.ts";
import { containerOf, workload } from "./objects.ts";

/** One edit, perhaps a bystander, and the tool's settings for both. The seed and the index decide everything. */
export function generateChange(tool: ToolName, seed: string, index: number): Change {
  const draft = new Draft(`c${index}`, `${tool}/${seed}/${index}`);
  const { random } = draft;
  draft.isChart = tool !== "argocd" || random.chance(25);
  const edit = random.weighted(EDITS, ({ weight, needsChart }) => (needsChart && !draft.isChart ? 0 : weight));
  if (!edit) throw new Error("No edit has any weight.");
  const items: [Item, ...Item[]] = [edit.apply(draft)];
  draft.notes.unshift(`${titleOf(items[0])} ${edit.does}`);

  // This keeps the owner from being empty, and can start a sync that the edit alone would not.
  const web = draft.add(workload("Deployment", "web"));
  if (random.chance(50) || edit.does === "stays as it is") {
    draft.edit(web, ["new"], (object) => (containerOf(object).image = "web:2"));
    draft.notes.push("Deployment/web gets a new image");
  }
  if (random.chance(35)) {
    const bystander = draft.pick(BYSTANDERS)(draft);
    items.push(bystander);
    draft.notes.push(`${titleOf(bystander)} stays as it is`);
  }
  const sides = tool === "argocd" ? forArgoCd(draft, items) : forHelm(draft, items, tool === "helm4");
  return {
    name: `${tool}-${seed}-${index}`,
    about: `${draft.notes.join("; ")}.`,
    args: [],
    mark: draft.mark,
    ...sides,
  };
}
