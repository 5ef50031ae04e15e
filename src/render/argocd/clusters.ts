// Follows util/db/cluster.go of argoproj/argo-cd v3.5.1.

import { compareText, objectAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { labelOf, nameOf, type KubeObject } from "../../manifest/object.ts";
import { isOpaque, placeholderFor } from "../../manifest/placeholder.ts";
import type { Target } from "../contract.ts";
import type { ClusterSettings } from "../settings.ts";
import type { Side } from "../side.ts";
import type { ArgoContext } from "./declared.ts";

/** A cluster that Argo CD can deploy to. */
export interface Cluster {
  readonly name: string;
  readonly server: string;
  readonly project: string;
  readonly labels: JsonObject;
  readonly annotations: JsonObject;
}

/** The cluster that an Application's `destination` means. */
export interface Destination {
  readonly name: string;
  /** Absent when it is known only by name. */
  readonly server?: string;
  /** A clause for the trace. */
  readonly whyNamed: string;
}

/** The cluster that Argo CD itself runs in. */
export const LOCAL: Cluster = {
  name: "in-cluster",
  server: "https://kubernetes.default.svc",
  project: "",
  labels: {},
  annotations: {},
};

export const SECRET_TYPE = "argocd.argoproj.io/secret-type";
const MENTIONS_CLUSTER = /argocd\.argoproj\.io\/secret-type\\?["']?\s*:\s*\\?["']?cluster/;

/** The clusters of the configuration, and of the cluster Secrets that these targets declare. */
export async function findClusters(side: Side, targets: readonly Target[]): Promise<Cluster[]> {
  const declared = await Promise.all(
    targets.map(async ({ recipe }) =>
      (await recipe.mentions(MENTIONS_CLUSTER)) ? (await recipe.render()).manifests : [],
    ),
  );
  const objects = [...declared.flat().map(({ object }) => object), ...side.settings.knowledge(undefined).objects];
  const secrets = objects.filter((object) => object.kind === "Secret" && labelOf(object, SECRET_TYPE) === "cluster");
  const clusters = new Map(secrets.map(fromSecret).map((cluster) => [cluster.name, cluster]));
  for (const settings of side.settings.clusters) {
    const known =
      clusters.get(settings.name) ?? [...clusters.values()].find(({ server }) => server === settings.server);
    clusters.set(known?.name ?? settings.name, fromSettings(settings, known));
  }
  return [...clusters.values()].sort((a, b) => compareText(a.name, b.name));
}

/** A cluster has one name, whether a destination gives that or its address. Undefined for the control cluster. */
export function destinationOf(
  { side, clusters, previous }: ArgoContext,
  destination: Json | undefined,
): Destination | undefined {
  const name = stringAt(destination, "name");
  const given = stringAt(destination, "server") || clusters.find((cluster) => cluster.name === name)?.server;
  if (given === undefined)
    return !name || name === LOCAL.name
      ? undefined
      : { name, whyNamed: "an Application has that name as its destination" };
  if (isLocal(given)) return undefined;
  const server = bareAddress(given);
  // A cluster keeps the name that it had on the old side, even when the change adds or renames its Secret.
  const former = previous?.clusterNames.get(server);
  if (former !== undefined) return { server, name: former, whyNamed: "it had that name on the old side" };
  const known = [...side.settings.clusters, ...clusters].find((other) => bareAddress(other.server ?? "") === server);
  if (known) return { server, name: known.name, whyNamed: "the configuration or a cluster Secret says so" };
  return { server, name: server.replace(/^(\w+:\/\/)[^/]*@/, "$1"), whyNamed: "nothing gives it another name" };
}

/** As much of a destination as Git tells, in Argo CD's own terms. */
export type KnownCluster = Partial<Pick<Cluster, "name" | "server" | "project">>;

export function knownClusterOf({ side, clusters }: ArgoContext, { spec }: KubeObject): KnownCluster {
  const [name, server] = ["name", "server"].map((key) => stringAt(spec, "destination", key) || undefined);
  const isMeant = (one: Cluster) => (server ? bareAddress(one.server) === bareAddress(server) : one.name === name);
  const known = [...clusters, LOCAL].find(isMeant);
  // The configuration may call a cluster otherwise than Argo CD does.
  const isOwnName = !side.settings.clusters.some((listed) => listed.name === known?.name);
  const inClear = (text: string | undefined) => (text === undefined || isOpaque(text) ? undefined : text);
  return {
    name: inClear(name ?? (isOwnName ? known?.name : undefined)),
    server: inClear(server ? bareAddress(server) : known?.server),
    project: known?.project,
  };
}

/** What the configuration calls the cluster that Argo CD runs in. */
export function localClusterName(side: Side): string {
  return side.settings.clusters.find(({ server }) => server && isLocal(server))?.name ?? LOCAL.name;
}

export function isLocal(server: string): boolean {
  return /^https:\/\/kubernetes\.default(?:\.svc(?:\.cluster\.local)?)?(?::443)?\/?$/.test(server);
}

function bareAddress(server: string): string {
  return server.replace(/\/+$/, "");
}

/** Undefined when Git does not hold it in the clear. */
export function secretField(secret: KubeObject, key: string): string | undefined {
  const encoded = stringAt(secret, "data", key) ?? "";
  const text = stringAt(secret, "stringData", key) ?? (isOpaque(encoded) ? encoded : Buffer.from(encoded, "base64"));
  return isOpaque(text.toString()) ? undefined : text.toString().trim();
}

function fromSecret(secret: KubeObject): Cluster {
  const field = (key: string) => secretField(secret, key);
  const name = field("name") || nameOf(secret);
  return {
    name,
    server: field("server") || unknownServer(name),
    project: field("project") ?? "",
    labels: objectAt(secret.metadata, "labels") ?? {},
    annotations: objectAt(secret.metadata, "annotations") ?? {},
  };
}

function fromSettings({ name, server, labels, annotations }: ClusterSettings, known: Cluster | undefined): Cluster {
  return {
    name: known?.name ?? name,
    server: server ?? known?.server ?? (name === LOCAL.name ? LOCAL.server : unknownServer(name)),
    project: known?.project ?? "",
    labels: { [SECRET_TYPE]: "cluster", ...known?.labels, ...labels },
    annotations: { ...known?.annotations, ...annotations },
  };
}

function unknownServer(name: string): string {
  return `https://${placeholderFor("server")}/${name}`;
}
