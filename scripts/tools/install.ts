import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installFromCondaForge, TOOLS } from "./conda.ts";
import { unpackChromium, unpackFromDebian } from "./debian.ts";

interface Program {
  /** What the tests call it. */
  readonly name: string;
  /** What else it may be called on the PATH. */
  readonly files?: readonly string[];
  readonly versionArgs: readonly string[];
  readonly version: RegExp;
  readonly wanted: string;
  install(): string | undefined;
}

const fromCondaForge = (name: string, spec: string) => () => installFromCondaForge(name, [spec]);
const HELM_VERSION = ["version", "--short"];

const PROGRAMS: readonly Program[] = [
  {
    name: "helm",
    versionArgs: HELM_VERSION,
    version: /^v4\./,
    wanted: "Helm 4",
    install: fromCondaForge("helm4", "kubernetes-helm=4.2.0"),
  },
  {
    name: "helm3",
    files: ["helm"],
    versionArgs: HELM_VERSION,
    version: /^v3\./,
    wanted: "Helm 3",
    install: fromCondaForge("helm3", "kubernetes-helm=3.19.0"),
  },
  {
    name: "kustomize",
    versionArgs: ["version"],
    version: /\b5\.\d+\.\d+|v5\./,
    wanted: "Kustomize 5",
    install: fromCondaForge("kustomize", "kustomize=5.8.1"),
  },
  {
    name: "flux",
    versionArgs: ["--version"],
    version: /\b2\.(?:[89]|\d\d)\./,
    wanted: "Flux 2.8 or later",
    install: fromCondaForge("flux", "flux=2.8.8"),
  },
  {
    name: "helmfile",
    versionArgs: ["--version"],
    version: /\bv?1\.\d+\./,
    wanted: "helmfile 1",
    install: fromCondaForge("helmfile", "helmfile=1.5.2"),
  },
  {
    name: "jsonnet",
    versionArgs: ["--version"],
    version: /\bv?0\.(?:1[89]|[2-9]\d)\./,
    wanted: "Jsonnet 0.18 or later",
    // The package on conda-forge holds only the Python module.
    install: () => unpackFromDebian("jsonnet"),
  },
  {
    name: "actionlint",
    versionArgs: ["-version"],
    version: /\d/,
    wanted: "actionlint",
    install: fromCondaForge("actionlint", "actionlint=1.7.12"),
  },
  {
    name: "docker-registry",
    versionArgs: ["--version"],
    version: /\d/,
    wanted: "the CNCF Distribution registry",
    install: () => unpackFromDebian("docker-registry"),
  },
  {
    name: "chromium",
    files: ["google-chrome", "chromium-browser"],
    versionArgs: ["--version"],
    version: /Chrom\D* (?:1[3-9]|[2-9]\d)\d\./,
    wanted: "Chromium or Chrome, 130 or later",
    install: unpackChromium,
  },
];

export const BIN = join(TOOLS, "bin");

/** Links each real program that the tests run into `.tools/bin`: one from the PATH, else one that it installs. */
export function installPrograms(): void {
  mkdirSync(BIN, { recursive: true });
  const missing = PROGRAMS.filter((program) => !fits(program, join(BIN, program.name)) && !link(program));
  if (missing.length === 0) return;
  throw new Error(
    [
      "The tests run real programs, and these could be neither found nor installed:",
      ...missing.map(({ name, wanted }) => `  ${name}: ${wanted}`),
      "Install micromamba (https://mamba.readthedocs.io), which fetches them from conda-forge; Jsonnet, the registry and Chromium come from apt.",
      `Or put each on the PATH, or in ${BIN}, under the name above.`,
    ].join("\n"),
  );
}

/** The path of one of those programs, which is installed if need be. */
export function installProgram(name: string): string {
  mkdirSync(BIN, { recursive: true });
  const [program, path] = [PROGRAMS.find((one) => one.name === name), join(BIN, name)];
  if (program && (fits(program, path) || link(program))) return path;
  throw new Error(`${program?.wanted ?? name} could not be installed. Install micromamba, or put it on the PATH.`);
}

function link(program: Program): boolean {
  const { name, files = [] } = program;
  const findIn = (directories: readonly string[]) =>
    directories
      .flatMap((directory) => [name, ...files].map((file) => join(directory, file)))
      .find((path) => fits(program, path));
  const found = findIn((process.env.PATH ?? "").split(delimiter)) ?? findIn([program.install() ?? []].flat());
  if (found === undefined) return false;
  rmSync(join(BIN, name), { force: true });
  symlinkSync(found, join(BIN, name));
  return true;
}

function fits({ versionArgs, version }: Program, path: string): boolean {
  const { status, stdout } = spawnSync(path, versionArgs, { encoding: "utf8" });
  return status === 0 && version.test(stdout);
}
