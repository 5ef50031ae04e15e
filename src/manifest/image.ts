export interface ImageReference {
  /** With its host, if it names one. */
  readonly repository: string;
  readonly tag?: string;
  readonly digest?: string;
}

export function parseImage(image: string): ImageReference {
  const [named = "", digest] = image.split("@");
  const colon = named.lastIndexOf(":");
  // A colon before the last slash belongs to the registry's port.
  if (colon <= named.lastIndexOf("/")) return { repository: named, digest };
  return { repository: named.slice(0, colon), tag: named.slice(colon + 1), digest };
}

export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A mirror keeps the end of the path, or joins it into one name: `mirrored-datadog-operator`. */
export function isCopyOf(repository: string, path: string): boolean {
  if (repository === path || repository.endsWith(`/${path}`)) return true;
  const joined = `-${lastSegment(repository).replaceAll("_", "-")}`;
  return path.includes("/") && joined.endsWith(`-${path.replaceAll("/", "-")}`);
}
