// Follows pkg/repo/v1/index.go of helm/helm v4.2.4.

import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { decodeText } from "../../manifest/documents.ts";
import { objectAt, objectsAt, stringAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { defineCache } from "../cache.ts";
import { displayAddress } from "../network.ts";
import type { Side } from "../side.ts";
import { addressOf, describeChart } from "./address.ts";
import { knownRepositories, trusting } from "./credentials.ts";
import { download } from "./http.ts";
import type { Release } from "./release.ts";
import { highestMatching } from "./versions.ts";

const indexes = defineCache<Promise<string>>();

/** Looks a chart up in its repository's `index.yaml`, which is downloaded once for a run. */
export async function findInRepository(side: Side, chart: RemoteChart): Promise<Release> {
  const referrer = addressOf(chart);
  const repository = repositoryAt(referrer);
  const { url, authorization, tls } = repository;
  const base = new URL(url);
  base.pathname = `${base.pathname.replace(/\/$/, "")}/index.yaml`;
  const index = await indexes(side.session, url, async () =>
    decodeText(await download(side, { url: base.href, referrer, authorization, tls })),
  );

  const entries = entriesOf(index, chart.name, url);
  const version = highestMatching(
    entries.flatMap((entry) => stringAt(entry, "version") ?? []),
    chart.version,
  );
  const entry = entries.find((candidate) => candidate.version === version);
  const link = stringAt(entry, "urls", 0);
  if (link === undefined || !URL.canParse(link, base.href))
    throw new RenderError("unreachable", `${describeChart(chart)} is not in the repository's index`);
  const archive = new URL(link, base);
  if (!URL.canParse(link)) archive.search ||= base.search;
  if (archive.protocol === "oci:") {
    const [, name = "", tag = version] = /^(.*?)(?::([^:/]+))?$/.exec(link) ?? [];
    return (await import("./oci.ts")).findInRegistry(side, { repository: name, name: "", version: tag }, referrer);
  }
  const isTrusted = repository.passesCredentials || archive.origin === base.origin;
  const digest = /^(?:sha256:)?([\da-f]{64})$/.exec(stringAt(entry, "digest") ?? "")?.[1];
  return {
    version,
    archiveDigest: digest && `sha256:${digest}`,
    download: () =>
      download(side, { url: archive.href, referrer, tls, authorization: isTrusted ? authorization : undefined }),
  };
}

/** A dependency may name its repository as `@name` or `alias:name`. */
function repositoryAt(address: string) {
  const alias = /^(?:@|alias:)(.*)/.exec(address)?.[1];
  const known = knownRepositories().find(({ name, url }) => (alias === undefined ? url === address : name === alias));
  if (!known && alias !== undefined)
    throw new RenderError("unreachable", `The repository ${code(alias)} is not known. Add it with \`helm repo add\``);
  const repository = known ?? { url: address, tls: trusting(), authorization: undefined, passesCredentials: false };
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
