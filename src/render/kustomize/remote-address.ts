// Follows api/internal/git/repospec.go of kubernetes-sigs/kustomize kustomize/v5.8.1.

export interface GitAddress {
  readonly url: string;
  readonly directory: string;
  readonly ref?: string;
}

const PARTS = /^([a-z][a-z\d+]*:\/\/[^/]*\/|[^/:]+[:/])(.*)$/i;

/** Splits a remote base as Kustomize does: at `_git/`, `//` or `.git`, or else after the second part of its path. */
export function gitAddressOf(reference: string): GitAddress {
  const [address = "", query = ""] = reference.replace(/^git::/i, "").split("?");
  const spelled = address.replace(/^github\.com[:/]/i, "https://github.com/").replace(/^([\w.-]+@[\w.-]+)\//, "$1:");
  const [, host = "", path = ""] = PARTS.exec(spelled) ?? [];
  const patterns = [
    /^(.*?_git\/[^/]+)(.*)/,
    /^(.*?)\/\/(.*)/,
    /^(.*?\.git)(\/.*|$)/,
    host.startsWith("file:") ? /^(.*)()/ : /^([^/]+\/[^/]+)(.*)/,
  ];
  const [, repository = path, directory = ""] = patterns.map((pattern) => pattern.exec(path)).find(Boolean) ?? [];
  const parameters = new URLSearchParams(query);
  return {
    url: host + repository,
    directory: directory.replace(/^\/+/, ""),
    ref: parameters.get("ref") || parameters.get("version") || undefined,
  };
}

/** What an address is by its form. `either` is tried as a file first. */
export function formOf(reference: string): "file" | "git" | "either" {
  if (!/^https?:\/\//i.test(reference) || /[?&](?:ref|version)=/.test(reference))
    return /^https?:.*\.ya?ml(?:\/raw)?\?/i.test(reference) ? "file" : "git";
  if (/\.(?:ya?ml|json)(?:\?|$)/i.test(reference)) return "file";
  return /\.git(?:\/|$)|[^:]\/\/|\/_git\//.test(reference) ? "git" : "either";
}

/** What the network policy knows a reference by: without the version, which a pull request may move. */
export function policyAddressOf(reference: string): string {
  return formOf(reference) === "git" ? gitAddressOf(reference).url : reference;
}
