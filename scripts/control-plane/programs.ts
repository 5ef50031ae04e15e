import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installFromCondaForge, TOOLS } from "../tools/conda.ts";

const PROGRAMS = ["etcd", "kube-apiserver", "kube-controller-manager", "kubectl"];

/** The directory that holds a control plane of this release (`1.34`): one on PATH, else one installed in `.tools`. */
export function findPrograms(release: string): string {
  const name = `kubernetes-${release}`;
  const candidates = [join(TOOLS, name, "bin"), ...(process.env.PATH ?? "").split(delimiter)];
  const packages = [`kubernetes-server=${release}`, `kubernetes-client=${release}`, "etcd"];
  const found =
    candidates.find((directory) => holdsRelease(directory, release)) ?? installFromCondaForge(name, packages);
  if (found) return found;
  throw new Error(
    `Kubernetes ${release} could not be installed. Install micromamba, or put a directory with ${PROGRAMS.join(", ")} on PATH.`,
  );
}

/** The path of `argocd` or `redis-server`: one in `.tools` or on PATH, else one that it installs. */
export function findArgoProgram(program: "argocd" | "redis-server"): string {
  const candidates = [join(TOOLS, "argo-cd", "bin"), ...(process.env.PATH ?? "").split(delimiter)];
  const directory =
    candidates.find((candidate) => existsSync(join(candidate, program))) ??
    installFromCondaForge("argo-cd", ["argocd-cli=3.4.3", "redis-server"]);
  if (directory) return join(directory, program);
  throw new Error(`${program} could not be installed. Install micromamba, or put it on PATH.`);
}

export function controlPlaneVersion(directory: string): string {
  const output = execFileSync(join(directory, "kube-apiserver"), ["--version"], { encoding: "utf8" });
  return /\d+\.\d+\.\d+/.exec(output)?.[0] ?? "";
}

function holdsRelease(directory: string, release: string): boolean {
  if (!PROGRAMS.every((program) => existsSync(join(directory, program)))) return false;
  return `${controlPlaneVersion(directory)}.`.startsWith(`${release}.`);
}
