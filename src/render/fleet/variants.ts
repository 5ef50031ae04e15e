// Follows internal/cmd/controller/target/builder.go of rancher/fleet v0.16.1.
// Follows internal/cmd/controller/target/matcher/bundlematch.go of rancher/fleet v0.16.1.

import type { Sided } from "../../apiserver/contract.ts";
import { canonicalJson, objectsAt, type JsonObject } from "../../manifest/json.ts";
import type { Bundle, Customisation } from "./bundle.ts";
import { criteriaOf, joinSamples, samplesFor, selectsCluster, UNLABELLED, type SampleCluster } from "./selectors.ts";

/**
 * The clusters that get the same customisations as one another, before the change and after it. Removing the
 * customisation `prod` deletes nothing: its clusters get the next one that matches, or the plain bundle. So variants are
 * worked out from both sides at once. On a side where those clusters get nothing, the list is absent.
 */
export interface Variant extends Sided<readonly Customisation[] | undefined> {
  /** Empty for the bundle with no customisation. */
  readonly name: string;
  readonly cluster?: string;
  /** Only the clusters' labels tell whether there is such a cluster. */
  readonly isGuess: boolean;
}

/** The pairs of customisations that a cluster may match grow with the square of their number. */
const MOST_PAIRED = 300;
const MOST_OVERLAPS = 50;

/** `isCutOff` says that some overlaps of customisations are left out. */
export function variantsOf(bundles: Sided<Bundle>): { variants: Variant[]; isCutOff: boolean } {
  let overlaps = 0;
  let leavesSomeOut = false;
  const found = new Map<string, Variant>();
  const { single, joined, isCutOff } = samplesOf(bundles);
  for (const [index, sample] of [...single, ...joined].entries()) {
    const [old, next] = [matchesIn(bundles.old, sample), matchesIn(bundles.new, sample)];
    if (!old.isDeployed && !next.isDeployed) {
      leavesSomeOut = true;
      continue;
    }
    const key = canonicalJson([old.key, next.key]);
    const earlier = found.get(key);
    if (earlier) {
      if (earlier.cluster !== sample.name && index < single.length) found.set(key, { ...earlier, cluster: undefined });
      continue;
    }
    if (index >= single.length && ++overlaps > MOST_OVERLAPS) break;
    const isOwn = old.matches.length > 0 || !isCustomised(bundles.old);
    const isKept = old.isTargeted === next.isTargeted && areAlike(old.matches, next.matches);
    const variant = {
      name: unusedName(isKept ? labelOf(next) : `${labelOf(old) || "default"}-to-${labelOf(next) || "default"}`, found),
      cluster: sample.name,
      old: old.isDeployed ? old.matches : undefined,
      new: next.isDeployed ? next.matches : undefined,
      isGuess: !isOwn || !isKept || index >= single.length,
    };
    found.set(key, variant);
  }
  // A customisation that only selects clusters stands for the plain bundle, which need not be reported twice.
  const isPlain = (variant: Variant) => [variant.old, variant.new].every((list) => list?.every(setsNothing));
  // What every cluster gets is no guess, whatever their labels are.
  const isForAll = found.size === 1 && !leavesSomeOut && !isCutOff;
  const variants = [...found.values()].map((variant) => (isForAll ? { ...variant, isGuess: false } : variant));
  const hasPlain = variants.some((variant) => !variant.isGuess && isPlain(variant));
  return {
    variants: variants.filter((variant) => !(hasPlain && variant.isGuess && isPlain(variant))),
    isCutOff: isCutOff || overlaps > MOST_OVERLAPS,
  };
}

function samplesOf({ old, new: next }: Sided<Bundle>) {
  const entries = (bundle: Bundle) => [...bundle.customisations.map(({ fields }) => fields), ...overridesOf(bundle)];
  const all = [...entries(next), ...entries(old)].flatMap(samplesFor);
  const single = [...new Map([...all, UNLABELLED].map((sample) => [canonicalJson(sample), sample])).values()];
  // A cluster that matches two entries gets what one that matches only the first gets, unless one of these holds.
  const order = (bundle: Bundle) => canonicalJson(entries(bundle).map(criteriaOf));
  const mayDiffer =
    order(old) !== order(next) || [old, next].some((bundle) => mergesAll(bundle) || overridesOf(bundle).length > 0);
  const paired = mayDiffer ? single.slice(0, MOST_PAIRED) : [];
  const joined = paired.flatMap((a, index) => paired.slice(index + 1).flatMap((b) => joinSamples(a, b) ?? []));
  return { single, joined, isCutOff: mayDiffer && single.length > MOST_PAIRED };
}

function matchesIn(bundle: Bundle, cluster: SampleCluster) {
  const overrides = overridesOf(bundle);
  const isTargeted = overrides.length === 0 || overrides.some((entry) => selectsCluster(entry, cluster));
  const all = bundle.customisations.filter(({ fields }) => isTargeted && selectsCluster(fields, cluster));
  const matches = mergesAll(bundle) ? all : all.slice(0, 1);
  const isDeployed = isTargeted && matches.every(deploys);
  return {
    matches,
    isTargeted,
    isDeployed,
    key: isTargeted && matches.map((one) => bundle.customisations.indexOf(one)),
  };
}

const overridesOf = ({ fields }: Bundle): JsonObject[] => objectsAt(fields, "overrideTargets");
const mergesAll = ({ fields }: Bundle) => fields.targetCustomizationMode === "AllMatches";
const deploys = ({ fields }: Customisation) => fields.doNotDeploy !== true;
const setsNothing = ({ fields }: Customisation) => Object.keys(fields).every((key) => /^(?:name$|cluster)/.test(key));

/** Whether every cluster that gets the bundle may have a customisation. */
function isCustomised({ customisations }: Bundle): boolean {
  return customisations.some(
    (one) => deploys(one) && samplesFor(one.fields).some((sample) => selectsCluster(one.fields, sample)),
  );
}

/** A customisation is still the same one when it keeps its name or its criteria. */
function areAlike(old: readonly Customisation[], next: readonly Customisation[]): boolean {
  const criteria = ({ fields }: Customisation) => canonicalJson(criteriaOf(fields));
  const isSame = (a: Customisation, b: Customisation) =>
    criteria(a) === criteria(b) || (a.fields.name !== undefined && a.name === b.name);
  return old.length === next.length && old.every((a) => next.some((b) => isSame(a, b)));
}

function labelOf({ isTargeted, matches }: ReturnType<typeof matchesIn>): string {
  return isTargeted ? matches.map(({ name }) => name).join("+") : "none";
}

function unusedName(wanted: string, found: ReadonlyMap<string, Variant>): string {
  const taken = new Set([...found.values()].map(({ name }) => name));
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}-${count}`;
  return name;
}
