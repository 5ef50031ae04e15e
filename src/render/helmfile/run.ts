// Follows pkg/app/app.go of helmfile/helmfile v1.5.2.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Json } from "../../manifest/json.ts";
import { scratchDirectory } from "../../source/scratch.ts";
import { defineCache } from "../cache.ts";
import { RenderError, rethrowAt } from "../failure.ts";
import { HELM } from "../helm/program.ts";
import { writeScratchFiles } from "../scratch-files.ts";
import type { RenderSession } from "../session.ts";
import type { Side } from "../side.ts";
import { copyOf, PROBE_OUTPUT, quotedYaml, type Copy, type BuildJob } from "./copy.ts";
import { explainBuildError } from "./errors.ts";
import { HELMFILE } from "./program.ts";
import { ASKS } from "./template.ts";

type Outcome = { readonly printed: string } | { readonly stderr: string };

const MOST_QUESTIONS = 100;
/** Long enough for the jobs that wait on one read of the revision to share a run. */
const GATHERING_MILLISECONDS = 15;
const QUESTION = new RegExp(String.raw`error calling fail: ${ASKS}(\w+):([\w+/=]+):`);

const queues = defineCache<Queue>();

/** What `helmfile build` prints for a job. No job runs twice, so the new side pays only for what differs. */
export async function runJob(side: Side, job: BuildJob): Promise<string> {
  const { session } = side;
  const place = { file: side.tree.display(job.templates.file) };
  const queue = queues(session, job.environment, () => new Queue(session, job.environment));
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    const copy = copyOf(job);
    const outcome = await session.renders
      .step(`helmfile\0${job.environment}\0${copy.directory}`, () => queue.add(copy))
      .catch(rethrowAt(place));
    if ("printed" in outcome) return outcome.printed;
    const [, id = "", encoded = ""] = QUESTION.exec(outcome.stderr) ?? [];
    const asker = copy.templates.get(id);
    const question = asker && parseQuestion(encoded);
    if (!asker || !question) throw explainBuildError(outcome.stderr, place);
    await asker.answer(question).catch(rethrowAt(place));
  }
  throw new RenderError("unsupported", `It computes more paths and templates than the limit of ${MOST_QUESTIONS}`, {
    place,
  });
}

/** The output of a job's probe. */
export async function runProbe(side: Side, job: BuildJob): Promise<string> {
  const printed = await runJob(side, { ...job, isProbe: true });
  const encoded = new RegExp(String.raw`^commonLabels:\n +output: \W?${PROBE_OUTPUT}([\w+/=]*)`, "m").exec(
    printed,
  )?.[1];
  if (encoded === undefined) throw new RenderError("uncertain", "helmfile passed over a template");
  return Buffer.from(encoded, "base64").toString();
}

function parseQuestion(encoded: string): Json | undefined {
  try {
    return JSON.parse(Buffer.from(encoded, "base64").toString()) as Json;
  } catch {
    return undefined;
  }
}

interface Waiting {
  readonly copy: Copy;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/** To start helmfile costs far more than a job does, so the jobs of an environment run together, as nested helmfiles. */
class Queue {
  private waiting: Waiting[] = [];
  private isRunning = false;
  private runs = 0;
  private readonly root = scratchDirectory();
  private readonly written = new Set<string>();

  constructor(
    private readonly session: RenderSession,
    private readonly environment: string,
  ) {}

  add(copy: Copy): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ copy, resolve, reject });
      if (!this.isRunning) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    while (this.waiting.length > 0) {
      await setTimeout(GATHERING_MILLISECONDS);
      await this.settle(this.waiting.splice(0));
    }
    this.isRunning = false;
  }

  private async settle(batch: readonly Waiting[]): Promise<void> {
    try {
      const { status, stdout, stderr } = await this.run(batch.map(({ copy }) => copy));
      const printed = new Map(
        stdout
          .toString()
          .split(/^---\n# {2}Source: /m)
          .map((state) => [/^.*?(\w+)[/\\][^/\\\n]*\n/.exec(state)?.[1], state.slice(state.indexOf("\n") + 1)]),
      );
      // helmfile takes them in order, and stops at the first that fails.
      const failed = status === 0 ? batch.length : Number(/in \.helmfiles\[(\d+)\]/.exec(stderr)?.[1] ?? 0);
      for (const job of batch.slice(0, failed)) job.resolve({ printed: printed.get(job.copy.directory) ?? "" });
      batch[failed]?.resolve({ stderr });
      this.waiting.unshift(...batch.slice(failed + 1));
    } catch (error) {
      const isOfOneJob = error instanceof RenderError && error.failure.kind !== "missing-program" && batch.length > 1;
      // A limit that one job passes must not fail the others.
      if (isOfOneJob) await Promise.all(batch.map((job) => this.settle([job])));
      else for (const job of batch) job.reject(error);
    }
  }

  private run(copies: readonly Copy[]) {
    const { programs } = this.session;
    programs.locate(HELMFILE);
    // helmfile asks Helm for its version, and for nothing else.
    const helm = programs.locate(HELM).file;
    const fresh = new Map(copies.flatMap(({ files }) => [...files]).filter(([path]) => !this.written.has(path)));
    const list = `run${++this.runs}/helmfile.yaml`;
    const text = quotedYaml({ environments: { [this.environment]: {} }, helmfiles: copies.map(({ entry }) => entry) });
    writeScratchFiles(this.root, [...fresh, [list, text]]);
    for (const path of fresh.keys()) this.written.add(path);
    const flags = [`--file=${join(this.root, list)}`, `--environment=${this.environment}`, `--helm-binary=${helm}`];
    return programs.render(HELMFILE, flags);
  }
}
