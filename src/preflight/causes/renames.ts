import { releaseOf } from "../../controllers/config/checksums.ts";
import { podSpecOf } from "../../controllers/kubernetes/pod-template.ts";
import { cached, groupBy } from "../../manifest/collections.ts";
import { parseImage } from "../../manifest/image.ts";
import { canonicalJson, isObject, listAt, objectsAt, stringAt, valueAt, type Json } from "../../manifest/json.ts";
import type { Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { keyOf, nameOf, type KubeObject, type ObjectId } from "../../manifest/object.ts";
import type { DraftChange, DraftFinding, DraftRename } from "../../report/draft.ts";
import type { Analysis } from "../analysis/analyse.ts";

// Kubernetes knows no rename: one object goes and another comes. Two are told as one only on good evidence, and no
// verdict depends on it.

type Pair = readonly [old: DraftChange, next: DraftChange];

const CLAIM = "PersistentVolumeClaim";
/** Each object that goes is compared with each that comes, so a larger group is left unpaired. */
const MOST_COMPARISONS = 10_000;
/** The share of their fields that two workloads must have in common. */
const LEAST_LIKENESS = 0.6;

export interface Renames {
  ofFinding(finding: DraftFinding, isForeign: boolean): DraftRename | undefined;
  ofChange(change: DraftChange): DraftChange["rename"];
}

export function findRenames(analysis: Analysis): Renames {
  const pairs = renamedPairs(analysis);
  const successors = new Map(pairs.map(([old, next]) => [keyIn(old), next]));
  const predecessors = new Map(pairs.map(([old, next]) => [keyIn(next), old]));
  return {
    ofFinding(finding, isForeign) {
      const other = (finding.removed ? successors : predecessors).get(keyIn(finding));
      if (!other) return undefined;
      const message = finding.removed
        ? describeRename(finding.id, "to", other.id) + aboutData(finding, other, isForeign)
        : describeRename(finding.id, "from", other.id);
      return { target: other.target, id: other.id, message };
    },
    ofChange(change) {
      const other = change.after ? undefined : successors.get(keyIn(change));
      if (!other) return undefined;
      const { target, id, manifest } = other;
      return { target, id, manifest, message: describeRename(change.id, "to", id) };
    },
  };
}

function keyIn({ target, id }: DraftChange | DraftFinding): string {
  return `${target}\n${keyOf(id)}`;
}

/** Only an object whose removal has a finding is given a successor. */
function renamedPairs({ findings, changes }: Analysis): Pair[] {
  const missed = new Set(findings.filter(({ removed }) => removed).map(keyIn));
  if (missed.size === 0) return [];
  const moving = changes.filter((one) => !one.before || (!one.after && missed.has(keyIn(one))));
  const claims = moving.filter(({ id }) => id.groupKind === CLAIM);
  const others = moving.filter(({ id }) => id.groupKind !== CLAIM);
  const renamed = pairUp(others, likeness);
  return [...renamed, ...pairUp(claims, claimLikeness(changes, renamed))];
}

function describeRename(own: ObjectId, direction: "to" | "from", { namespace, name }: ObjectId): string {
  const shown = code(namespace === own.namespace ? name : `${namespace}/${name}`);
  return `${name === own.name ? "moved" : "renamed"} ${direction} ${shown}`;
}

function aboutData(
  { verdict, id: old }: DraftFinding,
  { id, manifest: { object } }: DraftChange,
  isForeign: boolean,
): string {
  const isBlank = (claim: Json | undefined) =>
    ["volumeName", "selector", "dataSource", "dataSourceRef"].every((key) => !valueAt(claim, "spec", key));
  const templates = listAt(object.spec, "volumeClaimTemplates");
  const isEmpty = id.groupKind === CLAIM ? isBlank(object) : templates.length > 0 && templates.every(isBlank);
  if (!isEmpty || verdict.effect === "none") return "";
  const keep = `Keep the old ${old.name === id.name ? "namespace" : "name"}${isForeign ? " through the chart's values" : ""}, or copy the data over.`;
  return `, ${id.groupKind === CLAIM ? "which starts" : "whose claims start"} empty. ${keep}`;
}

/** Pairs objects that are each other's one best match: within a target, and then within a namespace. */
function pairUp(changes: readonly DraftChange[], score: (pair: Pair) => number): Pair[] {
  const scopes = [
    ({ target, cluster, id }: DraftChange) => [id.groupKind, cluster, target],
    // A release that is renamed becomes another target. Targets of no known cluster may be different environments.
    ({ target, cluster, id }: DraftChange) => [id.groupKind, cluster ?? target, id.namespace],
  ];
  const left = new Set(changes);
  return scopes.flatMap((scopeOf) =>
    [...groupBy(left, (change) => canonicalJson(scopeOf(change))).values()].flatMap((group) => {
      const pairs = bestPairs(group, score);
      for (const change of pairs.flat()) left.delete(change);
      return pairs;
    }),
  );
}

function bestPairs(group: readonly DraftChange[], score: (pair: Pair) => number): Pair[] {
  const [gone, come] = [group.filter(({ after }) => !after), group.filter(({ after }) => after)];
  if (gone.length * come.length > MOST_COMPARISONS) return [];
  const scored = gone
    .flatMap((old) => come.map((next): Pair => [old, next]))
    .filter(([old, next]) => keyOf(old.id) !== keyOf(next.id))
    .map((pair) => ({ pair, score: score(pair) }))
    .filter((one) => one.score > 0);
  const bestOf = (side: 0 | 1) =>
    [...groupBy(scored, ({ pair }) => pair[side]).values()].flatMap((rivals) => {
      const [best, second] = rivals.sort((a, b) => b.score - a.score);
      return best && best.score !== second?.score ? [best.pair] : [];
    });
  const ofNew = new Set(bestOf(1));
  return bestOf(0).filter((pair) => ofNew.has(pair));
}

/** Workloads must run the same programs, and be mostly alike. Any other object must be the same but for its name. */
function likeness([old, next]: Pair): number {
  const [a, b] = [traitsOf(old.manifest.object), traitsOf(next.manifest.object)];
  const shared = (own: readonly Trait[], other: ReadonlySet<string>) =>
    own.filter((forms) => forms.some((form) => other.has(form))).length;
  if (a.fields.length === 0 || !a.programs.some((form) => b.programs.includes(form))) return 0;
  const share = shared(a.fields, b.forms) / Math.max(a.fields.length, b.fields.length);
  return share >= (a.isWorkload ? LEAST_LIKENESS : 1) ? share + nameLikeness([old, next]) / 100 : 0;
}

/** A text as it is written, and without the object's own names. */
type Trait = readonly string[];

interface Traits {
  readonly isWorkload: boolean;
  readonly programs: Trait;
  readonly fields: readonly Trait[];
  readonly forms: ReadonlySet<string>;
}

const traits = new WeakMap<KubeObject, Traits>();

function traitsOf(object: KubeObject): Traits {
  return cached(traits, object, () => {
    const names = [nameOf(object), releaseOf(object) ?? ""].filter(Boolean);
    const formsOf = (lead: string, text: string) => [
      lead + text,
      lead + names.reduce((rest, name) => rest.replaceAll(name, "\0"), text),
    ];
    const containers = objectsAt(podSpecOf(object), "containers");
    const images = containers.map((container) => parseImage(stringAt(container, "image") ?? "").repository);
    const fields = leavesOf(object.spec, "").map(([path, value]) => formsOf(path, value));
    return {
      isWorkload: containers.length > 0,
      programs: formsOf(
        images.join(),
        canonicalJson(containers.map(({ command, args }) => [command ?? [], args ?? []])),
      ),
      fields,
      forms: new Set(fields.flat()),
    };
  });
}

function leavesOf(value: Json | undefined, path: string): [path: string, value: string][] {
  if (Array.isArray(value)) return value.flatMap((item) => leavesOf(item, path));
  if (isObject(value)) return Object.entries(value).flatMap(([key, item]) => leavesOf(item, `${path}${key}\n`));
  return value === undefined ? [] : [[path, String(value)]];
}

/** The share of words that two names have in common. */
function nameLikeness([old, next]: Pair): number {
  const [a = [], b = []] = [old, next].map(({ id }) => id.name.split(/[-.]/));
  return a.filter((word) => b.includes(word)).length / Math.max(a.length, b.length);
}

/**
 * Most claims look alike, so the evidence is a volume of some workload that goes from one to the other. Claims that no
 * changed workload mounts must be the same, and have a part of their names in common.
 */
function claimLikeness(changes: readonly DraftChange[], renamed: readonly Pair[]): (pair: Pair) => number {
  const claimsOf = ({ cluster, id }: DraftChange, manifest: Manifest | undefined) =>
    objectsAt(manifest && podSpecOf(manifest.object), "volumes").flatMap((volume) => {
      const name = stringAt(volume, "persistentVolumeClaim", "claimName");
      return name === undefined ? [] : { volume: volume.name, claim: `${cluster}/${id.namespace}/${name}` };
    });
  const mounted = new Set<string>();
  const swaps = new Set<string>();
  for (const [old, next] of [...changes.map((change): Pair => [change, change]), ...renamed]) {
    const [before, after] = [claimsOf(old, old.before), claimsOf(next, next.after)];
    for (const { claim } of [...before, ...after]) mounted.add(claim);
    const lost = before.filter(({ claim }) => !after.some((other) => other.claim === claim));
    const gained = after.filter(({ claim }) => !before.some((other) => other.claim === claim));
    const mountPathOf = (manifest: Manifest | undefined, volume: Json | undefined) =>
      objectsAt(manifest && podSpecOf(manifest.object), "containers")
        .flatMap((container) => objectsAt(container, "volumeMounts"))
        .find(({ name }) => name === volume)?.mountPath;
    for (const from of lost) {
      const path = mountPathOf(old.before, from.volume);
      const to = gained.find(
        ({ volume }) => volume === from.volume || (path && mountPathOf(next.after, volume) === path),
      );
      if (to) swaps.add(`${from.claim}\n${to.claim}`);
    }
  }
  return (pair) => {
    const claims = pair.map(({ cluster, id }) => `${cluster}/${id.namespace}/${id.name}`);
    if (swaps.has(claims.join("\n"))) return 2;
    return claims.some((claim) => mounted.has(claim)) || nameLikeness(pair) === 0 ? 0 : likeness(pair);
  };
}
