// Follows pkg/tanka/workflow.go of grafana/tanka v0.38.0.
// Follows pkg/kubernetes/apply.go of grafana/tanka v0.38.0.

import type { ApplyMode } from "../../../apiserver/contract.ts";
import { stringAt, stringsAt, valueAt, type JsonObject } from "../../../manifest/json.ts";
import type { StatedDelivery } from "../../discovery/contract.ts";
import type { Side } from "../../side.ts";

/** Without a strategy, a flag of `tk apply` or whatever applies the export decides. */
const APPLY_MODES = new Map<string | undefined, ApplyMode>([
  ["client", "client-side"],
  ["server", "server-side"],
]);

/** These lead to whichever cluster is at hand, so they name none. */
const NO_CLUSTER = /^(?:localhost|127\.|0\.0\.0\.0$|\[::1\]$|kubernetes\.default\b)/;

/**
 * How `tk apply` delivers an environment. `earlier` is the same environment on the old side. A new address is more often
 * the same cluster than a move, and Tanka deletes nothing from a cluster that it leaves, so the cluster keeps its name.
 */
export function deliveryOf(side: Side, environment: JsonObject, earlier: JsonObject | undefined): StatedDelivery {
  const strategy = stringAt(environment, "spec", "applyStrategy");
  return {
    cluster: clusterOf(side, earlier ?? environment),
    namespace: stringAt(environment, "spec", "namespace") || undefined,
    apply: APPLY_MODES.get(strategy),
    // `tk prune` refuses an environment without the label. With it, somebody still has to run that.
    prune: valueAt(environment, "spec", "injectLabels") === true ? undefined : false,
  };
}

function clusterOf({ settings }: Side, environment: JsonObject): string | undefined {
  const server = stringAt(environment, "spec", "apiServer");
  if (server === undefined) return stringsAt(environment, "spec", "contextNames")[0];
  const configured = settings.clusters.find(
    (cluster) => cluster.server?.replace(/\/$/, "") === server.replace(/\/$/, ""),
  );
  const url = URL.canParse(server) ? new URL(server) : undefined;
  return (
    configured?.name ?? (url && !NO_CLUSTER.test(url.hostname) ? url.host + url.pathname.replace(/\/$/, "") : undefined)
  );
}
