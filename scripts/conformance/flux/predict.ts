import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RenderStore } from "../../../src/render/render-store.ts";
import { planRun } from "../../../src/preflight/plan.ts";
import type { CheckRequest } from "../../../src/preflight/request.ts";
import { revisionsFromGit } from "../../../src/preflight/revisions/from-git.ts";
import { run } from "../../../src/preflight/run.ts";
import { Trace } from "../../../src/preflight/trace.ts";
import type { Target } from "../../../src/render/contract.ts";
import { commit, createRepository } from "../delivery/repository.ts";
import type { FluxPrediction } from "./compare.ts";
import { sideOf, type KustomizationChange } from "./generate.ts";

/** Runs the whole of `rollcall check` on the two commits. Beyond those, it is told the releases of Kubernetes and Flux. */
export async function predict(change: KustomizationChange, kubernetes: string, flux: string): Promise<FluxPrediction> {
  const directory = mkdtempSync(join(tmpdir(), "conformance-"));
  createRepository(directory);
  commit(directory, [sideOf(change, "old").files, sideOf(change, "new").files]);
  const request: CheckRequest = {
    command: "check",
    directory,
    paths: [],
    base: "HEAD^",
    head: "HEAD",
    branch: "main",
    offline: true,
    controllers: [`kubernetes=${kubernetes}`, `flux=${flux}`],
    renders: new RenderStore(),
  };
  const revisions = await revisionsFromGit(request);
  try {
    const { targets } = await planRun(revisions, request, new Trace(undefined));
    const target = targets.find(({ id }) => id.endsWith(`/${change.name}`));
    const built = { old: await objectsOf(target?.old), new: await objectsOf(target?.new) };
    return { report: await run(request), kubernetes, built };
  } finally {
    revisions.close();
    rmSync(directory, { recursive: true });
  }
}

async function objectsOf(target: Target | undefined) {
  const rendered = await target?.recipe.render();
  return rendered?.failures.length === 0 ? rendered.manifests.map(({ object }) => object) : undefined;
}
