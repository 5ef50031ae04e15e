import type { Program } from "../programs.ts";

/** The C++ and the Go implementation have one name, and take the same flags. */
export const JSONNET: Program = {
  name: "jsonnet",
  title: "Jsonnet",
  install: "run `go install github.com/google/go-jsonnet/cmd/jsonnet@latest` or `apt-get install jsonnet`",
  commands: [{ file: "jsonnet", renderArgs: [], versionArgs: ["--version"] }],
  version: /v(\d+\.\d+\.\d+)/,
  runsInput: true,
  isOptional: true,
};
