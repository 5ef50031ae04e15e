// Follows pkg/action/upgrade.go of helm/helm v4.2.4.
// Follows pkg/action/install.go of helm/helm v4.2.4.
// Follows pkg/action/hooks.go of helm/helm v4.2.4.
// Follows pkg/kube/client.go of helm/helm v4.2.4.

import { annotationOf, type KubeObject } from "../../manifest/object.ts";
import { eventsOf, isDeletedOn } from "./hooks.ts";
import type { HelmOperation } from "./release.ts";

export const RESOURCE_POLICY = "helm.sh/resource-policy";

/** All that one run of Helm has to do with one kind, namespace and name. */
export interface NameInRun {
  readonly operation: HelmOperation;
  /** What the cluster holds under that name. */
  readonly live?: KubeObject;
  /** The last revision has it, as an object that is no hook. */
  readonly wasInRelease: boolean;
  /** The new revision's object that is no hook. */
  readonly lasting?: KubeObject;
  readonly hooks: readonly KubeObject[];
}

export interface Fate {
  /** Helm fails here, because it creates what exists already. */
  readonly isRefused?: boolean;
  /** What deletes the object that the cluster held. */
  readonly deletedBy?: "hook" | "upgrade";
  /** Server-side apply creates a hook by applying it, and so updates the object that the cluster held. */
  readonly isUpdatedByHook?: boolean;
  /** A hook of that name is created after it is deleted, if only for a while. */
  readonly isRemadeByHook?: boolean;
  /** The upgrade deletes that hook too, in a step that it skips when another object is refused. */
  readonly outlastsFailure?: boolean;
  /** Whether the cluster has an object of that name in the end. */
  readonly exists: boolean;
}

/** Takes one name through Helm's steps: the hooks before, the release's own objects, and the hooks after. */
export function fateOf(name: NameInRun, isServerSide: boolean): Fate {
  const { operation, wasInRelease, lasting, hooks } = name;
  let { live } = name;
  let deletedBy: Fate["deletedBy"];
  let [isUpdatedByHook, isRemadeByHook, outlastsFailure] = [false, false, false];
  const holdsOriginal = () => name.live !== undefined && deletedBy === undefined;
  const remove = (cause: Fate["deletedBy"]) => {
    if (holdsOriginal()) deletedBy = cause;
    else if (live && cause === "upgrade") outlastsFailure = true;
    live = undefined;
  };
  const runHooks = (event: string): boolean => {
    const due = hooks.filter((hook) => eventsOf(hook).includes(event));
    for (const hook of due) {
      if (isDeletedOn("before-hook-creation", hook)) remove("hook");
      if (live && !isServerSide && hook.metadata.name !== undefined) return false;
      isUpdatedByHook ||= holdsOriginal();
      isRemadeByHook ||= deletedBy !== undefined;
      live = hook;
    }
    if (due.some((hook) => isDeletedOn("hook-succeeded", hook))) remove("hook");
    return true;
  };
  const applyRelease = (): boolean => {
    // An install with nothing to adopt only creates.
    if (lasting && live && !name.live && operation === "install" && !isServerSide) return false;
    if (lasting) live = lasting;
    // The policy is read from the cluster, where a hook may just have replaced it.
    else if (wasInRelease && annotationOf(live, RESOURCE_POLICY) !== "keep") remove("upgrade");
    return true;
  };
  const isDone = runHooks(`pre-${operation}`) && applyRelease() && runHooks(`post-${operation}`);
  return {
    isRefused: !isDone,
    deletedBy,
    isUpdatedByHook,
    isRemadeByHook,
    outlastsFailure,
    exists: live !== undefined,
  };
}
