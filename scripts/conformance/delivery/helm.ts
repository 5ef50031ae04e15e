import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { gunzipSync } from "node:zlib";
import pLimit from "p-limit";
import { objectAt, objectsAt, stringAt, stringsAt, type JsonObject } from "../../../src/manifest/json.ts";
import { isKubeObject, labelOf, nameOf, namespaceOf } from "../../../src/manifest/object.ts";
import { parseYaml } from "../../../src/manifest/yaml.ts";
import type { ControlPlane } from "../../control-plane/start.ts";
import type { Files, Sides } from "../scenario-file.ts";
import { Unsettled, type Cluster } from "./cluster.ts";
import { toKey, UPGRADE_AGAIN, type Change, type Failure, type Key, type Objects, type Tool } from "./contract.ts";

const CONFIGURATION = ".rollcall.yaml";

/** The ways in which Helm's errors name an object. */
const NAMINGS = [
  /"(?<name>[^"]+)" with kind (?<kind>\w+)/g,
  /(?<kind>\w+)[\w.]* "(?<name>[^"]+)" (?:is invalid|already exists|in namespace "[^"]*" exists)/g,
  /\/(?<name>[^\s/;]+);? \S*, Kind=(?<kind>\w+)/g,
  /name: "(?<name>[^"]+)" namespace: "[^"]*" from "[^"]*": no matches for kind "(?<kind>\w+)"/g,
];

/** Whether both sides list their targets, and each is a chart. */
export function isForHelm(change: Change): boolean {
  return [change.old, change.new].every((files) => {
    const targets = objectsAt(configurationOf(files), "targets");
    return targets.length > 0 && targets.every((target) => chartFileOf(target, files) !== undefined);
  });
}

/** Runs `helm upgrade --install` for each target of `.rollcall.yaml` in turn. It never uninstalls a release. */
export class Helm implements Tool {
  readonly version: string;
  private readonly limit = pLimit(8);

  constructor(
    private readonly plane: ControlPlane,
    private readonly cluster: Cluster,
  ) {
    this.version = execFileSync("helm", ["version", "--template={{.Version}}"])
      .toString()
      .replace(/^v|\+.*/g, "");
  }

  async deliver(change: Change, side: keyof Sides): Promise<Failure[]> {
    const failures = await this.limit(() => this.upgradeAll(change, side));
    if (side === "new" || change.between !== UPGRADE_AGAIN) return failures;
    return [...failures, ...(await this.limit(() => this.upgradeAll(change, side)))];
  }

  declared(objects: Objects): Set<Key> {
    const records = [...objects.values()].filter(
      (object) => object.type === "helm.sh/release.v1" && labelOf(object, "status") === "deployed",
    );
    const keys = records.flatMap((record) => {
      const packed = Buffer.from(atob(stringAt(record, "data", "release") ?? ""), "base64");
      const release = JSON.parse(gunzipSync(packed).toString()) as JsonObject;
      return [release, ...objectsAt(release, "hooks")]
        .flatMap((part) => parseYaml(stringAt(part, "manifest") ?? "", nameOf(record)))
        .filter(isKubeObject)
        .map((object) => this.keyOf(object.kind, namespaceOf(object) ?? namespaceOf(record), nameOf(object)));
    });
    return new Set(keys);
  }

  private async upgradeAll(change: Change, side: keyof Sides): Promise<Failure[]> {
    const [files, directory] = [change[side], mkdtempSync(join(this.plane.directory, "chart-"))];
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(directory, path)), { recursive: true });
      writeFileSync(join(directory, path), text);
    }
    const configuration = configurationOf(files);
    const failures: Failure[] = [];
    for (const target of objectsAt(configuration, "targets")) {
      const [chart] = parseYaml(chartFileOf(target, files) ?? "", "Chart.yaml");
      const owner = stringAt(target, "releaseName") ?? stringAt(chart, "name") ?? "";
      const namespace = stringAt(target, "namespace") ?? "default";
      const mode = /--apply[ =](\S+)/.exec(change.args.join(" "))?.[1] ?? target.apply ?? configuration?.apply;
      const message = await this.run(directory, [
        "upgrade",
        owner,
        `./${stringAt(target, "path")}`,
        "--install",
        "--create-namespace",
        `--namespace=${namespace}`,
        ...stringsAt(target, "values").map((file) => `--values=${file}`),
        ...stringsAt(target, "set").map((value) => `--set=${value}`),
        ...(mode === "client-side" && !this.version.startsWith("3.") ? ["--server-side=false"] : []),
      ]);
      if (message !== undefined) failures.push({ owner, message, refused: this.namedIn(message, namespace) });
    }
    return failures;
  }

  /** Answers with Helm's error, if it has one. */
  private run(cwd: string, args: readonly string[]): Promise<string | undefined> {
    const { directory: HOME, kubeconfig: KUBECONFIG } = this.plane;
    const env = { PATH: process.env.PATH, HOME, KUBECONFIG, GOGC: "off", GOMEMLIMIT: "400MiB" };
    return new Promise((resolve, reject) => {
      execFile(
        "helm",
        [...args, "--timeout=3m", "--qps=500", "--burst-limit=1000"],
        { cwd, env },
        (error, _, stderr) => {
          const message = stderr.slice(Math.max(stderr.search(/^Error: /m), 0)).trim();
          if (!error) resolve(undefined);
          // Such an error says nothing about the change.
          else if (error.code !== 1 || /timed out|deadline exceeded/.test(message)) reject(new Unsettled(message));
          else resolve(message);
        },
      );
    });
  }

  private namedIn(message: string, namespace: string): Key[] {
    const named = NAMINGS.flatMap((naming) => [...message.matchAll(naming)]).map(
      ({ groups: { kind = "", name } = {} }) => this.keyOf(this.cluster.kindWithPlural(kind) ?? kind, namespace, name),
    );
    return [...new Set(named)];
  }

  private keyOf(kind: string, namespace: string | undefined, name: string | undefined): Key {
    return toKey(kind, this.cluster.isNamespaced(kind) ? namespace : "", name);
  }
}

function configurationOf(files: Files): JsonObject | undefined {
  return objectAt(parseYaml(files[CONFIGURATION] ?? "", CONFIGURATION)[0]);
}

function chartFileOf(target: JsonObject, files: Files): string | undefined {
  return files[posix.join(stringAt(target, "path") ?? "", "Chart.yaml")];
}
