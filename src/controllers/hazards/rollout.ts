import { listAt, objectAt, objectsAt, stringAt, stringsAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { matchesSelector } from "../../manifest/selectors.ts";
import { podLabelsOf, podSpecOf } from "../kubernetes/pod-template.ts";
import type { Plan, Workload } from "../kubernetes/workload.ts";
import type { Reason } from "../verdict.ts";
import { heldPodHazards } from "./missing.ts";

const POD_SPEC = ["spec", "template", "spec"];
const ANTI_AFFINITY = ["affinity", "podAntiAffinity", "requiredDuringSchedulingIgnoredDuringExecution"];

/** What will hurt while pods are replaced. */
export function rolloutHazards(workload: Workload, { downtime, surge, hold }: Omit<Plan, "replaced">): Reason[] {
  return [
    ...(downtime ? [downtime] : []),
    ...(surge ? exclusiveClaims(workload) : []),
    ...(surge === "required" ? [...hostPorts(workload), ...antiAffinity(workload)] : []),
    ...(hold || workload.cluster.fluxBuild?.prunes ? heldPodHazards(workload) : []),
  ];
}

function exclusiveClaims({ id, live, stored, cluster }: Workload): Reason[] {
  return [...claimsOf(stored)].flatMap(([name, volume]) => {
    const claim = claimsOf(live).has(name) ? cluster.find("PersistentVolumeClaim", id.namespace, name) : undefined;
    const modes = stringsAt((claim?.after ?? claim?.before)?.object, "spec", "accessModes");
    const onePod = modes.includes("ReadWriteOncePod");
    // A DaemonSet's new pod starts on the old one's node, where ReadWriteOnce lets both mount the volume.
    const oneNode = stored.kind !== "DaemonSet" && modes.length > 0 && modes.every((mode) => mode === "ReadWriteOnce");
    if (!onePod && !oneNode) return [];
    const message = onePod
      ? `claim ${code(name)} is ReadWriteOncePod, so the new pod cannot start beside the old one`
      : `claim ${code(name)} is ReadWriteOnce, so a new pod on another node cannot start while the old one runs`;
    const fix = stored.kind === "Deployment" ? "Use the Recreate strategy" : "Set `maxSurge: 0`";
    return [{ code: "read-write-once", message, fix, path: [...POD_SPEC, "volumes", { key: "name", value: volume }] }];
  });
}

/** Each claim's name, and the volume that holds it. */
function claimsOf(workload: KubeObject): Map<string, string> {
  const claims = new Map<string, string>();
  for (const volume of objectsAt(podSpecOf(workload), "volumes")) {
    const name = stringAt(volume, "persistentVolumeClaim", "claimName");
    if (name) claims.set(name, stringAt(volume, "name") ?? "");
  }
  return claims;
}

function hostPorts({ live, stored }: Workload): Reason[] {
  const taken = hostPortsOf(stored).find((port) => hostPortsOf(live).includes(port));
  if (!taken) return [];
  const outcome =
    stored.kind === "DaemonSet" ? "the new pod cannot start beside it" : "the roll stalls unless a node is free";
  const message = `the old pod holds host port ${taken}, so ${outcome}`;
  return [{ code: "host-port", message, fix: makeRoom(stored), path: [...POD_SPEC, "containers"] }];
}

function hostPortsOf(workload: KubeObject): string[] {
  const podSpec = podSpecOf(workload);
  const ports: string[] = [];
  for (const container of objectsAt(podSpec, "containers")) {
    for (const { hostPort, containerPort, protocol } of objectsAt(container, "ports")) {
      const port = podSpec?.hostNetwork === true ? containerPort : hostPort;
      if (typeof port === "number" && port > 0)
        ports.push(protocol === "UDP" || protocol === "SCTP" ? `${port}/${protocol}` : `${port}`);
    }
  }
  return ports;
}

/** The scheduler honours the terms of the running pods too. */
function antiAffinity({ id, live, stored }: Workload): Reason[] {
  const repels = (workload: KubeObject, other: KubeObject) =>
    objectsAt(podSpecOf(workload), ...ANTI_AFFINITY).find((term) => appliesTo(term, other, id.namespace));
  const term = repels(stored, live) ?? repels(live, stored);
  if (!term) return [];
  const place = stringAt(term, "topologyKey")?.endsWith("zone") ? "zone" : "node";
  const message = `hard anti-affinity keeps the new pod away from the old ones, so the roll stalls unless a ${place} is free`;
  return [{ code: "anti-affinity", message, fix: makeRoom(stored), path: [...POD_SPEC, ...ANTI_AFFINITY] }];
}

function appliesTo(term: JsonObject, workload: KubeObject, namespace: string): boolean {
  const namespaces = listAt(term, "namespaces");
  if (namespaces.length > 0 && !namespaces.includes(namespace) && !valueAt(term, "namespaceSelector")) return false;
  if (listAt(term, "matchLabelKeys").includes("pod-template-hash")) return false;
  return matchesSelector(objectAt(term, "labelSelector"), podLabelsOf(workload));
}

function makeRoom({ kind }: KubeObject): string {
  return kind === "DaemonSet" ? "Set `maxSurge: 0` and `maxUnavailable: 1`" : "Set `maxUnavailable: 1`";
}
