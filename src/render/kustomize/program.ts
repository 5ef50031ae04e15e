import type { Program } from "../programs.ts";

export const KUSTOMIZE: Program = {
  name: "kustomize",
  title: "Kustomize",
  install: "see https://kubectl.docs.kubernetes.io/installation/kustomize/ (`kubectl` will also do)",
  commands: [
    { file: "kustomize", renderArgs: ["build"], versionArgs: ["version"] },
    { file: "kubectl", renderArgs: ["kustomize"], versionArgs: ["version", "--client"] },
  ],
  version: /(?:Kustomize Version: |^)\S*?v(\d+\.\d+\.\d+)/,
  homeVariables: ["KUSTOMIZE_PLUGIN_HOME"],
};
