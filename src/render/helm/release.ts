// Follows pkg/action/upgrade.go of helm/helm v4.2.4.

import { isHelmHook } from "../../delivery/helm/hooks.ts";
import { RESOURCE_POLICY } from "../../delivery/helm/steps.ts";
import { digestOf } from "../../manifest/digest.ts";
import { FileError } from "../../manifest/errors.ts";
import { placeOf, type Manifest } from "../../manifest/manifest.ts";
import { code } from "../../manifest/messages.ts";
import { annotationOf, nameOf } from "../../manifest/object.ts";
import type { Failure, Notice, Rendered } from "../contract.ts";
import { RenderError } from "../failure.ts";
import { asUncertain } from "../guesses.ts";
import { renderedOnce } from "../recipes.ts";
import { identityOf } from "./circumstances.ts";
import type { ChartRelease } from "./provenance/contract.ts";
import { outputKeyOf, outputOf } from "./provenance/output.ts";
import { HELM } from "./program.ts";
import { prepareChart, type Run } from "./template.ts";

/** Renders a release as its tool installs or upgrades it. */
export async function renderRelease(release: ChartRelease): Promise<Rendered> {
  const { rendered } = await settle(release);
  const { request, circumstances } = release;
  const summary = request.templateOnly
    ? undefined
    : { crds: [], ...rendered.release, isInstall: circumstances.isInstall };
  return underOtherMajor({ ...rendered, release: summary }, release);
}

/** A release's output, and the run of Helm that gave it. */
export interface Settled {
  readonly rendered: Rendered;
  readonly run: Run;
  /** It is rendered as an install, since it fails as an upgrade. */
  readonly failsToUpgrade?: boolean;
  /** It is rendered with a `lookup` that finds nothing, since it fails on what the base installs. */
  readonly failsOnceFound?: boolean;
}

export async function settle(release: ChartRelease): Promise<Settled> {
  const { isInstall, earlier } = release.circumstances;
  const runs = await runsOf(release);
  const { uses, attempt } = runs;
  if (isInstall) return attempt({ isUpgrade: false });

  const first = earlier ?? release;
  const installed = uses.lookup ? await install(first).catch(ifUnreadable) : undefined;
  if (!installed) return upgradeBlind(runs, earlier);
  const found = await attempt({ isUpgrade: true, installed }, identityOf(first));
  if (isWhole(found)) {
    const upgrades = earlier ? [found, await settle(earlier)] : [found];
    return withNotices(withSecretsOf(installed, found), uses.phase ? [] : lostToLookup(installed, upgrades));
  }
  const blind = { ...(await upgradeBlind(runs, earlier)), failsOnceFound: true };
  const isBrought = earlier && isWhole(blind) && !(await settle(earlier)).failsOnceFound;
  return withNotices(blind, isBrought ? found.rendered.failures.filter(isIntended).map(onlyOnceFound) : []);
}

/** An upgrade in which `lookup` finds nothing. */
async function upgradeBlind(
  { uses, attempt }: Awaited<ReturnType<typeof runsOf>>,
  earlier: ChartRelease | undefined,
): Promise<Settled> {
  const upgraded = await attempt({ isUpgrade: true });
  if (isWhole(upgraded) || !uses.phase) return upgraded;
  const asInstall = { ...(await attempt({ isUpgrade: false })), failsToUpgrade: true };
  if (!isWhole(asInstall)) return upgraded;
  // A chart that wants its passwords on an upgrade may find them in the cluster.
  if (uses.lookup) return asInstall;
  const isBrought = earlier && !(await settle(earlier).catch(ifUnreadable))?.failsToUpgrade;
  return isBrought ? upgraded : withNotices(asInstall, upgraded.rendered.failures.map(onlyOnUpgrade));
}

