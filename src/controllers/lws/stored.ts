import { decodePodTemplate } from "../../apiserver/pod-template.ts";
import { isObject, listAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { withValueAt } from "../../manifest/path.ts";
import { isAtLeast } from "../../manifest/version.ts";
import { select } from "../declarative/pattern.ts";
import * as field from "./fields.ts";

// Defaults come from config/crd/bases/leaderworkerset.x-k8s.io_leaderworkersets.yaml and from `Default` in
// pkg/webhooks/leaderworkerset_webhook.go.

const DEFAULTS: readonly (readonly [readonly string[], Json])[] = [
  [field.REPLICAS, 1],
  [field.SIZE, 1],
  [field.STARTUP_POLICY, "LeaderCreated"],
  [field.SUBDOMAIN_POLICY, "Shared"],
  [[...field.STRATEGY, "type"], "RollingUpdate"],
  [field.MAX_UNAVAILABLE, 1],
  [field.MAX_SURGE, 0],
  [field.PARTITION, 0],
];

/** These are the only defaults that the CRD gives a template. Spelling out any other default counts as a change. */
const TEMPLATE_DEFAULTS: readonly (readonly [place: string, from: string, JsonObject])[] = [
  ["spec.*ontainers[*].ports[*]", "0.1.0", { protocol: "TCP" }],
  ["spec.*ontainers[*].*Probe.grpc", "0.4.0", { service: "" }],
  ["spec.volumes[*].azureDisk", "0.4.0", { fsType: "ext4", readOnly: false }],
  ["spec.volumes[*].iscsi", "0.4.0", { iscsiInterface: "default" }],
  ["spec.volumes[*].rbd", "0.4.0", { keyring: "/etc/ceph/keyring", pool: "rbd", user: "admin" }],
  ["spec.volumes[*].scaleIO", "0.4.0", { fsType: "xfs", storageMode: "ThinProvisioned" }],
  ["spec.*ontainers[*].env[*].valueFrom.fileKeyRef", "0.8.0", { optional: false }],
];

/** The set as a release stores it, so that two spellings which it cannot tell apart are equal. */
export function storedAt(set: KubeObject, release: string): KubeObject {
  let stored = DEFAULTS.reduce((object, [path, value]) => withDefault(object, path, value), set);
  stored = withValueAt(stored, field.RESTART_POLICY, restartPolicyOf(set, release));
  if (isObject(valueAt(set, ...field.SUBGROUPS))) stored = withDefault(stored, field.SUBGROUP_TYPE, "LeaderWorker");
  if (listAt(set, ...field.CLAIMS).length === 0) stored = withValueAt(stored, field.CLAIMS, undefined);
  for (const path of field.TEMPLATES) stored = withValueAt(stored, path, templateAt(valueAt(set, ...path), release));
  const unknown = field.INTRODUCED.filter(([, first]) => !isAtLeast(release, first));
  return unknown.reduce((object, [path]) => withValueAt(object, path, undefined), stored);
}

/** 0.4.0 changed the default, and renamed `Default` to `None`. */
function restartPolicyOf(set: KubeObject, release: string): Json {
  const policy = valueAt(set, ...field.RESTART_POLICY);
  if (!isAtLeast(release, "0.4.0")) return policy || "Default";
  return policy === "Default" ? "None" : policy || "RecreateGroupOnPodRestart";
}

function withDefault(set: KubeObject, path: readonly string[], value: Json): KubeObject {
  return valueAt(set, ...path) == null ? withValueAt(set, path, value) : set;
}

function templateAt(written: Json | undefined, release: string): Json | undefined {
  if (!isObject(written)) return written ?? undefined;
  let template = decodePodTemplate(written);
  for (const [place, from, defaults] of TEMPLATE_DEFAULTS) {
    if (!isAtLeast(release, from)) continue;
    for (const { path, value } of select(template, place))
      if (isObject(value)) template = withValueAt(template, path, { ...defaults, ...value });
  }
  return template;
}
