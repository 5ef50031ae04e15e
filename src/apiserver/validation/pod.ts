// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import { listAt, objectsAt, stringAt, type JsonObject } from "../../manifest/json.ts";
import { checkFormat, checkUnique, demand, forbid } from "./checks.ts";
import { among, between, dnsLabel, ipAddress, qualifiedName, subdomain, text, userId } from "./formats.ts";
import { checkHostAccess, checkHostNamespaces, checkHostPorts, checkSystem } from "./host.ts";
import { checkLabels, checkMetadata } from "./metadata.ts";
import { checkAmounts, checkClaimUse, checkPodResources } from "./resources.ts";
import type { RuleBook } from "./rules.ts";
import type { Site } from "./site.ts";

const PROBES_AND_HOOKS = ["lifecycle", "livenessProbe", "readinessProbe", "startupProbe"];
const SIDECAR = among("Always");

const sysctlName = text("a kernel parameter's name", "Write it like `net.core.somaxconn`.", (name) =>
  name.split(/[./]/).every((part) => /^[a-z0-9]([-_a-z0-9]*[a-z0-9])?$/.test(part)),
);

export const POD_RULES: RuleBook = {
  PodTemplateSpec: { check: (template) => checkMetadata(template.at("metadata")) },
  PodSpec: {
    required: ["containers"],
    formats: {
      activeDeadlineSeconds: between(1, 2 ** 31 - 1),
      hostname: dnsLabel,
      subdomain: dnsLabel,
      nodeName: subdomain,
      serviceAccountName: subdomain,
      priorityClassName: subdomain,
      runtimeClassName: subdomain,
    },
    unique: { volumes: "name", schedulingGates: "name", resourceClaims: "name" },
    // The StatefulSet controller sets a pod's host name itself.
    unchecked: ({ validation }) => [
      "ephemeralContainers",
      ...(validation.kind === "StatefulSet" ? ["hostname", "subdomain"] : []),
    ],
    check: checkPodSpec,
  },
  PodSecurityContext: {
    formats: {
      runAsUser: userId,
      runAsGroup: userId,
      fsGroup: userId,
      supplementalGroups: userId,
      seLinuxChangePolicy: among("Recursive", "MountOption"),
    },
    unique: { sysctls: "name" },
  },
  Sysctl: { required: ["name"], formats: { name: sysctlName } },
  PodDNSConfig: { formats: { nameservers: ipAddress }, check: checkNameServers },
  PodDNSConfigOption: { required: ["name"] },
  HostAlias: { required: ["ip"], formats: { ip: ipAddress, hostnames: subdomain } },
  PodOS: { required: ["name"], formats: { name: among("linux", "windows") } },
  PodReadinessGate: { required: ["conditionType"], formats: { conditionType: qualifiedName } },
  PodSchedulingGate: { required: ["name"], formats: { name: qualifiedName } },
  PodResourceClaim: {
    required: ["name"],
    formats: { name: dnsLabel },
    oneOf: ["resourceClaimName", "resourceClaimTemplateName"],
  },
};

function checkPodSpec(spec: Site): void {
  const [main, init] = [spec.at("containers").children(), spec.at("initContainers").children()];
  const containers = [...main, ...init];
  checkUnique(containers, "name");
  for (const container of containers) {
    checkVolumeUse(container, spec);
    checkClaimUse(container, spec);
    checkHostAccess(container, spec);
  }
  checkPodResources(spec, main);
  for (const container of init) checkInitContainer(container);
  if (spec.minor < 35)
    for (const container of main) forbid(container.at("restartPolicy"), "except in an init container");
  checkHostPorts(main, spec.fields);
  checkHostNamespaces(spec);
  checkSystem(spec, containers);
  checkLabels(spec.at("nodeSelector"));
  checkAmounts(spec.at("overhead"));
  checkUnique(spec.at("topologySpreadConstraints").children(), "topologyKey", "whenUnsatisfiable");
  forbid(spec.at("ephemeralContainers"), "in a manifest");
  if (spec.fields.dnsPolicy === "None") demand(spec.at("dnsConfig", "nameservers"), "with `dnsPolicy: None`");
}

function checkInitContainer(container: Site): void {
  if (container.minor < 35) checkFormat(container.at("restartPolicy"), SIDECAR);
  if (container.fields.restartPolicy !== undefined) return;
  for (const field of PROBES_AND_HOOKS)
    forbid(container.at(field), "in an init container without `restartPolicy: Always`");
}

function checkVolumeUse(container: Site, spec: Site): void {
  const [mounts, devices] = [container.at("volumeMounts").children(), container.at("volumeDevices").children()];
  if (mounts.length === 0 && devices.length === 0) return;
  const volumes = volumesOf(spec);
  for (const use of [...mounts, ...devices]) {
    const name = stringAt(use.value, "name");
    const volume = name ? volumes.get(name) : undefined;
    if (name && !volume)
      use.refuse("names no volume of the pod", "Add the volume, or remove this entry.", [
        name,
        ...volumes.keys(),
        stringAt(spec.value, "volumes") ?? "",
      ]);
    else if (volume && devices.includes(use) && !volume.persistentVolumeClaim && !volume.ephemeral)
      use.refuse("names a volume that is no claim", "Mount the volume instead.");
  }
}

/** Each claim template of a StatefulSet becomes a volume of its name. */
function volumesOf(spec: Site): Map<string, JsonObject> {
  const volumes = new Map(objectsAt(spec.value, "volumes").map((volume) => [stringAt(volume, "name") ?? "", volume]));
  for (const claim of objectsAt(spec.parent?.parent?.value, "volumeClaimTemplates"))
    volumes.set(stringAt(claim, "metadata", "name") ?? "", { persistentVolumeClaim: claim });
  return volumes;
}

function checkNameServers(config: Site): void {
  if (listAt(config.value, "nameservers").length > 3)
    config.at("nameservers").refuse("may hold at most 3 addresses", "Remove the rest.");
}
