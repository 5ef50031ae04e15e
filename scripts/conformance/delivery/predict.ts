import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import * as flags from "../../../src/cli/flags.ts";
import { explainFailure } from "../../../src/manifest/errors.ts";
import { errorReport, run } from "../../../src/preflight/run.ts";
import type { Report } from "../../../src/report/model.ts";
import type { Observation } from "./contract.ts";
import { commit, createRepository } from "./repository.ts";

/** Runs the whole of `rollcall check` on the two commits. Beyond those, it is told only the Kubernetes release. */
export async function predict({ change, kubernetes }: Pick<Observation, "change" | "kubernetes">): Promise<Report> {
  const directory = mkdtempSync(join(tmpdir(), "conformance-"));
  const repository = join(directory, "repository");
  createRepository(repository);
  commit(repository, [change.old, change.new]);
  const release = change.args.some((arg) => arg.includes("kubernetes="))
    ? []
    : [`--controller=kubernetes=${kubernetes}`];
  const args = ["--base=HEAD^", "--head=HEAD", "--branch=main", "--offline", `--cache-dir=${join(directory, "cache")}`];
  const options = [flags.base(), ...flags.repository(), ...flags.reporting(), ...flags.rendering(), ...flags.judging()];
  try {
    const command = flags.addAll(new Command().argument("[paths...]").exitOverride(), options);
    command.parse([...args, "-C", repository, ...release, ...change.args], { from: "user" });
    return await run(flags.checkRequest(command.args, command.opts()));
  } catch (error) {
    return errorReport(explainFailure(error));
  } finally {
    rmSync(directory, { recursive: true });
  }
}
