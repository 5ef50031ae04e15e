import { UsageError } from "./errors.ts";

const MIB = 2 ** 20;

/** These limits are well above real use. Input that passes one is refused, so that it cannot exhaust the runner. */
export const LIMITS = {
  fileBytes: 64 * MIB,
  documentBytes: 8 * MIB,
  nestingDepth: 100,
  /** Values in one document once its aliases are expanded. */
  expandedValues: 1_000_000,
  /** The same for all documents of a file, or of a renderer's output. */
  valuesPerFile: 5_000_000,
  objectsPerTarget: 100_000,
  /** Kustomizations, Applications or bases inside one another. */
  recursionDepth: 32,
  targets: 10_000,
  renderSeconds: 120,
  renderOutputBytes: 128 * MIB,
} as const;

export function formatBytes(bytes: number): string {
  return `${Math.round(bytes / MIB)} MiB`;
}

export function checkTargetCount(count: number): void {
  if (count > LIMITS.targets)
    throw new UsageError(
      `Found more targets than the limit of ${LIMITS.targets}. Name the paths to check, or ignore some.`,
    );
}
