import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestOf, sha256 } from "../../manifest/digest.ts";
import { machineError, rethrowMachineError } from "../../manifest/errors.ts";
import { stringAt, valueAt } from "../../manifest/json.ts";
import type { RemoteChart } from "../helm/request.ts";
import { addressOf, isOci } from "./address.ts";
import { jsonOf } from "./http.ts";

export interface PulledChart {
  readonly archive: Buffer;
  /** Of its OCI manifest. */
  readonly digest?: string;
  /** The index gives another digest for the archive. */
  readonly isUnlikeIndex?: true;
}

export function archiveDigestOf(archive: Buffer): string {
  return `sha256:${sha256(archive)}`;
}

/** Archives by their digest, and what each request last resolved to. It holds no credentials. */
export class ChartCache {
  constructor(private readonly directory: string) {}

  /** Undefined also for a damaged file. */
  archive(digest: string | undefined): Buffer | undefined {
    const archive = digest === undefined ? undefined : this.read(archivePath(digest));
    return archive && archiveDigestOf(archive) === digest ? archive : undefined;
  }

  /** `via` names the mirror that it came through. */
  lastPulled(chart: RemoteChart, via?: string): PulledChart | undefined {
    const record = jsonOf(this.read(recordPath(chart, via)));
    const archive = this.archive(stringAt(record, "archive"));
    const isUnlikeIndex = valueAt(record, "isUnlikeIndex") === true || undefined;
    return archive && { archive, digest: stringAt(record, "manifest"), isUnlikeIndex };
  }

  keep(requests: readonly RemoteChart[], { archive, digest, isUnlikeIndex }: PulledChart, via?: string): void {
    const archiveDigest = archiveDigestOf(archive);
    if (!this.archive(archiveDigest)) this.write(archivePath(archiveDigest), archive);
    const record = JSON.stringify({ archive: archiveDigest, manifest: digest, isUnlikeIndex });
    // A cache that holds all this already may be read-only.
    for (const path of requests.map((request) => recordPath(request, via)))
      if (this.read(path)?.toString() !== record) this.write(path, record);
  }

  private read(path: string): Buffer | undefined {
    try {
      return readFileSync(join(this.directory, path));
    } catch (error) {
      rethrowMachineError(error);
      return undefined;
    }
  }

  /** By renaming, since several runs may share the folder. */
  private write(path: string, content: string | Buffer): void {
    const file = join(this.directory, path);
    const draft = `${file}.${randomUUID()}`;
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(draft, content);
      renameSync(draft, file);
    } catch (error) {
      const advice = "Name another directory in `--cache-dir`.";
      throw machineError(`The chart cache ${this.directory} could not be written`, error, advice);
    }
  }
}

function archivePath(digest: string): string {
  return `charts/${digest.replace(/\W/g, "-")}.tgz`;
}

function recordPath(chart: RemoteChart, via: string | undefined): string {
  const request = digestOf(addressOf(chart), chart.archive ?? chart.name, chart.version, chart.digest, chart.tagFilter);
  // Flux and Helm read all but a whole version in ways of their own.
  const reading =
    isOci(chart) && !/^v?\d+\.\d+\.\d|^latest$|^$/.test(chart.version ?? "") ? chart.fluxField : undefined;
  return `versions/${via || reading ? digestOf(request, via, reading) : request}.json`;
}
