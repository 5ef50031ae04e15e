// Follows api/internal/loader/fileloader.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

import { decodeText } from "../../manifest/documents.ts";
import { rethrowMachineError } from "../../manifest/errors.ts";
import type { JsonObject } from "../../manifest/json.ts";
import { LIMITS } from "../../manifest/limits.ts";
import type { Manifest, Place } from "../../manifest/manifest.ts";
import { withValueAt } from "../../manifest/path.ts";
import { code } from "../../manifest/messages.ts";
import { toYaml } from "../../manifest/yaml.ts";
import { childOf, resolveInTree } from "../../source/tree.ts";
import type { Recipe, Rendered } from "../contract.ts";
import { allInOrder, failureOf, RenderError, rethrowAt, throwFailure } from "../failure.ts";
import { defineCache } from "../cache.ts";
import { displayAddress } from "../network.ts";
import type { Side } from "../side.ts";
import type { Use } from "./fields.ts";
import type { Layer } from "./layer.ts";
import type { Remote } from "./references.ts";
import { formOf, gitAddressOf } from "./remote-address.ts";
import { requestForBase } from "./remote-base.ts";
import type { KustomizeRequest } from "./request.ts";
import { readStack, type Base, type Stack } from "./stack.ts";

/** A file of the scratch copy. */
export interface BuildFile {
  readonly path: string;
  readonly content: string | Buffer;
  readonly use?: Use;
  /** Its name in reports, when it is a file of the repository. */
  readonly shown?: string;
  /** Otherwise, where the repository asks for it. */
  readonly place?: Place;
  /** The one object that it holds, when another renderer made that. */
  readonly manifest?: Manifest;
}

export interface Gathered extends Pick<Rendered, "notices" | "secrets"> {
  readonly files: readonly BuildFile[];
}

/** Kustomize marks what it inflates itself, and since 5.8 leaves the namespace of such an object to its chart. */
export const FROM_CHART = "internal.config.kubernetes.io/helm-generated";

/** Everything that Kustomize will read: charts are rendered, and remote bases fetched. Throws at the first failure. */
export async function gather(side: Side, request: KustomizeRequest, stack: Stack, depth = 0): Promise<Gathered> {
  if (stack.failures[0]) throwFailure(stack.failures[0]);
  const local = await allInOrder(stack.layers.map(filesOf));
  const remotes = stack.layers.flatMap(({ references }) => references.remotes);
  const parts = await allInOrder([
    ...stack.charts.map(({ mount, recipe }) => inflate(mount, recipe)),
    ...remotes.map((remote) => {
      const own = stack.ownBases.get(remote);
      const part = own ? mountBase(side, remote, own, depth) : fetchRemote(side, request, remote, depth);
      return part.catch(remote.place ? rethrowAt(remote.place) : undefined);
    }),
  ]);
  // These are written last, so that no copy of a user's file can overwrite a kustomization that was checked.
  const written = stack.layers.flatMap(({ references, checked, declared }) => [
    ...[...references.extras].map(([path, content]) => ({ path, content, use: "patch" as const })),
    { ...kustomizationAt(references.directory, checked), place: declared?.placeOf([]) },
  ]);
  return {
    files: [...local.flat(), ...parts.flatMap(({ files }) => files), ...written],
    notices: parts.flatMap(({ notices }) => notices),
    secrets: parts.flatMap(({ secrets = [] }) => secrets),
  };
}

export function kustomizationAt(directory: string, fields: JsonObject): BuildFile {
  return { path: childOf(directory, "kustomization.yaml"), content: toYaml(fields) };
}

function filesOf({ references: { tree, files } }: Layer): Promise<BuildFile[]> {
  return allInOrder(
    [...files].map(async ([path, use]) => ({
      path,
      use,
      content: asInput(await tree.read(path), use),
      shown: tree.display(path),
    })),
  );
}

/** Kustomize cuts YAML into documents before it parses, which fails on UTF-16 and on a `%YAML` line. */
function asInput(content: Buffer, use: Use): string | Buffer {
  return use === "data" || use === "secret" ? content : decodeText(content).replace(/^%YAML .*/gm, "");
}

async function inflate(mount: string, recipe: Recipe): Promise<Gathered> {
  const { manifests, failures, notices, secrets } = await recipe.render();
  if (failures[0]) throwFailure(failures[0]);
  const files = manifests.map((manifest, index) => ({
    path: `${mount}/${index}.yaml`,
    content: toYaml(withValueAt(manifest.object, ["metadata", "annotations", FROM_CHART], "true")),
    manifest,
  }));
  return {
    files: [...files, kustomizationAt(mount, { resources: manifests.map((_manifest, index) => `${index}.yaml`) })],
    notices,
    secrets,
  };
}

const downloads = defineCache<Promise<Buffer>>();

async function fetchRemote(side: Side, request: KustomizeRequest, remote: Remote, depth: number): Promise<Gathered> {
  const { address, use, mount, place } = remote;
  const form = use === "resource" || use === "component" ? formOf(address) : "file";
  if (form === "git") return fetchBase(side, request, remote, depth);
  side.network.check(address);
  try {
    const { download } = await import("../remote/http.ts");
    const content = asInput(await downloads(side.session, address, () => download(side, { url: address })), use);
    if (form === "file" || /^apiVersion:/m.test(content.toString()))
      return { files: [{ path: mount, content, use, place }], notices: [] };
  } catch (error) {
    rethrowMachineError(error);
    if (form === "file") throw error;
  }
  return fetchBase(side, request, remote, depth);
}

async function fetchBase(side: Side, from: KustomizeRequest, remote: Remote, depth: number): Promise<Gathered> {
  const { url, ref, directory: subpath } = gitAddressOf(remote.address);
  const directory = resolveInTree("", subpath);
  if (directory === undefined || depth >= LIMITS.recursionDepth)
    throw new RenderError("broken", `${displayAddress(remote.address)} leaves its repository, or includes itself`);
  const { fetchRepository } = await import("../remote/git.ts");
  const request = requestForBase(await fetchRepository(side, url, ref), directory, { ...from, isFetched: true });
  const asker: Side = { ...side, network: side.network.within(url) };
  return mountBase(asker, remote, { request, stack: await readStack(asker, request) }, depth);
}

async function mountBase(side: Side, remote: Remote, { request, stack }: Base, depth: number): Promise<Gathered> {
  const { address, use, mount, place } = remote;
  // The files of another revision or repository are not where a report's links lead.
  const isOfThisSide = request.tree === side.tree;
  const { files, notices, secrets } = await gather(side, request, stack, depth + 1).catch((error: unknown) => {
    const { kind, message, place: inBase, sensitive } = failureOf(error);
    if (isOfThisSide) throw error;
    const where = `${displayAddress(address)}${inBase ? `, ${code(inBase.file)}` : ""}`;
    throw new RenderError(kind, `In ${where}: ${message}`, { sensitive });
  });
  const base = [`./base/${request.directory}`];
  const fields =
    use === "component"
      ? { apiVersion: "kustomize.config.k8s.io/v1alpha1", kind: "Component", components: base }
      : { resources: base };
  const mounted = files.map((file) => ({
    ...(isOfThisSide ? file : { content: file.content, use: file.use, place }),
    path: `${mount}/base/${file.path}`,
  }));
  return {
    files: [...mounted, kustomizationAt(mount, fields)],
    notices: isOfThisSide ? notices : notices.map((notice) => ({ ...notice, place })),
    secrets,
  };
}
