import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readlinkSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { exitOnSignals } from "../../src/source/exit.ts";

/** Holds the network namespace that the run was started in. */
const OUTER_NETWORK = "ROLLCALL_OUTER_NETWORK";
const OWN_NETWORK = "/proc/self/ns/net";
const ENTER = ["-rn", "sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];

/** A machine that is merely offline does not count, since it may get an address at any time. */
export function isIsolated(): boolean {
  const outer = process.env[OUTER_NETWORK];
  if (outer === undefined || !existsSync(OWN_NETWORK) || outer === readlinkSync(OWN_NETWORK)) return false;
  return Object.values(networkInterfaces()).every((addresses = []) => addresses.every(({ internal }) => internal));
}

/**
 * Runs this command again in a network namespace that has only loopback, and exits with its status. It returns when
 * this is that second run, or when the system has no such namespaces. Nothing can be downloaded afterwards.
 */
export async function isolateNetwork(): Promise<void> {
  if (process.env[OUTER_NETWORK] !== undefined || spawnSync("unshare", [...ENTER, "true"]).status !== 0) return;
  const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const env = { ...process.env, [OUTER_NETWORK]: readlinkSync(OWN_NETWORK) };
  const child = spawn("unshare", [...ENTER, ...command], { env, stdio: "inherit" });
  process.on("exit", () => child.kill());
  exitOnSignals();
  const [status] = (await once(child, "exit")) as [number | null];
  process.exit(status ?? 1);
}
