// Follows pkg/scheduler/framework/plugins/nodeports/node_ports.go of kubernetes/kubernetes v1.34.3.

import { objectsAt } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { podSpecOf } from "../kubernetes/pod-template.ts";
import type { Workload } from "../kubernetes/workload.ts";
import type { Warning } from "../verdict.ts";
import type { Hazard } from "./contract.ts";
import { makeRoom } from "./warnings.ts";

export const hostPorts: Hazard<"host-port"> = {
  codes: { "host-port": "A new pod must be ready before an old one goes, and both need the same host port." },
  watches: [],
  ofRollout: (workload, { surge }) => (surge === "required" ? takenPorts(workload) : []),
};

function takenPorts({ live, stored }: Workload): Warning[] {
  const taken = hostPortsOf(stored).find((port) => hostPortsOf(live).includes(port));
  if (!taken) return [];
  const outcome =
    stored.kind === "DaemonSet" ? "the new pod cannot start beside it" : "the roll stalls unless a node is free";
  const message = `the old pod holds host port ${taken}, so ${outcome}`;
  return [{ code: "host-port", message, fix: makeRoom(stored), path: ["spec", "template", "spec", "containers"] }];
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
