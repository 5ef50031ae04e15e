import { homedir } from "node:os";
import { join } from "node:path";
import type { Sided } from "../apiserver/contract.ts";
import { createRegistry, type Registry } from "../controllers/registry.ts";
import { isBare } from "../delivery/registry.ts";
import { UsageError } from "../manifest/errors.ts";
import { canonicalJson, compareText } from "../manifest/json.ts";
import { checkTargetCount } from "../manifest/limits.ts";
import type { Target } from "../render/contract.ts";
import { discover, discoverAsOne, type DiscoveryState } from "../render/discover.ts";
import { RenderSession } from "../render/session.ts";
import type { DraftProblem } from "../report/draft.ts";
import { accountForFiles } from "./account/account.ts";
import { givenFacts } from "./cluster-facts.ts";
import { asProblem, type ComparedTarget, type Judging } from "./comparison.ts";
import { loadConfig } from "./config/load.ts";
import type { Config } from "./config/schema.ts";
import { parseFailOn } from "./gate/policy.ts";
import { parseSeconds } from "./options.ts";
import type { RunOptions } from "./request.ts";
import type { Revisions } from "./revisions/revisions.ts";
import { sideSettings } from "./side-settings.ts";

export interface PlannedTarget extends Omit<ComparedTarget, "old" | "new">, Partial<Sided<Target>> {
  /** The new side's target, or the old side's if it goes. */
  readonly latest: Target;
}

/** Every target of both sides, with nothing rendered yet but what declares other targets. */
export interface Plan {
  readonly targets: readonly PlannedTarget[];
  readonly judging: Judging;
  readonly registry: Registry;
  readonly session: RenderSession;
  readonly problems: readonly DraftProblem[];
}

export async function planRun(revisions: Revisions, options: RunOptions): Promise<Plan> {
  const failOn = parseFailOn(options.failOn);
  const files = { old: revisions.old.config, new: revisions.new.config };
  const has = (side: "old" | "new") => (path: string) => revisions[side].tree.kind(path) !== undefined;
  const { configs, problems } = await loadConfig(files, { old: has("old"), new: has("new") });
  const { models = [], rules = [], allowedHosts = [] } = configs.old;
  const registry = createRegistry(models);
  const facts = givenFacts(options, configs, registry);
  const session = new RenderSession({
    offline: options.offline ?? false,
    allowedHosts: options.untrusted ? allowedHosts : undefined,
    cacheDirectory: options.cacheDirectory ?? defaultCacheDirectory(),
    repository: revisions.repository,
    renderSeconds: parseSeconds(options.renderTimeout),
    trace: options.onTrace,
  });

  const discoverSide = (name: "old" | "new", previous?: DiscoveryState) => {
    const { tree, commit, paths } = revisions[name];
    const settings = sideSettings(name, revisions[name], configs[name], facts, options.set ?? []);
    const side = { name, tree, commit, settings, session };
    return revisions.singleTarget === undefined
      ? discover(side, previous)
      : discoverAsOne(side, { path: paths[0] ?? "", id: revisions.singleTarget }, previous);
  };
  const old = await discoverSide("old");
  const next = await discoverSide("new", old.state);

  const { replaced } = next.state;
  const usable = (targets: readonly Target[]) =>
    targets.filter(({ id }) => !replaced.has(id)).map((target) => withDefaults(target, configs.old, options));
  const targets = pairTargets(usable(old.targets), usable(next.targets));
  const account = await accountForFiles(revisions, configs.old, targets);
  if (account.isEmpty && problems.every(({ severity }) => severity !== "error"))
    throw new UsageError("Found no Kubernetes manifests, kustomization or chart on either side.");
  checkTargetCount(targets.length);
  return {
    targets,
    judging: { facts, models, policy: { rules, failOn: [...(configs.old.failOn ?? []), ...failOn] } },
    registry,
    session,
    problems: [
      ...problems,
      ...revisions.problems,
      ...account.problems,
      ...next.notices.map((notice) => asProblem(notice)),
    ],
  };
}

function defaultCacheDirectory(): string {
  const { ROLLCALL_CACHE, XDG_CACHE_HOME } = process.env;
  return ROLLCALL_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "rollcall");
}

/** Fills in what neither a delivery tool nor the target's own entry says. */
function withDefaults(target: Target, config: Config, options: RunOptions): Target {
  const { delivery } = target;
  const apply = delivery.apply ?? options.apply ?? config.apply;
  if (!isBare(delivery)) return { ...target, delivery: apply ? { ...delivery, apply } : delivery };
  return {
    ...target,
    delivery: { ...delivery, apply, prune: delivery.prune ?? config.prune, force: delivery.force ?? config.force },
  };
}

function pairTargets(old: readonly Target[], next: readonly Target[]): PlannedTarget[] {
  const byId = (targets: readonly Target[]) => new Map(targets.map((target) => [target.id, target]));
  const [before, after] = [byId(old), byId(next)];
  return [...new Map([...before, ...after])]
    .sort(([a], [b]) => compareText(a, b))
    .map(([id, latest]) => {
      const sides = { old: before.get(id), new: after.get(id) };
      const outputMayDiffer = outputOf(sides.old) !== outputOf(sides.new);
      const changed = outputMayDiffer || canonicalJson(sides.old?.delivery) !== canonicalJson(sides.new?.delivery);
      return { id, latest, ...sides, changed, outputMayDiffer };
    });
}

function outputOf(target: Target | undefined): string | undefined {
  if (!target) return undefined;
  const { cluster, namespace, instance } = target.delivery;
  return JSON.stringify([target.recipe.fingerprint, target.skipped, cluster, namespace, instance]);
}
