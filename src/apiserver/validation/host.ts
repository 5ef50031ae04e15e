// Follows pkg/apis/core/validation/validation.go of kubernetes/kubernetes v1.34.3.

import { stringAt, valueAt, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { checkUnique, forbid } from "./checks.ts";
import type { Site } from "./site.ts";

/** The fields of a pod or its security contexts that each operating system has no use for. */
const FOREIGN_FIELDS = new Map([
  ["linux", "windowsOptions"],
  [
    "windows",
    `hostPID hostIPC hostUsers shareProcessNamespace appArmorProfile seLinuxOptions seLinuxChangePolicy seccompProfile
    capabilities readOnlyRootFilesystem privileged allowPrivilegeEscalation procMount runAsUser runAsGroup fsGroup
    fsGroupChangePolicy sysctls supplementalGroups supplementalGroupsPolicy`,
  ],
]);

export function checkHostPorts(containers: Site[], { hostNetwork }: JsonObject): void {
  const ports = containers.flatMap((container) => container.at("ports").children());
  checkUnique(ports, "hostPort", "protocol", "hostIP");
  if (hostNetwork !== true) return;
  for (const port of ports) {
    const { containerPort = null, hostPort = containerPort } = port.fields;
    if (hostPort !== containerPort)
      port
        .at("hostPort")
        .refuse("must equal `containerPort` on the host's network", "Remove it.", [hostPort, containerPort]);
  }
}

export function checkHostNamespaces(spec: Site): void {
  const { hostPID, shareProcessNamespace, hostUsers } = spec.fields;
  if (hostPID === true && shareProcessNamespace === true)
    forbid(spec.at("shareProcessNamespace"), "together with `hostPID`");
  if (hostUsers === false)
    for (const field of ["hostNetwork", "hostPID", "hostIPC"]) forbid(spec.at(field), "with `hostUsers: false`");
}

export function checkHostAccess(container: Site, spec: Site): void {
  const [own, shared] = [container.at("securityContext"), spec.at("securityContext")];
  if (own.fields.procMount === "Unmasked" && spec.fields.hostUsers !== false)
    own.at("procMount").refuse("needs `hostUsers: false`", "Set that, or remove it.");
  const hostProcess = [own, shared]
    .find(({ value }) => valueAt(value, "windowsOptions", "hostProcess") !== undefined)
    ?.at("windowsOptions", "hostProcess");
  if (hostProcess?.value === true && spec.fields.hostNetwork !== true)
    hostProcess.refuse("needs `hostNetwork: true`", "Set that, or remove it.");
}

export function checkSystem(spec: Site, containers: readonly Site[]): void {
  const system = stringAt(spec.value, "os", "name") ?? "";
  for (const field of FOREIGN_FIELDS.get(system)?.split(/\s+/) ?? [])
    for (const site of [spec, ...[spec, ...containers].map((owner) => owner.at("securityContext"))])
      forbid(site.at(field), `in a pod for ${code(system)}`);
}
