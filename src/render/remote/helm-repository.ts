// Follows pkg/repo/v1/index.go of helm/helm v4.2.4.

import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { decodeText } from "../../manifest/documents.ts";
import { objectAt, objectsAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { failureOf, RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { defineCache } from "../cache.ts";
import { displayAddress } from "../network.ts";
import { addressOf, describeChart, notAtSource, notInMirror } from "./address.ts";
import { aliasIn, knownRepositories, type KnownRepository } from "./credentials.ts";
import { download } from "./http.ts";
import { linkedArchive } from "./mirror-directory.ts";
import { addressAt, mirrorFor, segmentsBelow, type MirrorMatch } from "./mirrors.ts";
import { routeThrough, type Release, type Route } from "./release.ts";
import { highestMatching } from "./versions.ts";

const indexes = defineCache<Promise<string>>();

/** Looks a chart up in its repository's `index.yaml`, which is downloaded once for a run. */
export async function findInRepository(route: Route, chart: RemoteChart): Promise<Release> {
  const { side, referrer } = route;
  const repository = repositoryAt(addressOf(chart), route.mirror);
  const { url, authorization, tls } = repository;
  if (chart.archive !== undefined) {
    const location = `${url.replace(/\/$/, "")}/${chart.archive}`;
    return { location, download: () => download(side, { url: location, referrer, authorization, tls }) };
  }
  const base = new URL(url);
  base.pathname = `${base.pathname.replace(/\/$/, "")}/index.yaml`;
  const index = await indexes(side.session, `${url}\0${referrer}`, async () =>
    decodeText(await download(side, { url: base.href, referrer, authorization, tls })),
  );

  const entries = entriesOf(index, chart.name, url);
  const version = highestMatching(
    entries.flatMap((entry) => stringAt(entry, "version") ?? []),
    chart.version,
  );
  const entry = entries.find((candidate) => candidate.version === version);
  const link = stringAt(entry, "urls", 0);
  if (!entry) throw notAtSource(chart, "is not in the repository's index");
  if (link === undefined || !URL.canParse(link, base.href))
    throw new RenderError("unreachable", `${describeChart(chart)} has no valid link in the repository's index`);
  const archive = new URL(link, base);
  if (!URL.canParse(link)) archive.search ||= base.search;

  // A mirror's index often still links to the origin.
  const isAtMirror = route.mirror && (!URL.canParse(link) || segmentsBelow(link, route.mirror.to));
  const linkedMirror = isAtMirror ? undefined : mirrorFor(side.session.settings.mirrors, withoutTag(archive.href)[0]);
  if (linkedMirror?.directory) {
    const file = linkedArchive(side, chart, linkedMirror);
    if (!file) throw notInMirror(chart, linkedMirror);
    const read = () =>
      file.tree.read(file.path).catch((error: unknown) => {
        throw new RenderError("unreachable", `${describeChart(chart)} could not be used: ${failureOf(error).message}`);
      });
    return { version, linkedMirror, location: file.tree.contentId(file.path) ?? "", download: read };
  }
  const onward = linkedMirror ? routeThrough(route, linkedMirror) : route;
  const location = linkedMirror ? addressAt(linkedMirror) : withoutTag(archive.href)[0];
  if (archive.protocol === "oci:") {
    const inRegistry = {
      repository: location.replace(/^https?/, "oci"),
      name: "",
      version: withoutTag(link)[1] ?? version,
      plainHttp: location.startsWith("http:"),
    };
    const { findInRegistry } = await import("./oci.ts");
    const release = await findInRegistry(onward, inRegistry).catch((error: unknown) => {
      throw linkedMirror && failureOf(error).kind === "absent" ? notInMirror(chart, linkedMirror) : error;
    });
    return { ...release, linkedMirror };
  }
  const isTrusted = repository.passesCredentials || archive.origin === base.origin;
  const access = linkedMirror ? accessTo(linkedMirror) : { tls, authorization: isTrusted ? authorization : undefined };
  const digest = /^(?:sha256:)?([\da-f]{64})$/.exec(stringAt(entry, "digest") ?? "")?.[1];
  return {
    version,
    archiveDigest: digest && `sha256:${digest}`,
    location,
    linkedMirror,
    download: () =>
      download(onward.side, { url: location, referrer, tls: access?.tls, authorization: access?.authorization }),
  };
}

function withoutTag(link: string): [address: string, tag?: string] {
  const [, address = link, tag] = /^(oci:.*):([^:/]+)$/.exec(link) ?? [];
  return [address, tag];
}

/** The closest entry of `helm repo add` for an address at a mirror. One for the mirror as a whole will do. */
function accessTo(mirror: MirrorMatch): KnownRepository | undefined {
  return knownRepositories()
    .filter(({ url }) => segmentsBelow(addressAt(mirror), url))
    .sort((a, b) => b.url.length - a.url.length)[0];
}

function repositoryAt(address: string, mirror: MirrorMatch | undefined): Partial<KnownRepository> & { url: string } {
  if (mirror) return { ...accessTo(mirror), url: address };
  const alias = aliasIn(address);
  const known = knownRepositories().find(({ name, url }) => (alias === undefined ? url === address : name === alias));
  if (!known && alias !== undefined)
    throw new RenderError("unreachable", `The repository ${code(alias)} is not known. Add it with \`helm repo add\``);
  const repository = known ?? { url: address };
  if (/^https?:\/\//.test(repository.url) && URL.canParse(repository.url)) return repository;
  throw new RenderError(
    "unsupported",
    `${displayAddress(repository.url)} is not an HTTP or OCI repository, and Helm plugins are not run`,
  );
}

function entriesOf(index: string, name: string, url: string): JsonObject[] {
  const entries = objectAt(parseIndex(sectionOf(index, name) ?? index), "entries");
  if (!entries) throw new RenderError("unreachable", `${displayAddress(url)} has no valid \`index.yaml\``);
  return objectsAt(entries, name);
}

/** An index can hold tens of megabytes. As Helm writes it, one chart's part can be cut out before parsing. */
function sectionOf(index: string, name: string): string | undefined {
  const start = index.indexOf(`\n  ${name}:\n`);
  if (start < 0) return undefined;
  const end = /\n {0,2}[^\s#-]/g;
  end.lastIndex = start + 1;
  const section = index.slice(start, end.exec(index)?.index);
  return /[:-] \*\w+$/m.test(section) ? undefined : `entries:${section}\n`;
}

function parseIndex(text: string): Json {
  try {
    return (text.startsWith("{") ? JSON.parse(text) : load(text, { schema: FAILSAFE_SCHEMA, json: true })) as Json;
  } catch {
    return null;
  }
}
