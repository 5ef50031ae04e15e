import { groupBy } from "../../manifest/collections.ts";
import { code } from "../../manifest/messages.ts";
import { nameOf } from "../../manifest/object.ts";
import type { Target } from "../contract.ts";
import type { BareTarget, GivenTargets } from "../discovery/contract.ts";
import { rendererOf } from "../registry.ts";
import { trace, type Side } from "../side.ts";
import { localClusterName } from "./clusters.ts";
import { appsDeclaredBy, idOf, type ArgoContext, type DeclaredApp } from "./declared.ts";
import type { Walker } from "./walk.ts";

/** An Application or ApplicationSet that no other is known to declare, and all that follows from it. */
export interface ArgoRoot {
  readonly target: Target;
  readonly declared: DeclaredApp;
  /**
   * Its manifest's file, or the entry file of its kustomization or chart. An Application that reads this file
   * declares it instead. Absent for a listed target and for another tool's, which are applied whoever else reads them.
   */
  readonly entryFile?: string;
  /** The ids of the targets in its tree. */
  readonly ids: ReadonlySet<string>;
  /** The files from which its tree reads further Applications. */
  readonly declaringFiles: ReadonlySet<string>;
}

/**
 * Where the trees start. Say that `root.yaml` is an Application with the path `apps`, which holds more of them.
 * `apps` is found as a target too, but only `root.yaml` is a root: it knows the right values, patches and revision.
 */
export async function findRoots(context: ArgoContext, walker: Walker, given: GivenTargets): Promise<ArgoRoot[]> {
  const { side, previous } = context;
  const inBare = (target: BareTarget) =>
    candidatesIn(side, walker, target, (declared) => entryFileFor(side, target, declared));
  const takesValues = ({ type }: BareTarget) => rendererOf(type).takesValues;
  const first = await Promise.all([
    ...given.bare.filter((target) => !takesValues(target)).map(inBare),
    ...given.ofOtherTools.map((target) => candidatesIn(side, walker, target)),
  ]);
  // Charts come second, so that Helm does not run with the default values of one that an Application renders.
  const read = new Set<string | undefined>(first.flat().flatMap(({ declaringFiles }) => [...declaringFiles]));
  const charts = given.bare.filter((target) => takesValues(target) && (target.isListed || !read.has(target.entryFile)));
  const candidates = [...first, ...(await Promise.all(charts.map(inBare)))].flat();

  // When a change excludes `apps/web.yaml` from the Application that read it, the file stays but is not deployed.
  const wasRead = ({ entryFile }: ArgoRoot) => entryFile !== undefined && previous?.declaringFiles.has(entryFile);
  const roots = outermost(candidates.filter((candidate) => !wasRead(candidate) || readsItself(candidate)));
  const parents = new Map<string | undefined, ArgoRoot>(
    [...roots].flatMap((root) => [...root.declaringFiles].map((file) => [file, root] as const)),
  );
  for (const candidate of candidates) {
    const subject = `${describeRoot(candidate)} in ${code(candidate.target.id)}`;
    if (roots.has(candidate)) trace(side, `${subject} is an Argo CD root, since no other Application declares it`);
    else
      trace(side, `${subject} is not an Argo CD root, since ${whyNoRoot(candidate, parents.get(candidate.entryFile))}`);
  }
  return candidates.filter((candidate) => roots.has(candidate));
}

function describeRoot({ declared: { manifest } }: ArgoRoot): string {
  return `${manifest.object.kind} ${code(nameOf(manifest.object))}`;
}

function whyNoRoot({ entryFile = "" }: ArgoRoot, parent: ArgoRoot | undefined): string {
  return parent
    ? `the tree of ${describeRoot(parent)} deploys ${code(entryFile)}`
    : `an Application deployed ${code(entryFile)} on the old side and none does now, so it is switched off`;
}

function entryFileFor({ tree }: Side, target: BareTarget, { manifest }: DeclaredApp): string | undefined {
  if (target.isListed) return undefined;
  return target.entryFile ?? target.ownFiles.find((file) => tree.display(file) === manifest.origin?.file);
}

async function candidatesIn(
  side: Side,
  walker: Walker,
  target: Target,
  entryFileOf?: (declared: DeclaredApp) => string | undefined,
): Promise<ArgoRoot[]> {
  const declarations = (await appsDeclaredBy(target, target.delivery.cluster ?? localClusterName(side))) ?? [];
  return Promise.all(
    declarations.map(async (declared) => {
      const { nodes } = await walker.walk([{ declared, declarer: target.id }]);
      return {
        target,
        declared,
        entryFile: entryFileOf?.(declared),
        ids: new Set(nodes.map(({ id }) => id)),
        declaringFiles: new Set(nodes.flatMap(({ plan, children }) => (children ? plan.recipe.sourcePaths : []))),
      };
    }),
  );
}

function outermost(candidates: readonly ArgoRoot[]): Set<ArgoRoot> {
  const roots = new Set<ArgoRoot>();
  let open = candidates;
  while (open.length > 0) {
    const isReadByOpen = readTest(open);
    const free = open.filter((candidate) => !isReadByOpen(candidate));
    // When each is read by another, they form a cycle, and any member of it will do.
    const chosen = free.length > 0 ? free : [...open.filter(readsItself), ...open].slice(0, 1);
    for (const root of chosen) roots.add(root);
    const isReadByChosen = readTest(chosen);
    open = open.filter((candidate) => !roots.has(candidate) && !isReadByChosen(candidate));
  }
  return roots;
}

/**
 * Tells whether another of `readers` reads a candidate's file. One that manages itself must also be in that reader's
 * tree: `staging` and `production` may each render the chart `bootstrap` to their own Application, and both are roots.
 */
function readTest(readers: readonly ArgoRoot[]): (candidate: ArgoRoot) => boolean {
  const readings = readers.flatMap((reader) => [...reader.declaringFiles].map((file) => ({ file, reader })));
  const byFile = groupBy(readings, ({ file }): string | undefined => file);
  return (candidate) =>
    (byFile.get(candidate.entryFile) ?? []).some(
      ({ reader }) => reader !== candidate && (!readsItself(candidate) || reader.ids.has(idOf(candidate.declared))),
    );
}

function readsItself({ entryFile, declaringFiles }: ArgoRoot): boolean {
  return entryFile !== undefined && declaringFiles.has(entryFile);
}
