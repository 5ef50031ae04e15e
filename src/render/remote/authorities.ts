import { readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import tls from "node:tls";
import { cached } from "../../manifest/collections.ts";
import { rethrowMachineError } from "../../manifest/errors.ts";

/** Where Linux distributions keep their bundle, and the authorities that an administrator adds. */
const SYSTEM_FILES = [
  "/etc/ssl/certs/ca-certificates.crt",
  "/etc/pki/tls/certs/ca-bundle.crt",
  "/etc/ssl/ca-bundle.pem",
  "/etc/pki/tls/cacert.pem",
  "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
  "/etc/ssl/cert.pem",
];
const SYSTEM_DIRECTORIES = ["/etc/ssl/certs", "/etc/pki/tls/certs"];

const stores = new Map<string, string[]>();

/** The certificate authorities that Node trusts, and those that Helm would: the system's, and the one in `caFile`. */
export function authorities(caFile?: string): string[] {
  const { SSL_CERT_FILE, SSL_CERT_DIR, NODE_EXTRA_CA_CERTS } = process.env;
  const store = cached(stores, [SSL_CERT_FILE, SSL_CERT_DIR, NODE_EXTRA_CA_CERTS].join("\0"), () => {
    const files = [
      ...(SSL_CERT_FILE ? [SSL_CERT_FILE] : SYSTEM_FILES),
      ...(SSL_CERT_DIR ? SSL_CERT_DIR.split(delimiter) : SYSTEM_DIRECTORIES).flatMap(filesIn),
      NODE_EXTRA_CA_CERTS,
    ];
    // Only Node 22.15 and later can read the stores of macOS and Windows.
    const native = (tls as { getCACertificates?(type: string): string[] }).getCACertificates?.("system") ?? [];
    return certificatesIn([...tls.rootCertificates, ...native, ...files.map(readIfThere)]);
  });
  return caFile ? [...store, ...certificatesIn([readIfThere(caFile)])] : store;
}

/** Each one once, since every connection parses them all. */
function certificatesIn(texts: readonly (string | Buffer | undefined)[]): string[] {
  const all = texts.flatMap(
    (text) => String(text).match(/-{5}BEGIN [A-Z\d ]*CERTIFICATE-{5}[^-]+-{5}END [^-]+-{5}/g) ?? [],
  );
  return [...new Map(all.map((certificate) => [certificate.replace(/\s/g, ""), certificate])).values()];
}

function filesIn(directory: string): string[] {
  try {
    return readdirSync(directory).map((name) => join(directory, name));
  } catch (error) {
    rethrowMachineError(error);
    return [];
  }
}

export function readIfThere(file: string | undefined): Buffer | undefined {
  try {
    return file ? readFileSync(file) : undefined;
  } catch (error) {
    rethrowMachineError(error);
    return undefined;
  }
}
