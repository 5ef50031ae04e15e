import type { Related } from "../../controllers/contract.ts";
import { areOtherReleases, summarizeCrd, type HelmSettings, type ReleaseRun } from "../../delivery/helm/release.ts";
import { rulesOf } from "../../delivery/registry.ts";
import { cached } from "../../manifest/collections.ts";
import { keyOf } from "../../manifest/object.ts";
import { DEFINITION } from "./identity.ts";
import type { DeclaredObject, RenderedSide } from "./rendered-targets.ts";

/** Whether a CRD serves the object's kind by the time that its own target is applied. */
export function isDefinedInTime({ manifest: { object }, side }: DeclaredObject, definition?: Related): boolean {
  const isOwn = definition && side.objects.has(keyOf(definition.id));
  const crd = isOwn ? definition.before : definition?.after;
  return crd !== undefined && summarizeCrd(crd.object).kinds.includes(`${object.apiVersion}/${object.kind}`);
}

/** The run of Helm that an object is a part of. Undefined when its tool does not run Helm. */
export function releaseRunOf(before: DeclaredObject | undefined, after: DeclaredObject): ReleaseRun | undefined {
  const { side } = after;
  const settings = settingsOf(side);
  if (!settings) return undefined;
  const old = side.target.old;
  const namesakesOf = (declared?: DeclaredObject) => declared?.side.namesakeHooks.get(declared.key) ?? [];
  const isNamesake = after.key !== keyOf(after.id);
  return {
    settings,
    operation: side.target.outputMayDiffer ? (isInstall(side) ? "install" : "upgrade") : undefined,
    holder: before ? holderOf(before.side, side) : "this-release",
    namesakes: isNamesake ? undefined : { old: namesakesOf(before), new: namesakesOf(after) },
    beginsToServe: (kind) => kindsDefinedBy(side).has(kind) && !(old && kindsDefinedBy(old).has(kind)),
    // Of a chart that could not be rendered, nothing is known to be new.
    crds: {
      old: (old?.rendered?.release ?? side.rendered?.release)?.crds ?? [],
      new: side.rendered?.release?.crds ?? [],
    },
  };
}

const defined = new WeakMap<RenderedSide, ReadonlySet<string>>();

function kindsDefinedBy(side: RenderedSide): ReadonlySet<string> {
  return cached(defined, side, () => {
    const crds = [...side.objects.values()].filter(({ id }) => id.groupKind === DEFINITION);
    return new Set(crds.flatMap(({ manifest }) => summarizeCrd(manifest.object).kinds));
  });
}

function settingsOf({ delivery }: RenderedSide): HelmSettings | undefined {
  return rulesOf(delivery).helmSettings?.(delivery);
}

function isInstall(side: RenderedSide): boolean {
  const { old } = side.target;
  if (old && (old.delivery.instance !== side.delivery.instance || changesRelease(old, side))) return true;
  return side.rendered?.release?.isInstall ?? !old;
}

function holderOf(from: RenderedSide, to: RenderedSide): ReleaseRun["holder"] {
  if (!settingsOf(from)) return "another-tool";
  return changesRelease(from, to) ? "another-release" : "this-release";
}

/**
 * Whether an object leaves its Helm release by going from one side to the other. Where names are only assumed, a chart
 * that moves to another directory is taken for the same release, and two charts that stand side by side for two.
 */
export function changesRelease(from: RenderedSide, to: RenderedSide): boolean {
  const [one, other] = [settingsOf(from), settingsOf(to)];
  if (!one || from.target.isAdopted) return false;
  if (other && areOtherReleases(one, other)) return true;
  const isAlike = (a?: string, b?: string) => other !== undefined && a !== undefined && a === b;
  if (from.target === to.target || isAlike(one.name, other?.name) || isAlike(from.treePath, to.treePath)) return false;
  return from.target.new !== undefined || (other !== undefined && to.target.old !== undefined);
}
