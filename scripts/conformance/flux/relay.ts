import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:https";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { objectsAt, stringAt, type JsonObject } from "../../../src/manifest/json.ts";
import type { KubeObject } from "../../../src/manifest/object.ts";
import type { ControlPlane } from "../../control-plane/start.ts";

/** One server-side apply that `flux diff` tried. */
export interface DryRun {
  /** With the query, less `dryRun`. */
  readonly path: string;
  readonly sent: KubeObject;
  readonly ok: boolean;
  /** The object as it would be stored, or the refusal. */
  readonly answer: JsonObject;
}

/**
 * Passes the requests of `flux` on to the control plane, on loopback, and notes each dry run. `flux` prints neither
 * what it sends nor the whole answer, and no controller is there to apply the old side.
 */
export async function startRelay({ tls, kubeconfig }: ControlPlane, onDryRun: (run: DryRun) => void): Promise<string> {
  const [cluster] = objectsAt(JSON.parse(readFileSync(kubeconfig, "utf8")) as JsonObject, "clusters");
  const { port } = new URL(stringAt(cluster, "cluster", "server") ?? "");
  const server = createServer(tls, (incoming, outgoing) => {
    const { method, url = "", headers } = incoming;
    const body = buffer(incoming);
    const options = { host: "127.0.0.1", port, ca: tls.cert, method, path: url };
    const onward = request({ ...options, headers: { ...headers, "accept-encoding": "identity" } }, (response) => {
      void Promise.all([body, buffer(response)]).then(([sent, answer]) => {
        const status = response.statusCode ?? 502;
        if (method === "PATCH" && url.includes("dryRun=All"))
          onDryRun({
            path: url.replace("dryRun=All&", ""),
            sent: JSON.parse(sent.toString()) as KubeObject,
            ok: status < 300,
            answer: JSON.parse(answer.toString()) as JsonObject,
          });
        return outgoing.writeHead(status, response.headers).end(answer);
      });
    });
    void body.then((sent) => onward.end(sent));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `https://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
