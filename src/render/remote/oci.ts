// Follows pkg/registry/client.go of helm/helm v4.2.4.

import { compileGoRegexp } from "../../manifest/go-regexp.ts";
import { sha256 } from "../../manifest/digest.ts";
import { objectsAt, stringAt, stringsAt } from "../../manifest/json.ts";
import { RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { defineCache } from "../cache.ts";
import { hostOf, isLoopback } from "../network.ts";
import type { Side } from "../side.ts";
import { addressOf, describeChart } from "./address.ts";
import { registryAuthorization, trusting } from "./credentials.ts";
import { bodyOf, download, get, jsonOf, type Reply } from "./http.ts";
import type { Release } from "./release.ts";
import { highestMatching, isRange } from "./versions.ts";

const MANIFEST = "application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json";
const CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
const DIGEST = /^sha256:[\da-f]{64}$/;
const MOST_TAG_PAGES = 200;

const repositories = defineCache<OciRepository>();

export async function findInRegistry(side: Side, chart: RemoteChart, referrer = addressOf(chart)): Promise<Release> {
  const repository = repositories(side.session, addressOf(chart), () => new OciRepository(side, chart, referrer));
  const version = chart.digest ? undefined : await chooseVersion(repository, chart);
  // A tag cannot hold a plus sign.
  const manifest = await repository.read(
    `manifests/${encodeURIComponent(chart.digest ?? version?.replaceAll("+", "_") ?? "")}`,
    MANIFEST,
  );
  const digest = `sha256:${sha256(manifest)}`;
  const layers = objectsAt(jsonOf(manifest), "layers");
  const layer = layers.find((candidate) => CHART_LAYERS.includes(stringAt(candidate, "mediaType") ?? "")) ?? layers[0];
  const archiveDigest = stringAt(layer, "digest") ?? "";
  if (!DIGEST.test(archiveDigest) || (chart.digest ?? digest) !== digest)
    throw new RenderError("unreachable", `${describeChart(chart)} has no valid manifest`);
  return { version, digest, archiveDigest, download: () => repository.read(`blobs/${archiveDigest}`) };
}

async function chooseVersion(repository: OciRepository, chart: RemoteChart): Promise<string> {
  const { version, tagFilter } = chart;
  if (version && (/^v?\d+\.\d+\.\d+(?:[-+_]\S*)?$/.test(version) || !isRange(version))) return version;
  const tags = (await repository.tags()).filter(tagFilter ? matcherOf(tagFilter) : () => true);
  const found = highestMatching(
    tags.map((tag) => tag.replaceAll("_", "+")),
    version,
  );
  if (found === undefined)
    throw new RenderError("unreachable", `${describeChart(chart)} matches none of the registry's tags`);
  return found;
}

function matcherOf(filter: string): (tag: string) => boolean {
  const pattern = compileGoRegexp(filter);
  if (!pattern) throw new RenderError("broken", "The filter for the chart's tags is not a regular expression");
  return (tag) => pattern.test(tag);
}

/** One name in a registry, read as the OCI distribution API has it. */
class OciRepository {
  private readonly host: string;
  private readonly name: string;
  private scheme: string;
  private authorization?: string;
  private listing?: Promise<string[]>;

  constructor(
    private readonly side: Side,
    chart: RemoteChart,
    private readonly referrer: string,
  ) {
    const address = addressOf(chart);
    side.network.check(address, referrer);
    this.host = (hostOf(address) ?? "").replace(/^(?:index\.)?docker\.io$/, "registry-1.docker.io");
    this.name = new URL(address).pathname.slice(1);
    this.scheme = chart.plainHttp ? "http" : "https";
  }

  async read(path: string, accept?: string): Promise<Buffer> {
    return bodyOf(await this.ask(path, accept), `oci://${this.host}/${this.name}`);
  }

  tags(): Promise<string[]> {
    return (this.listing ??= this.listTags());
  }

  private async listTags(): Promise<string[]> {
    const tags: string[] = [];
    let query: string | undefined = "";
    for (let page = 0; query !== undefined && page < MOST_TAG_PAGES; page++) {
      const reply: Reply = await this.ask(`tags/list${query}`);
      tags.push(...stringsAt(jsonOf(bodyOf(reply, `oci://${this.host}/${this.name}`)), "tags"));
      query = /<[^>?]*(\?[^>]*)>;\s*rel="?next/.exec(String(reply.headers.link))?.[1];
    }
    return tags;
  }

  private async ask(path: string, accept?: string): Promise<Reply> {
    const reply = await this.send(path, accept);
    const challenge = reply.headers["www-authenticate"];
    if (reply.status !== 401 || !challenge) return reply;
    this.authorization = await this.answer(challenge);
    return this.send(path, accept);
  }

  private async send(path: string, accept: string | undefined): Promise<Reply> {
    const { side, referrer, authorization } = this;
    const url = `${this.scheme}://${this.host}/v2/${this.name}/${path}`;
    try {
      return await get(side, { url, referrer, accept, authorization, tls: trusting() });
    } catch (error) {
      const speaksHttp = error instanceof RenderError && /EPROTO|ERR_SSL/.test(error.message);
      if (!speaksHttp || !isLoopback(url) || !url.startsWith("https")) throw error;
      this.scheme = "http";
      return this.send(path, accept);
    }
  }

  private async answer(challenge: string): Promise<string | undefined> {
    const { side, referrer } = this;
    const credentials = await registryAuthorization(side, this.host);
    const parameter = (name: string) => new RegExp(`\\b${name}="([^"]*)"`).exec(challenge)?.[1] ?? "";
    if (!/^bearer/i.test(challenge) || !URL.canParse(parameter("realm"))) return credentials;
    const realm = new URL(parameter("realm"));
    realm.searchParams.set("service", parameter("service"));
    realm.searchParams.set("scope", `repository:${this.name}:pull`);
    const reply = jsonOf(
      await download(side, { url: realm.href, referrer, authorization: credentials, tls: trusting() }),
    );
    return `Bearer ${stringAt(reply, "token") ?? stringAt(reply, "access_token")}`;
  }
}
