import type { Program } from "../programs.ts";

export const HELMFILE: Program = {
  name: "helmfile",
  title: "helmfile",
  install: "see https://helmfile.readthedocs.io/en/latest/#installation",
  commands: [
    {
      file: "helmfile",
      // Even `build` fetches each release's chart. With `--chart` it has none to fetch, and still prints the real one.
      renderArgs: ["build", "--chart=none", "--allow-no-matching-release", "--quiet", "--no-color"],
      versionArgs: ["--version"],
    },
  ],
  version: /version v?(\d+\.\d+\.\d+)/,
  runsInput: true,
  isOptional: true,
  // A second guard, behind the copy that holds no command, no address and no path of the repository's choosing.
  variables: { HELMFILE_DISABLE_INSECURE_FEATURES: "true", HELMFILE_UPGRADE_NOTICE_DISABLED: "true" },
};
