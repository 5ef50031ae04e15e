import { parentOf } from "../../source/tree.ts";
import type { FileInLayout } from "./layout.ts";

/** A language that describes Kubernetes objects in some repositories, and other things in others. */
export interface Language {
  /** The names of its files. */
  readonly names: RegExp;
  /** Text that only a file about Kubernetes has. */
  readonly kubernetes: RegExp;
  /** Text that shows a file to be about something else. */
  readonly other?: RegExp;
  /** Entries that mark the top of a project. Without any, a directory is a project. */
  readonly project?: readonly string[];
  /** Which files count because their project is about Kubernetes, though they show no sign of it. By default, all. */
  readonly follows?: (file: FileInLayout, project: string | undefined) => boolean;
}

/** Whether a file is about Kubernetes, or only holds settings for a project that is. */
export async function describesKubernetes(file: FileInLayout, language: Language): Promise<boolean> {
  const { layout, path, text } = file;
  const { names, kubernetes, other, project = [], follows } = language;
  if (kubernetes.test(text)) return true;
  if (other?.test(text)) return false;
  const marked = layout.nearestWith(path, project);
  if (follows && !follows(file, marked)) return false;
  const directory = parentOf(path);
  const isNearby = (at: string, list: () => readonly string[]) =>
    layout.remember(`${names.source} ${kubernetes.source} ${at}`, async () =>
      (await layout.openNearest(list())).some((neighbour) => kubernetes.test(neighbour.text)),
    );
  const directlyIn = (at: string) => isNearby(`in ${at}`, () => layout.filesIn(at, names));
  const below = (at: string) => isNearby(`below ${at}`, () => layout.tree.files(at).filter((name) => names.test(name)));
  if (await directlyIn(directory)) return true;
  if (project.length === 0) return false;
  // With no marker, `lib/images.libsonnet` still belongs with `environments/prod/main.jsonnet`.
  return below(marked ?? layout.above(path)[1] ?? directory);
}
