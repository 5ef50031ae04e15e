import { diffFields } from "../../manifest/diff.ts";
import { compareText } from "../../manifest/json.ts";
import type { DraftChange } from "../draft.ts";
import type { ObjectChange } from "../model.ts";
import { publishObject, publishRename } from "../publish.ts";
import type { DiffMasker } from "../redaction/diff-masker.ts";
import type { Redactor } from "../redaction/redactor.ts";
import { countDiffering, withoutDescriptions } from "./descriptions.ts";
import { highlightsOf } from "./highlights.ts";
import { unifiedDiff, type ObjectVersions } from "./unified-diff.ts";
import { isVersionLabel } from "./version-labels.ts";
import { YamlLines } from "./yaml-lines.ts";

const CRD = "CustomResourceDefinition.apiextensions.k8s.io";
const ORDER = ["target", "cluster", "kind", "namespace", "name", "apiVersion", "change"] as const;

export function publishChanges(drafts: readonly DraftChange[], redactor: Redactor, masker: DiffMasker): ObjectChange[] {
  const yaml = new YamlLines();
  const compare = (sides: ObjectVersions) => {
    const fields = diffFields(sides.old, sides.new);
    const onlyVersionLabels = fields.length > 0 && fields.every(isVersionLabel);
    return { diff: masker.show(unifiedDiff(sides, fields, yaml)), onlyVersionLabels };
  };
  const publish = (draft: DraftChange): ObjectChange => {
    const { before, after, id, change, accountedAs, rename } = draft;
    const sides = { old: before && masker.hide(before.object), new: after && masker.hide(after.object) };
    const highlights = highlightsOf(id.groupKind, sides).map(masker.show);
    const published: ObjectChange = {
      ...publishObject(draft, redactor),
      change,
      accountedAs,
      highlights,
      ...compare(sides),
    };
    if (rename) {
      const { diff } = compare({ old: sides.old, new: masker.hide(rename.manifest.object) });
      published.renamedTo = { ...publishRename(rename, redactor), diff };
    }
    if (id.groupKind !== CRD) return published;
    const [old, next] = [new Map<string, string>(), new Map<string, string>()];
    const bare = {
      old: sides.old && withoutDescriptions(sides.old, old),
      new: sides.new && withoutDescriptions(sides.new, next),
    };
    const count = countDiffering(old, next);
    return count === 0 ? published : { ...published, descriptions: { count, diffWithout: compare(bare).diff } };
  };
  return drafts
    .map(publish)
    .sort((a, b) => ORDER.reduce((order, key) => order || compareText(a[key] ?? "", b[key] ?? ""), 0));
}
