// Follows pkg/server/deleted_kinds.go of kubernetes/apiserver v0.34.3.
// Follows apps/v1beta1/zz_generated.prerelease-lifecycle.go of kubernetes/api v0.34.3.

import { objectsAt, stringAt } from "../manifest/json.ts";
import { groupOf, type KubeObject } from "../manifest/object.ts";
import { code, listOf, nearMiss } from "../manifest/messages.ts";
import { isUnsure, type Fault } from "./fault.ts";
import { coveredKinds, structOf } from "./field-table.ts";
import { kubernetesMinor } from "./release.ts";

/** The minor release that stopped serving it, and what to use instead. */
type Removal = readonly [minor: number, successor?: string];

const APPS: Removal = [16, "apps/v1"];
const FLOW_CONTROL = "flowcontrol.apiserver.k8s.io";
const V1_IN_22 = [
  "admissionregistration",
  "apiextensions",
  "apiregistration",
  "authentication",
  "authorization",
  "certificates",
  "coordination",
  "rbac.authorization",
  "scheduling",
];

/** By `apiVersion/Kind`, else by `apiVersion`. From https://kubernetes.io/docs/reference/using-api/deprecation-guide/ */
const REMOVALS = new Map<string, Removal>([
  ["apps/v1beta1", APPS],
  ["apps/v1beta2", APPS],
  ["extensions/v1beta1", APPS],
  ["extensions/v1beta1/NetworkPolicy", [16, "networking.k8s.io/v1"]],
  ["extensions/v1beta1/PodSecurityPolicy", [16]],
  ["extensions/v1beta1/Ingress", [22, "networking.k8s.io/v1"]],
  ["networking.k8s.io/v1beta1/Ingress", [22, "networking.k8s.io/v1"]],
  ["networking.k8s.io/v1beta1/IngressClass", [22, "networking.k8s.io/v1"]],
  ...V1_IN_22.map((group): [string, Removal] => [`${group}.k8s.io/v1beta1`, [22, `${group}.k8s.io/v1`]]),
  ["storage.k8s.io/v1beta1", [22, "storage.k8s.io/v1"]],
  ["batch/v1beta1", [25, "batch/v1"]],
  ["discovery.k8s.io/v1beta1", [25, "discovery.k8s.io/v1"]],
  ["events.k8s.io/v1beta1", [25, "events.k8s.io/v1"]],
  ["autoscaling/v2beta1", [25, "autoscaling/v2"]],
  ["policy/v1beta1", [25, "policy/v1"]],
  ["policy/v1beta1/PodSecurityPolicy", [25]],
  ["node.k8s.io/v1beta1", [25, "node.k8s.io/v1"]],
  ["autoscaling/v2beta2", [26, "autoscaling/v2"]],
  [`${FLOW_CONTROL}/v1beta1`, [26, `${FLOW_CONTROL}/v1`]],
  ["storage.k8s.io/v1beta1/CSIStorageCapacity", [27, "storage.k8s.io/v1"]],
  [`${FLOW_CONTROL}/v1beta2`, [29, `${FLOW_CONTROL}/v1`]],
  [`${FLOW_CONTROL}/v1beta3`, [32, `${FLOW_CONTROL}/v1`]],
]);

/** These kinds are served in a beta version that was removed only for the older kinds of their group. */
const LATER_KINDS =
  /^(\w+AdmissionPolicy(Binding)?|VolumeAttributesClass|ClusterTrustBundle|LeaseCandidate|PodCertificateRequest)$/;

const FAULT = { cause: "unreadable", path: ["apiVersion"] } as const;

/** Why the cluster does not serve this object's API version, if its release or the kind's definition tells. */
export function unservedFault(object: KubeObject, kubernetes?: string, definition?: KubeObject): Fault | undefined {
  if (definition) return notInDefinition(object, definition);
  const { apiVersion, kind } = object;
  if (!apiVersion.includes("beta")) return mistypedFault(object);
  if (LATER_KINDS.test(kind)) return undefined;
  const [minor, successor] = REMOVALS.get(`${apiVersion}/${kind}`) ?? REMOVALS.get(apiVersion) ?? [Infinity];
  if (kubernetesMinor(kubernetes) < minor) return undefined;
  const assumed = kubernetes === undefined ? ", and the cluster is assumed to be newer" : "";
  return {
    ...FAULT,
    code: "api-version-removed",
    certain: kubernetes !== undefined,
    message: `Kubernetes 1.${minor} removed ${code(apiVersion)} ${code(kind)}${assumed}`,
    fix: successor ? `Move it to ${code(successor)}.` : "Remove it; Pod Security Admission has taken its place.",
  };
}

/** The group of a custom kind must have a dot. So a kind that we do not know in a group with no dot may be a typo. */
function mistypedFault(object: KubeObject): Fault | undefined {
  const { apiVersion, kind } = object;
  if (structOf(object) || groupOf(object).includes(".") || apiVersion.includes("alpha")) return undefined;
  const known = coveredKinds();
  const home = known.find((it) => it.kind === kind)?.apiVersion;
  const meant =
    home ??
    nearMiss(
      kind,
      known.filter((it) => it.apiVersion === apiVersion).map((it) => it.kind),
    );
  if (meant === undefined) return undefined;
  return {
    code: "unknown-kind",
    cause: "unreadable",
    certain: !isUnsure(apiVersion),
    message: `Kubernetes has no ${code(kind)} in ${code(apiVersion)}`,
    path: [home ? "apiVersion" : "kind"],
    fix: `Check whether ${code(meant)} was meant.`,
  };
}

function notInDefinition({ apiVersion }: KubeObject, definition: KubeObject): Fault | undefined {
  const versions = objectsAt(definition, "spec", "versions");
  const served = versions
    .filter((version) => version.served !== false)
    .map((version) => stringAt(version, "name") ?? "");
  if (versions.length === 0 || served.includes(apiVersion.slice(apiVersion.indexOf("/") + 1))) return undefined;
  return {
    ...FAULT,
    code: "api-version-removed",
    certain: true,
    message: `its CustomResourceDefinition does not serve ${code(apiVersion)}`,
    fix: served.length > 0 ? `Move it to a served version: ${listOf(served.map(code))}.` : "Serve that version again.",
  };
}
