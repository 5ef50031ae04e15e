// Follows gitops-engine/pkg/sync/hook/hook.go of argoproj/argo-cd v3.5.1.
// Follows gitops-engine/pkg/sync/hook/helm/type.go of argoproj/argo-cd v3.5.1.
// Follows controller/hook.go of argoproj/argo-cd v3.5.1.

import type { Reason } from "../../controllers/verdict.ts";
import { annotationOf, type KubeObject } from "../../manifest/object.ts";
import { code, listOf } from "../../manifest/messages.ts";
import type { Handling } from "../contract.ts";
import { HELM_HOOK } from "../helm.ts";
import { annotationList } from "./options.ts";

const ARGO_HOOK = "argocd.argoproj.io/hook";

const SYNC_PHASES = ["PreSync", "Sync", "PostSync"];
const OTHER_PHASES = new Map([
  ["SyncFail", "a sync fails"],
  ["PreDelete", "the Application is deleted"],
  ["PostDelete", "the Application is deleted"],
]);

/** Argo CD cannot tell an install from an upgrade, and has no tests or rollbacks. */
const HELM_PHASES = new Map([
  ["pre-install", "PreSync"],
  ["pre-upgrade", "PreSync"],
  ["post-install", "PostSync"],
  ["post-upgrade", "PostSync"],
  ["pre-delete", "PreDelete"],
  ["post-delete", "PostDelete"],
]);

/** This is also true of hooks that Argo CD never runs, since they are no lasting objects of the Application either. */
export function isArgoHook(object: KubeObject): boolean {
  if (annotationOf(object, ARGO_HOOK) !== undefined) return true;
  return (annotationOf(object, HELM_HOOK) ?? "crd-install") !== "crd-install";
}

/** Undefined for an ordinary object. `startsNoSync` says that nothing else in the change starts a sync. */
export function hookHandling(object: KubeObject, startsNoSync: boolean): Handling | undefined {
  if (!isArgoHook(object)) return undefined;
  const phases = phasesOf(object);
  const duringSync = SYNC_PHASES.filter((phase) => phases.includes(phase));
  if (duringSync.length === 0) {
    const reason: Reason = { code: "hook-not-run", message: whyNotRun(phases) };
    return { hook: reason, withheld: { effect: "none", reason } };
  }
  const hook: Reason = {
    code: "hook",
    message: `a ${listOf(duringSync)} hook, which Argo CD creates anew on each sync`,
  };
  if (!startsNoSync) return { hook };
  const message = "a change to a hook alone starts no automatic sync; it runs with the next one";
  return { hook, withheld: { effect: "deferred", reason: { code: "hook-waits", message } } };
}

function phasesOf(object: KubeObject): string[] {
  const own = annotationList(object, ARGO_HOOK).filter(
    (phase) => phase === "Skip" || SYNC_PHASES.includes(phase) || OTHER_PHASES.has(phase),
  );
  return own.length > 0 ? own : annotationList(object, HELM_HOOK).flatMap((event) => HELM_PHASES.get(event) ?? []);
}

function whyNotRun(phases: readonly string[]): string {
  for (const [phase, event] of OTHER_PHASES)
    if (phases.includes(phase)) return `a ${phase} hook, which runs only when ${event}`;
  if (phases.includes("Skip")) return `Argo CD never applies an object whose hook is ${code("Skip")}`;
  return "Argo CD does not run this kind of hook";
}
