// Follows pkg/repo/v1/chartrepo.go of helm/helm v4.2.4.
// Follows pkg/registry/client.go of helm/helm v4.2.4.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { rootCertificates } from "node:tls";
import { rethrowMachineError } from "../../manifest/errors.ts";
import { objectAt, objectsAt, stringAt, valueAt, type Json, type JsonObject } from "../../manifest/json.ts";
import { runProgram } from "../../source/process.ts";
import { documentsIn } from "../program-errors.ts";
import type { Side } from "../side.ts";
import { basicAuthorization, jsonOf, type Download } from "./http.ts";

/** An entry that `helm repo add` made. */
export interface KnownRepository extends Pick<Download, "authorization" | "tls"> {
  readonly name: string;
  readonly url: string;
  /** `--pass-credentials`: charts on other hosts get the credentials too. */
  readonly passesCredentials: boolean;
}

export function knownRepositories(): KnownRepository[] {
  const file = process.env.HELM_REPOSITORY_CONFIG || join(helmConfigHome(), "repositories.yaml");
  return objectsAt(documentsIn(String(readIfThere(file) ?? ""))[0], "repositories").map((entry) => {
    const text = (key: string) => scalarText(valueAt(entry, key));
    const tls = {
      ...trusting(text("caFile")),
      cert: readIfThere(text("certFile")),
      key: readIfThere(text("keyFile")),
      rejectUnauthorized: entry.insecure_skip_tls_verify !== true,
    };
    return {
      name: text("name"),
      url: text("url").replace(/\/+$/, ""),
      authorization:
        text("username") || text("password") ? basicAuthorization(text("username"), text("password")) : undefined,
      passesCredentials: entry.pass_credentials_all === true,
      tls,
    };
  });
}

/** The authorities that Helm would trust: Node's own list lacks those that `SSL_CERT_FILE` names. */
export function trusting(caFile?: string): Download["tls"] {
  const extra = [caFile, process.env.SSL_CERT_FILE].flatMap((file) => readIfThere(file) ?? []);
  return extra.length > 0
    ? { ca: [...rootCertificates, ...extra, readIfThere(process.env.NODE_EXTRA_CA_CERTS) ?? ""] }
    : {};
}

/** What `helm registry login` stored for a host, or else `docker login`. */
export async function registryAuthorization(side: Side, host: string): Promise<string | undefined> {
  const { HELM_REGISTRY_CONFIG, DOCKER_CONFIG } = process.env;
  const files = [
    HELM_REGISTRY_CONFIG || join(helmConfigHome(), "registry", "config.json"),
    join(DOCKER_CONFIG || join(homedir(), ".docker"), "config.json"),
  ];
  const server = /^(?:registry-1\.|index\.)?docker\.io$/.test(host) ? "https://index.docker.io/v1/" : host;
  for (const file of files) {
    const config = jsonOf(readIfThere(file));
    const found =
      storedAuthorization(objectAt(config, "auths") ?? {}, [host, server]) ?? (await askHelper(side, config, server));
    if (found) return found;
  }
  return undefined;
}

function storedAuthorization(auths: JsonObject, servers: readonly string[]): string | undefined {
  const hostIn = (server: string) => server.replace(/^https?:\/\//, "").replace(/\/.*/, "");
  const entry = Object.entries(auths).find(([key]) => servers.map(hostIn).includes(hostIn(key)))?.[1];
  const [encoded, user] = [stringAt(entry, "auth"), stringAt(entry, "username")];
  if (encoded) return `Basic ${encoded}`;
  return user ? basicAuthorization(user, stringAt(entry, "password") ?? "") : undefined;
}

/** The helper is the user's own program, named by the user's own file, so it gets the user's environment. */
async function askHelper({ session }: Side, config: Json, server: string): Promise<string | undefined> {
  const helper = stringAt(config, "credHelpers", server) ?? stringAt(config, "credsStore");
  if (!helper) return undefined;
  const options = { cwd: session.programs.emptyDirectory(), env: process.env, input: server, timeoutSeconds: 20 };
  const answer = await runProgram(`docker-credential-${helper}`, ["get"], options).catch(rethrowMachineError);
  const [user, secret] = ["Username", "Secret"].map((key) => stringAt(jsonOf(answer?.stdout), key));
  return user && secret ? basicAuthorization(user, secret) : undefined;
}

function helmConfigHome(): string {
  const { HELM_CONFIG_HOME, XDG_CONFIG_HOME, APPDATA = "" } = process.env;
  const homes: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(homedir(), "Library", "Preferences"),
    win32: APPDATA,
  };
  return HELM_CONFIG_HOME || join(XDG_CONFIG_HOME || (homes[process.platform] ?? join(homedir(), ".config")), "helm");
}

function scalarText(value: Json | undefined): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

function readIfThere(file: string | undefined): Buffer | undefined {
  try {
    return file ? readFileSync(file) : undefined;
  } catch (error) {
    rethrowMachineError(error);
    return undefined;
  }
}
