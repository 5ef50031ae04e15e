// Follows reposerver/repository/repository.go of argoproj/argo-cd v3.5.1.

import type { ApplicationDelivery } from "../../../delivery/argocd/rules.ts";
import { stringAt, stringsAt, type JsonObject } from "../../../manifest/json.ts";
import type { Place } from "../../../manifest/manifest.ts";
import type { FileTree } from "../../../source/tree.ts";
import type { Target } from "../../contract.ts";
import type { Capabilities } from "../../settings.ts";
import type { Side } from "../../side.ts";
import type { TreeFile } from "../../texts.ts";
import type { DeclaredApp } from "../declared.ts";
import type { BuildNeed } from "../settings/build-options.ts";

/** The Application that a source belongs to. */
export interface Application {
  readonly side: Side;
  readonly declared: DeclaredApp;
  readonly delivery: ApplicationDelivery;
  readonly sources: readonly JsonObject[];
  readonly place?: Place;
}

export interface SourcePlan extends Pick<Target, "recipe" | "path" | "treePath" | "skipped"> {
  readonly owns?: readonly string[];
  readonly buildNeeds?: readonly BuildNeed[];
  /** The source with its values read and merged. */
  readonly resolve?: () => JsonObject;
}

/** Replaces build variables such as `$ARGOCD_APP_NAME`. */
export type Expand = (text: string) => string;

/** A source in this repository, with its `.argocd-source.yaml` files applied. */
export interface LocalSource {
  readonly application: Application;
  readonly source: JsonObject;
  readonly tree: FileTree;
  /** Where in `tree` the repository starts. */
  readonly root: string;
  readonly directory: string;
  readonly expand: Expand;
  /** The `.argocd-source.yaml` files that were applied. */
  readonly overrideFiles: readonly TreeFile[];
}

/** Stands for the commit that a work tree will become. */
const UNCOMMITTED = "f".repeat(40);

export function buildVariables(
  { declared, delivery }: Application,
  source: JsonObject,
  revision = UNCOMMITTED,
): Expand {
  const variables = new Map([
    ["$", "$"],
    ["ARGOCD_APP_NAME", delivery.name],
    ["ARGOCD_APP_NAMESPACE", delivery.namespace],
    ["ARGOCD_APP_PROJECT_NAME", stringAt(declared.manifest.object, "spec", "project")],
    ["ARGOCD_APP_REVISION", revision],
    ["ARGOCD_APP_REVISION_SHORT", revision.slice(0, 7)],
    ["ARGOCD_APP_REVISION_SHORT_8", revision.slice(0, 8)],
    ["ARGOCD_APP_SOURCE_REPO_URL", stringAt(source, "repoURL")],
    ["ARGOCD_APP_SOURCE_PATH", stringAt(source, "path")],
    ["ARGOCD_APP_SOURCE_TARGET_REVISION", stringAt(source, "targetRevision")],
  ]);
  return (text) =>
    text.replace(
      /\$(?:\{([^}]*)\}|([*#$@!?\d-]|\w+))/g,
      (_match, braced?: string, bare?: string) => variables.get(braced ?? bare ?? "") ?? "",
    );
}

/** What a `helm` or `kustomize` block says of the cluster, else what is known of the destination. */
export function capabilitiesOf({ side, delivery }: Application, block: JsonObject): Capabilities {
  const known = side.settings.capabilities(delivery.cluster);
  const apiVersions = stringsAt(block, "apiVersions");
  return {
    kubernetes: stringAt(block, "kubeVersion")?.replace(/^v/, "") || known.kubernetes,
    apiVersions: apiVersions.length > 0 ? apiVersions : known.apiVersions,
    cluster: known.cluster,
    areDiscovered: apiVersions.length === 0,
  };
}
