import { numberAt, objectAt, objectsAt, stringAt } from "../../../manifest/json.ts";
import type { KubeObject } from "../../../manifest/object.ts";
import { code } from "../../../manifest/messages.ts";
import type { Watch } from "../../contract.ts";
import { versionOrTagIn } from "../../declarative/conditions.ts";
import type { Outcome, Subject } from "../../declarative/model.ts";
import type { Reason } from "../../verdict.ts";

export const CATALOGS: readonly Watch[] = [
  { groupKind: "ImageCatalog.postgresql.cnpg.io" },
  // Without its CRD in Git, nothing says that this kind has no namespace.
  { groupKind: "ClusterImageCatalog.postgresql.cnpg.io", inAnyNamespace: true },
];

/** The PostgreSQL major that a Cluster asks for. NaN where it leaves that to the operator. */
export function majorOf({ spec }: KubeObject): number {
  return (
    numberAt(spec, "imageCatalogRef", "major") ?? Number.parseInt(versionOrTagIn(stringAt(spec, "imageName")) ?? "")
  );
}

/** A new image for the Cluster's major in the catalog that it names. */
export function fromCatalog({ update, cluster }: Subject): Outcome[] {
  const reference = objectAt(update.after.object, "spec", "imageCatalogRef");
  const kind = stringAt(reference, "kind") ?? "ImageCatalog";
  const groupKind = `${kind}.postgresql.cnpg.io`;
  if (!reference || !cluster.hasChanges(groupKind)) return [];
  const catalogs = cluster.list(groupKind, kind === "ImageCatalog" ? update.id.namespace : undefined);
  const catalog = catalogs.find(({ id }) => id.name === reference.name);
  const [old, next] = [catalog?.before, catalog?.after].map(
    (manifest) => objectsAt(manifest?.object, "spec", "images").find(({ major }) => major === reference.major)?.image,
  );
  if (!catalog || !old || !next || old === next) return [];
  const message = `its image in ${kind} ${code(catalog.id.name)} changed`;
  const reason: Reason = {
    code: "operator-rolls",
    message,
    path: ["spec", "images"],
    old,
    new: next,
    at: catalog.after,
  };
  return [{ effect: "roll", certainty: catalog.certainty, reasons: [reason] }];
}
