import type { Program } from "../programs.ts";

export const HELM: Program = {
  name: "helm",
  title: "Helm",
  install: "add the step `azure/setup-helm` to the workflow, or see https://helm.sh/docs/intro/install/",
  commands: [{ file: "helm", renderArgs: ["template"], versionArgs: ["version", "--short"] }],
  version: /^\S*?v(\d+\.\d+\.\d+)/,
  interrupted: /^Release \S+ has been cancelled\./,
  homeVariables: ["HELM_PLUGINS", "HELM_CONFIG_HOME", "HELM_DATA_HOME", "HELM_CACHE_HOME"],
};
