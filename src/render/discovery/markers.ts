import { posix } from "node:path";
import { childOf, parentOf, type FileTree } from "../../source/tree.ts";
import { rendererOf, RENDERERS, type RendererType } from "../registry.ts";
import type { Marker } from "./contract.ts";

export function isMarker(markers: readonly Marker[], path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  return markers.some((marker) => (typeof marker === "string" ? marker === name : marker.test(name)));
}

/** Whether a file makes its directory the target of some renderer. */
export function isRendererMarker(path: string): boolean {
  return RENDERERS.some(({ markers }) => isMarker(markers, path));
}

/** The file of a directory that fits the earliest of these markers. */
export function markerIn(tree: FileTree, directory: string, markers: readonly Marker[]): string | undefined {
  const filesFor = (marker: Marker) =>
    typeof marker === "string"
      ? [childOf(directory, marker)].filter((path) => tree.kind(path) === "file")
      : tree.files(directory).filter((path) => parentOf(path) === directory && isMarker([marker], path));
  return markers.flatMap(filesFor)[0];
}

/** The renderer of a file or directory. What no other renderer recognises is read as plain manifests. */
export function typeAt(tree: FileTree, path: string): RendererType {
  const renderer =
    tree.kind(path) === "file"
      ? RENDERERS.find(({ standaloneFiles }) => standaloneFiles?.test(posix.basename(path)))
      : RENDERERS.find((one) => markerIn(tree, path, one.markers) && (one.confirms?.(tree, path) ?? true));
  return renderer?.type ?? "manifests";
}

/** The file that stands for a target. Plain manifests have none, since each of their files stands for itself. */
export function entryFileOf(tree: FileTree, type: RendererType, path: string): string | undefined {
  if (type === "manifests") return undefined;
  if (tree.kind(path) === "file") return path;
  const renderer = rendererOf(type);
  return renderer.entryFile ? renderer.entryFile(tree, path) : markerIn(tree, path, renderer.markers);
}

/** The directories above a path, the nearest first. */
export function ancestorsOf(path: string): string[] {
  return path === "" ? [] : [parentOf(path), ...ancestorsOf(parentOf(path))];
}