/** Runs that differ only in what the chart never asks about are one, so such a chart is rendered once for all. */
async function runsOf(release: ChartRelease) {
  const { side, request, circumstances } = release;
  const loaded = await release.load();
  const chart = await prepareChart(side, request, loaded);
  const { uses } = chart;
  const attempt = async (wanted: Omit<Run, "crdKinds">, installedFrom?: string): Promise<Settled> => {
    const run = {
      isUpgrade: !request.templateOnly && (wanted.isUpgrade || !uses.phase),
      crdKinds: uses.apis ? circumstances.crdKinds : [],
      installed: wanted.installed,
    };
    const key = digestOf(release.fingerprint, release.file, run.isUpgrade, run.crdKinds, installedFrom);
    const rendered = await renderedOnce(side, key, () => chart.render(run));
    return { run, rendered: { ...rendered, notices: [...(loaded.notices ?? []), ...rendered.notices] } };
  };
  return { uses, attempt };
}

/** The objects of its first revision. Undefined when it does not render. */
async function install(release: ChartRelease): Promise<readonly Manifest[] | undefined> {
  const first = await (await runsOf(release)).attempt({ isUpgrade: false });
  return isWhole(first) ? first.rendered.manifests : undefined;
}

/** `{{ if not (lookup …) }}` around an object takes it out of the release as soon as it exists. */
function lostToLookup(installed: readonly Manifest[], upgrades: readonly Settled[]): Notice[] {
  const outputs = upgrades.map(({ rendered }) => outputOf(rendered.manifests));
  return installed
    .filter(({ object }) => !isHelmHook(object) && annotationOf(object, RESOURCE_POLICY) !== "keep")
    .filter(({ object }) => !outputs.some((output) => output.has(outputKeyOf(object))))
    .map((manifest) => ({
      code: "deleted-once-found",
      isWarning: true,
      message: `${manifest.object.kind} ${code(nameOf(manifest.object))} is rendered only while \`lookup\` does not find it, so one upgrade deletes it and the next creates it. Annotate it with \`${RESOURCE_POLICY}: keep\``,
      place: placeOf(manifest),
    }));
}

/** For the old side's release, whose own render reports why its chart or values cannot be read. */
function ifUnreadable(error: unknown): undefined {
  if (error instanceof RenderError || error instanceof FileError) return undefined;
  throw error;
}

function isWhole({ rendered }: Settled): boolean {
  return rendered.failures.length === 0;
}

function withNotices(settled: Settled, notices: readonly Notice[]): Settled {
  return { ...settled, rendered: { ...settled.rendered, notices: [...settled.rendered.notices, ...notices] } };
}

/** A template may copy from a Secret that only the install renders, and that is then in neither side's output. */
function withSecretsOf(installed: readonly Manifest[], settled: Settled): Settled {
  const found = installed.map(({ object }) => object).filter(({ kind }) => kind === "Secret");
  return { ...settled, rendered: { ...settled.rendered, secrets: [...(settled.rendered.secrets ?? []), ...found] } };
}

/** `fail` or `required`. Any other error may come of a field that only a live object has, such as `status`. */
function isIntended({ message }: Failure): boolean {
  return !/\bat <|nil pointer|error calling/.test(message);
}

/** Helm's own words are left out, since they may quote a Secret that `lookup` found. */
function onlyOnceFound({ place }: Failure): Notice {
  const message =
    "The chart fails when `lookup` finds the objects that the base installs, so the upgrade may fail. It is compared as if `lookup` found nothing";
  return { code: "upgrade-fails", isWarning: true, message, place };
}

function onlyOnUpgrade({ message, place, sensitive }: Failure): Notice {
  const said = `The chart renders only as an install, as on the base, so that is what is compared. ${message}`;
  return { code: "upgrade-fails", isWarning: true, message: said, place, sensitive };
}

/** Flux 2.8 renders with Helm 4, and `ubuntu-latest` has Helm 3. They differ, for one, on a default that is null. */
async function underOtherMajor(rendered: Rendered, { side, request }: ChartRelease): Promise<Rendered> {
  const { renderedBy } = request;
  const own = renderedBy && Number.parseInt((await side.session.programs.versionOf(HELM)) ?? "", 10);
  if (!renderedBy || !own || own === renderedBy.helm) return rendered;
  const message = `${renderedBy.tool} renders charts with Helm ${renderedBy.helm}, and Helm ${own} did here, so their output may differ. Put Helm ${renderedBy.helm} on the PATH, for example with \`azure/setup-helm\``;
  return {
    ...rendered,
    failures: rendered.failures.map(asUncertain),
    notices: [...rendered.notices, { code: "helm-version-differs", message }],
  };
}
