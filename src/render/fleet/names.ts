// Follows internal/names/name.go of rancher/fleet v0.16.1.

import { stringAt } from "../../manifest/json.ts";
import type { Bundle } from "./bundle.ts";
import type { BundleSettings } from "./settings.ts";

const LONGEST_RELEASE_NAME = 53;

function slugOf(text: string): string {
  const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return words.join("-").slice(0, LONGEST_RELEASE_NAME).replace(/-$/, "");
}

/** Unless the file names the bundle, Fleet puts the name of the GitRepo before this, which only the cluster knows. */
export function bundleNameOf({ fields, directory }: Bundle): string {
  return slugOf(stringAt(fields, "name") || directory) || "bundle";
}

/** Undefined when Fleet makes the name up. */
export function givenReleaseName(settings: BundleSettings): string | undefined {
  const { bundle } = settings;
  return settings.text("helm", "releaseName") ?? (stringAt(bundle.fields, "name") ? bundleNameOf(bundle) : undefined);
}

/** Whether one side writes down a name that Fleet may have made up for the other. The release then stays. */
export function mayKeepItsName(old: BundleSettings, next: BundleSettings): boolean {
  const [given, ...others] = [old, next].flatMap((settings) => givenReleaseName(settings) ?? []);
  if (given === undefined || others.length > 0) return false;
  const { directory } = old.bundle;
  return directory === "" || given.includes(`-${slugOf(directory)}`) || given.length >= LONGEST_RELEASE_NAME - 1;
}
