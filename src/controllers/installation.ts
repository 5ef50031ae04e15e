import { isCopyOf, parseImage } from "../manifest/image.ts";
import { objectsAt, stringAt, stringsAt, type JsonObject } from "../manifest/json.ts";
import type { Change, ClusterView, Related } from "./contract.ts";

type Side = "before" | "after";

/** An operator's own container, and the Deployment that runs it. */
export interface Installation {
  readonly deployment: Related;
  readonly container: JsonObject;
}

/** Undefined when the manifests do not install the operator. `image` is the end of its repository path. */
export function installationOf(image: string, cluster: ClusterView, side: Side = "after"): Installation | undefined {
  const containerOf = (deployment: Change) =>
    objectsAt(deployment[side]?.object, "spec", "template", "spec", "containers").find((container) =>
      isCopyOf(parseImage(stringAt(container, "image") ?? "").repository, image),
    );
  const indexer = {
    name: `runs ${image} ${side}`,
    keysOf: (deployment: Change) => (containerOf(deployment) ? [image] : []),
  };
  const [deployment] = cluster.search("Deployment.apps", undefined, indexer, image);
  const container = deployment && containerOf(deployment);
  return container && { deployment, container };
}

/** The value of a Go flag, given with one dash or two, and with `=` or as the next argument. */
export function flagOf(installation: Installation | undefined, name: string): string | undefined {
  const args = ["command", "args"].flatMap((list) => stringsAt(installation?.container, list));
  const bare = args.map((arg) => (arg.startsWith("-") ? arg.replace(/^--?/, "") : ""));
  const at = bare.findLastIndex((arg) => arg === name || arg.startsWith(`${name}=`));
  if (at < 0) return undefined;
  return bare[at] === name ? args[at + 1] : bare[at]?.slice(name.length + 1);
}
