// Follows pkg/state/state.go of helmfile/helmfile v1.5.2.

import { objectsAt, stringAt, valueAt } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { resolveInTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import type { ChartSource, RemoteChart } from "../helm/request.ts";
import type { Side } from "../side.ts";
import type { ResolvedRelease } from "./resolve.ts";

/** The release's own setting, or else that of `helmDefaults`. */
export function isOn({ spec, state }: ResolvedRelease, key: string): boolean {
  return (valueAt(spec, key) ?? valueAt(state, "helmDefaults", key)) === true;
}

export function chartOfRelease({ tree }: Side, release: ResolvedRelease): ChartSource {
  const { spec, state, loader } = release;
  const written = stringAt(spec, "chart") ?? "";
  if (written.startsWith("oci://")) return inRegistry(release, written, false);
  if (/::|:\/\//.test(written))
    throw new RenderError(
      "unsupported",
      "Its chart is named by a URL or lies in another Git repository, and is not fetched",
    );
  const path = resolveInTree(loader.directory, written);
  if (path !== undefined && tree.kind(path)) return { tree, path };

  const [alias = "", ...rest] = written.split("/");
  const repository = objectsAt(state, "repositories").find(({ name }) => name === alias);
  const url = stringAt(repository, "url");
  if (!url || rest.length === 0) {
    const isPath = rest.length === 0 || /^\.{0,2}$/.test(alias);
    if (isPath) throw new RenderError("uncertain", `The chart ${code(written)} is not in the repository`);
    // Another helmfile or the pipeline may add the repository.
    return { repository: `@${alias}`, name: rest.join("/"), version: versionOf(release) };
  }
  if (repository?.oci !== true && !url.startsWith("oci://"))
    return { repository: url, name: rest.join("/"), version: versionOf(release) };
  const address = `oci://${url.replace(/^oci:\/\/|\/+$/g, "")}/${rest.join("/")}`;
  return inRegistry(release, address, repository?.plainHttp === true);
}

function versionOf(release: ResolvedRelease): string | undefined {
  return stringAt(release.spec, "version") ?? (isOn(release, "devel") ? ">0.0.0-0" : undefined);
}

/** The address and `version` may each hold a version and a digest. */
function inRegistry(release: ResolvedRelease, address: string, plainHttp: boolean): RemoteChart {
  const [, repository = address, tag, digest] = /^(.*\/[^/:@]+)(?::([^/@]+))?(?:@(.+))?$/.exec(address) ?? [];
  const [version, pinned] = versionOf(release)?.split("@") ?? [];
  const isPlain = plainHttp || isOn(release, "plainHttp");
  return {
    repository,
    name: "",
    version: version || tag,
    digest: digest ?? pinned,
    ...(isPlain && { plainHttp: true }),
  };
}
