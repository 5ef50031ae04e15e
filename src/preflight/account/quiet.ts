import { posix } from "node:path";
import { CHART_FILE } from "../../render/helm/file.ts";
import { isWithin, parentOf } from "../../source/tree.ts";
import type { Layout } from "./layout.ts";

/** Directories that hold nothing which is deployed, wherever they lie. */
const ALWAYS =
  /^(?:node_modules|test[-_]?(?:data|fixtures)|fixtures|__\w+__|\.(?:github|gitlab|gitea|forgejo|circleci|buildkite|tekton|woodpecker|devcontainer|vscode|idea|terraform|venv))$/;
/** These may as well name an environment, as in `overlays/test`. */
const TESTS = /^(?:tests|unit[-_]?tests?|e2e|integration[-_]tests?)$/;
/** These may also name an application, as in `apps/docs`, so they count only at the top of a project. */
const AT_TOP = /^(?:test|spec|docs?|documentation|examples?|samples?|\.?updatecli(?:\.d)?)$/;
/** A directory that is named for tests and has one of these is no environment, wherever it lies. */
const TEST_SUITES = ["chainsaw-test.yaml", "kyverno-test.yaml", "kuttl-test.yaml", "00-assert.yaml", "suite.yaml"];
const ENVIRONMENTS = /^(?:prod|production|prd|staging|stage|stg|dev|development|qa|uat|live|base)$/;
const PROJECT_FILES = `${CHART_FILE} go.mod package.json pyproject.toml setup.py Cargo.toml pom.xml build.gradle
  build.gradle.kts Gemfile composer.json mix.exs`.split(/\s+/);

const TOOL_SETTINGS =
  /^(?:\.rollcall|\.gitlab-ci|\.?renovate|package(?:-lock)?|pnpm-lock|tsconfig|Taskfile|mkdocs|catalog-info|(?:docker-)?compose|skaffold|artifacthub-(?:repo|pkg)|\.?mise)\.(?:ya?ml|json|toml)$/;

/** Whether a file is known by its name as the settings of a tool that describes no objects. */
export function isToolSettings(path: string): boolean {
  return TOOL_SETTINGS.test(posix.basename(path));
}

/** Whether a file lies among tests, docs or the settings of CI. What the user named as `root` is taken to be neither. */
export function liesInQuietDirectory(layout: Layout, path: string, root: string): boolean {
  return layout.above(path).some((directory) => !isWithin(root, directory) && isQuiet(layout, directory));
}

function isQuiet(layout: Layout, directory: string): boolean {
  const [name, parent] = [posix.basename(directory), parentOf(directory)];
  if (ALWAYS.test(name) || (/(?:^|[._-])tests?$/.test(name) && layout.has(directory, TEST_SUITES))) return true;
  // Elsewhere, as for Jsonnet or vendir, `vendor/` holds what is deployed.
  if (name === "vendor")
    return (
      layout.has(parent, ["go.mod", "composer.json", "Gemfile"]) &&
      !layout.has(parent, ["jsonnetfile.json", "vendir.yml"])
    );
  // The chart-testing tool installs a chart with each values file in `ci/`.
  if (name === "ci") return layout.has(parent, [CHART_FILE]);
  const isAtTop = () => parent === layout.top || posix.basename(parent) === "src" || layout.has(parent, PROJECT_FILES);
  if (!TESTS.test(name) && !(AT_TOP.test(name) && isAtTop())) return false;
  const mayBeEnvironment = /^(?:tests?|e2e)$/.test(name);
  return !mayBeEnvironment || layout.directoriesIn(parent, ENVIRONMENTS).length === 0;
}
