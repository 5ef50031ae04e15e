import { parseVersion } from "../manifest/version.ts";
import { TABLE_MINOR } from "./field-table.ts";

/** Gives 34 for `1.34.3`. When no release is given, the one that the field table was generated from is assumed. */
export function kubernetesMinor(release: string | undefined): number {
  const version = parseVersion(release);
  return version?.major === 1 ? version.minor : TABLE_MINOR;
}
