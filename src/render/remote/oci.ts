// Follows pkg/registry/client.go of helm/helm v4.2.4.

import { sha256 } from "../../manifest/digest.ts";
import { objectsAt, stringAt, stringsAt, valueAt } from "../../manifest/json.ts";
import { failureOf, RenderError } from "../failure.ts";
import type { RemoteChart } from "../helm/request.ts";
import { defineCache } from "../cache.ts";
import { displayAddress, hostOf, isLoopback } from "../network.ts";
import type { Side } from "../side.ts";
import { addressOf, describeChart, notAtSource } from "./address.ts";
import { archiveDigestOf } from "./cache.ts";
import { registryLogin } from "./credentials.ts";
import { bodyOf, download, get, jsonOf, type Download, type Reply } from "./http.ts";
import type { Release, Route } from "./release.ts";
import { chooseTag } from "./tags.ts";

const MANIFEST = "application/vnd.oci.image.manifest.v1+json, application/vnd.docker.distribution.manifest.v2+json";
const CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
const DIGEST = /^sha256:[\da-f]{64}$/;
const MOST_TAG_PAGES = 200;

const repositories = defineCache<OciRepository>();

export async function findInRegistry({ side, referrer, earlier }: Route, chart: RemoteChart): Promise<Release> {
  const key = `${addressOf(chart)}\0${referrer}`;
  const repository = repositories(side.session, key, () => new OciRepository(side, chart, referrer));
  const version = chart.digest ? undefined : await chooseTag(chart, () => repository.tags());
  // A tag cannot hold a plus sign.
  const reference = chart.digest ?? version?.replaceAll("+", "_");
  if (reference === undefined) throw notAtSource(chart, "matches none of the registry's tags");
  const path = `manifests/${encodeURIComponent(reference)}`;
  // Docker Hub counts a GET as a pull, and not a HEAD.
  if (earlier?.digest && earlier.digest === (await repository.digestAt(path))) {
    const { archive, digest } = earlier;
    return {
      version,
      digest,
      archiveDigest: archiveDigestOf(archive),
      location: digest,
      download: async () => archive,
    };
  }
  const reply = await repository.ask(path, { accept: MANIFEST });
  if (reply.status === 404 && (await isAbsent(repository, reference, reply)))
    throw notAtSource(chart, `is not in the registry (${displayAddress(repository.address)} answered HTTP 404)`);
  const manifest = bodyOf(reply, repository.address);
  const digest = `sha256:${sha256(manifest)}`;
  const layers = objectsAt(jsonOf(manifest), "layers");
  const layer = layers.find((candidate) => CHART_LAYERS.includes(stringAt(candidate, "mediaType") ?? "")) ?? layers[0];
  const archiveDigest = stringAt(layer, "digest") ?? "";
  if (!DIGEST.test(archiveDigest) || (chart.digest ?? digest) !== digest)
    throw new RenderError("unreachable", `${describeChart(chart)} has no valid manifest`);
  const readBlob = async () => bodyOf(await repository.ask(`blobs/${archiveDigest}`), repository.address);
  return { version, digest, archiveDigest, location: archiveDigest, download: readBlob };
}

/** A 404 alone may be a refusal, or come from something that is no registry. */
async function isAbsent(repository: OciRepository, reference: string, { body }: Reply): Promise<boolean> {
  const tags = DIGEST.test(reference)
    ? undefined
    : await repository.tags().catch((error: unknown) => void failureOf(error));
  return tags ? !tags.includes(reference) : stringAt(jsonOf(body), "errors", 0, "code") === "MANIFEST_UNKNOWN";
}

type How = Pick<Download, "accept" | "method">;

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

  get address(): string {
    return `oci://${this.host}/${this.name}`;
  }

  async digestAt(path: string): Promise<unknown> {
    const { status, headers } = await this.ask(path, { accept: MANIFEST, method: "HEAD" });
    return status === 200 ? headers["docker-content-digest"] : undefined;
  }

  tags(): Promise<string[]> {
    return (this.listing ??= this.listTags());
  }

  private async listTags(): Promise<string[]> {
    const tags: string[] = [];
    let query: string | undefined = "";
    for (let page = 0; query !== undefined && page < MOST_TAG_PAGES; page++) {
      const reply: Reply = await this.ask(`tags/list${query}`);
      const listing = jsonOf(bodyOf(reply, this.address));
      if (valueAt(listing, "tags") === undefined && valueAt(listing, "name") === undefined)
        throw new RenderError("unreachable", `${displayAddress(this.address)} answered with no list of tags`);
      tags.push(...stringsAt(listing, "tags"));
      query = /<[^>?]*(\?[^>]*)>;\s*rel="?next/.exec(String(reply.headers.link))?.[1];
    }
    return tags;
  }

  async ask(path: string, how: How = {}): Promise<Reply> {
    const reply = await this.send(path, how);
    const challenge = reply.headers["www-authenticate"];
    if (reply.status !== 401 || !challenge) return reply;
    this.authorization = await this.answer(challenge);
    return this.send(path, how);
  }

  private async send(path: string, how: How): Promise<Reply> {
    const { side, referrer, authorization } = this;
    const url = `${this.scheme}://${this.host}/v2/${this.name}/${path}`;
    try {
      return await get(side, { url, referrer, authorization, ...how });
    } catch (error) {
      const speaksHttp = error instanceof RenderError && /EPROTO|ERR_SSL/.test(error.message);
      if (!speaksHttp || !isLoopback(url) || !url.startsWith("https")) throw error;
      this.scheme = "http";
      return this.send(path, how);
    }
  }

  private async answer(challenge: string): Promise<string | undefined> {
    const { side, referrer } = this;
    const { authorization, refreshToken, accessToken } = await registryLogin(side, this.host);
    const parameter = (name: string) => new RegExp(`\\b${name}="([^"]*)"`).exec(challenge)?.[1] ?? "";
    if (!/^bearer/i.test(challenge) || !URL.canParse(parameter("realm"))) return authorization;
    if (accessToken) return `Bearer ${accessToken}`;
    const realm = new URL(parameter("realm"));
    const wanted = { service: parameter("service"), scope: `repository:${this.name}:pull` };
    const form =
      refreshToken &&
      new URLSearchParams({
        grant_type: "refresh_token",
        refresh_token: refreshToken,
        client_id: "rollcall",
        ...wanted,
      });
    if (!form) for (const [name, value] of Object.entries(wanted)) realm.searchParams.set(name, value);
    const request = form ? { method: "POST" as const, form } : { authorization };
    const reply = jsonOf(await download(side, { url: realm.href, referrer, ...request }));
    return `Bearer ${stringAt(reply, "token") ?? stringAt(reply, "access_token")}`;
  }
}
