import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { digestOf, sha256 } from "../../manifest/digest.ts";
import { machineError, rethrowMachineError } from "../../manifest/errors.ts";
import { stringAt } from "../../manifest/json.ts";
import type { RemoteChart } from "../helm/request.ts";
import { addressOf } from "./address.ts";
import { jsonOf } from "./http.ts";

export interface PulledChart {
  readonly archive: Buffer;
  /** Of its OCI manifest. */
  readonly digest?: string;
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

  lastPulled(chart: RemoteChart): PulledChart | undefined {
    const record = jsonOf(this.read(recordPath(chart)));
    const archive = this.archive(stringAt(record, "archive"));
    return archive && { archive, digest: stringAt(record, "manifest") };
  }

  keep(requests: readonly RemoteChart[], { archive, digest }: PulledChart): void {
    const archiveDigest = archiveDigestOf(archive);
    if (!this.archive(archiveDigest)) this.write(archivePath(archiveDigest), archive);
    const record = JSON.stringify({ archive: archiveDigest, manifest: digest });
    // A cache that holds all this already may be read-only.
    for (const path of requests.map(recordPath)) if (this.read(path)?.toString() !== record) this.write(path, record);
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

function recordPath(chart: RemoteChart): string {
  return `versions/${digestOf(addressOf(chart), chart.name, chart.version, chart.digest, chart.tagFilter)}.json`;
}
