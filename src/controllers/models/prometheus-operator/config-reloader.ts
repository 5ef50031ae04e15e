import { objectsAt } from "../../../manifest/json.ts";
import type { KubeObject } from "../../../manifest/object.ts";
import type { Outcome, Subject } from "../../declarative/model.ts";
import { flagOf, installationOf } from "../../installation.ts";
import type { Reason } from "../../verdict.ts";

export const NAME = "prometheus-operator";
export const IMAGE = "prometheus-operator/prometheus-operator";

function reloaderImages({ cluster }: Subject): (string | undefined)[] {
  const sides = ["before", "after"] as const;
  return sides.map((side) => flagOf(installationOf(IMAGE, cluster, side), "prometheus-config-reloader"));
}

function overridesReloader({ spec }: KubeObject): boolean {
  const overrides = (list: string, name: string) => objectsAt(spec, list).some((one) => one.name === name && one.image);
  return overrides("containers", "config-reloader") && overrides("initContainers", "init-config-reloader");
}

export function pinsReloader(object: KubeObject, subject?: Subject): boolean {
  const [old, next] = subject ? reloaderImages(subject) : [];
  return overridesReloader(object) || (old !== undefined && old === next);
}

/** Reports a change of the operator's flag on its own. When the operator is upgraded too, the upgrade is reported. */
export function fromReloaderFlag(subject: Subject): Outcome[] {
  const { cluster, update } = subject;
  const operator = cluster.hasChanges("Deployment.apps") ? installationOf(IMAGE, cluster)?.deployment : undefined;
  if (!operator?.changed || overridesReloader(update.after.object)) return [];
  const [old, next] = reloaderImages(subject);
  const versions = cluster.versions(NAME);
  if (!old || !next || old === next || versions.old?.version !== versions.new?.version) return [];
  const message = "the operator's flag `--prometheus-config-reloader` changed, and each pod runs that image";
  const reasons: Reason[] = [{ code: "operator-rolls", message, old, new: next, at: operator.after }];
  return [{ effect: "roll", certainty: operator.certainty, reasons }];
}
