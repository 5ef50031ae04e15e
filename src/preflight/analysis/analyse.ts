import { isBuiltIn } from "../../apiserver/kinds.ts";
import { createRegistry, type Registry } from "../../controllers/registry.ts";
import { kubernetesUpgradeNote } from "../../controllers/versions/notes.ts";
import { isGitOpsKind } from "../../delivery/registry.ts";
import { jsonEqual } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import type { DraftFinding, DraftProblem } from "../../report/draft.ts";
import type { ControllerReport, Report } from "../../report/model.ts";
import type { GivenFacts } from "../cluster-facts.ts";
import type { Comparison } from "../comparison.ts";
import { assumedNamespaceProblems } from "./assumed-namespaces.ts";
import { ClusterIndex } from "./cluster-index.ts";
import { coverageProblems } from "./coverage.ts";
import { clusterOf, identifier, inventoryOf, latestHoldings, type Identify, type Inventory } from "./inventory.ts";
import { judgeArrival } from "./judge-arrival.ts";
import { judgeDeparture, withChangeOfOwner } from "./judge-removal.ts";
import type { Bench, Judgement } from "./judgement.ts";
import { Ownership } from "./ownership.ts";
import { pairObjects } from "./pairs.ts";
import { declarationIn, Departure, type Transition } from "./transition.ts";
import { judgeUnfollowed, judgeUnrendered } from "./unrendered.ts";
import { asKnown } from "./versions.ts";

export interface AnalysedFinding extends DraftFinding {
  /** The old manifest, whose labels the gate's rules read too. */
  readonly earlier?: Manifest;
}

export interface Analysis {
  readonly findings: readonly AnalysedFinding[];
  readonly problems: readonly DraftProblem[];
  readonly controllers: ControllerReport[];
  readonly otherChanges: Report["otherChanges"];
}

/** Applies each rendered object as its delivery tool and the API server would, and asks its controller. */
export async function analyse({ targets, judging, problems }: Comparison): Promise<Analysis> {
  const registry = createRegistry(judging.models);
  const identify = identifier(targets);
  const inventories = targets.map((target) => inventoryOf(target, identify));
  const pairs = pairObjects(inventories);
  const ownership = new Ownership(inventories, pairs, identify);
  const index = new ClusterIndex(pairs, ownership, judging.facts, registry);

  const findings = inventories.flatMap((inventory) => findingOnOwner(inventory, ownership, identify) ?? []);
  const otherChanges = { harmless: 0, unmodelled: 0 };
  for (const transition of index.transitions) {
    const finding = findingOn(transition, index, registry);
    if (finding) findings.push(finding);
    else if (isVisibleEdit(transition)) otherChanges[isUnmodelled(transition, registry) ? "unmodelled" : "harmless"]++;
  }
  return {
    findings,
    problems: [
      ...problems,
      ...coverageProblems(inventories),
      ...assumedNamespaceProblems(index),
      ...upgradeNotes(judging.facts),
    ],
    controllers: index.versions.used(new Set(findings.map(({ id }) => registry.controllerOf(id.groupKind)?.name))),
    otherChanges,
  };
}

function findingOn(transition: Transition, index: ClusterIndex, registry: Registry): AnalysedFinding | undefined {
  const { id, manifest, holdings } = declarationIn(transition);
  const bench = { id, cluster: index.viewFrom(holdings), controller: registry.controllerOf(id.groupKind) };
  const judgement = judge(transition, bench, index);
  if (!judgement) return undefined;
  const place = { target: holdings.inventory.target.id, cluster: clusterOf(holdings) };
  return {
    ...judgement,
    ...place,
    id,
    manifest,
    earlier: transition.before?.manifest,
    removed: transition instanceof Departure,
  };
}

function judge(transition: Transition, bench: Bench, index: ClusterIndex): Judgement | undefined {
  if (transition instanceof Departure) {
    const verdict = judgeDeparture(transition, bench);
    return verdict && { verdict };
  }
  const judgement = judgeUnfollowed(transition, index.ownership) ?? judgeArrival(transition, bench);
  return transition.before
    ? withChangeOfOwner(
        judgement,
        transition.before,
        transition.after,
        bench,
        index.ownership,
        index.remediationOf(transition),
      )
    : judgement;
}

function findingOnOwner(inventory: Inventory, ownership: Ownership, identify: Identify): AnalysedFinding | undefined {
  const holdings = latestHoldings(inventory);
  const manifest = holdings.side.owner?.manifest;
  const verdict = holdings.side.rendered && judgeUnrendered(inventory, ownership);
  if (!verdict || !manifest) return undefined;
  const place = { target: inventory.target.id, cluster: clusterOf(holdings) };
  const earlier = inventory.old?.side.owner?.manifest;
  return { verdict, ...place, id: identify(manifest.object, undefined), manifest, earlier, removed: !inventory.new };
}

function isVisibleEdit(transition: Transition): boolean {
  if (isGitOpsKind(declarationIn(transition).id.groupKind)) return false;
  return transition instanceof Departure
    ? transition.removal !== undefined
    : transition.changed && !transition.wasUnseen;
}

function isUnmodelled(transition: Transition, registry: Registry): boolean {
  const { id, manifest } = declarationIn(transition);
  if (isBuiltIn(id.groupKind) || registry.controllerOf(id.groupKind)) return false;
  return transition instanceof Departure || !jsonEqual(transition.before?.manifest.object.spec, manifest.object.spec);
}

function upgradeNotes({ everywhere, byCluster }: GivenFacts): DraftProblem[] {
  return [everywhere, ...Object.values(byCluster)].flatMap(({ versions: { kubernetes } }) => {
    const note = kubernetes && kubernetesUpgradeNote(asKnown(kubernetes));
    return note ? [{ code: note.code, message: note.message, severity: "note" as const }] : [];
  });
}
