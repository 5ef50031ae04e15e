// Follows pkg/apis/application/v1alpha1/types.go of argoproj/argo-cd v3.5.1.

import type { ApplicationDelivery } from "../../../delivery/argocd/rules.ts";
import { matchesGlob } from "../../../manifest/glob.ts";
import { objectsAt, stringAt, stringsAt, type JsonObject } from "../../../manifest/json.ts";
import { code } from "../../../manifest/messages.ts";
import { nameOf, type KubeObject } from "../../../manifest/object.ts";

const MINUTES_IN = { h: 60, m: 1, s: 1 / 60 };

/** Nobody knows when a change is merged, so only a window that never opens decides anything. */
export function windowsOf(
  project: JsonObject,
  application: KubeObject,
  name: string,
): Pick<ApplicationDelivery, "obstacle" | "hasWindow"> {
  const windows = objectsAt(project, "syncWindows").filter((window) => covers(window, application));
  const denials = windows.filter(({ kind }) => kind === "deny");
  if (denials.some(isAlwaysActive)) {
    const message = `a sync window of AppProject ${code(name)} denies automatic syncs at all times`;
    return { obstacle: { effect: "deferred", certainty: "certain", reason: { code: "sync-window", message } } };
  }
  return denials.length > 0 || (windows.length > 0 && !windows.some(isAlwaysActive)) ? { hasWindow: true } : {};
}

function covers(window: JsonObject, application: KubeObject): boolean {
  const destination = (key: string) => stringAt(application.spec, "destination", key);
  const tests = Object.entries({
    applications: [nameOf(application)],
    clusters: [destination("name"), destination("server")],
    namespaces: [destination("namespace") ?? ""],
  }).flatMap(([key, texts]) => {
    const patterns = stringsAt(window, key);
    const matches = (pattern: string) => texts.some((text) => text !== undefined && matchesGlob(pattern, text));
    return patterns.length > 0 ? [patterns.some(matches)] : [];
  });
  return tests.includes(true) && (window.andOperator !== true || !tests.includes(false));
}

/** Whether it starts every minute, hour or day, and lasts until its next start. */
function isAlwaysActive(window: JsonObject): boolean {
  const [minute, hour, ...days] = (stringAt(window, "schedule") ?? "").trim().split(/\s+/);
  if (days.join(" ") !== "* * *") return false;
  const period = hour !== "*" ? 24 * 60 : minute === "*" ? 1 : 60;
  const duration = stringAt(window, "duration") ?? "";
  const parts = Object.entries(MINUTES_IN).map(
    ([unit, minutes]) => Number(new RegExp(`([\\d.]+)${unit}(?![a-z])`).exec(duration)?.[1] ?? 0) * minutes,
  );
  return parts.reduce((sum, part) => sum + part) >= period;
}
