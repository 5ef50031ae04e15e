import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { TOOLS } from "./conda.ts";

/** Unpacks a Debian or Ubuntu package into `.tools/NAME`, without root, and answers with its `bin`. */
export function unpackFromDebian(name: string): string | undefined {
  const directory = join(TOOLS, name);
  return unpack(directory, ["download", name], ".") ? join(directory, "usr/bin") : undefined;
}

/** The same for Chromium without a window, with the libraries and fonts that this machine lacks. */
export function unpackChromium(): string | undefined {
  const directory = join(TOOLS, "chromium");
  const fetch = ["install", "--download-only", "--reinstall", "--no-install-recommends", "--yes"];
  if (!unpack(directory, [...fetch, "chromium-headless-shell", "chromium-common"], "archives")) return undefined;
  const fonts = '<dir>/usr/share/fonts</dir><dir prefix="relative">usr/share/fonts</dir>';
  writeFileSync(
    join(directory, "fonts.conf"),
    `<fontconfig>${fonts}<cachedir prefix="xdg">fontconfig</cachedir></fontconfig>\n`,
  );
  writeFileSync(join(directory, "chromium"), CHROMIUM_LAUNCHER, { mode: 0o755 });
  return directory;
}

/** Debian's own launcher looks for the browser in /usr. */
const CHROMIUM_LAUNCHER = `#!/bin/sh
root=$(dirname "$(readlink -f "$0")")
export LD_LIBRARY_PATH="$(printf '%s:' "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-* "$root"/usr/lib/*/pulseaudio)$root/usr/lib/chromium"
export FONTCONFIG_FILE="$root/fonts.conf"
exec "$root/usr/lib/chromium/chromium-headless-shell" "$@"
`;

/** Runs an apt command that leaves packages in the folder `downloads`, and extracts them. */
function unpack(directory: string, command: readonly string[], downloads: string): boolean {
  const lists = join(directory, "lists");
  for (const store of [lists, join(directory, "archives")]) mkdirSync(join(store, "partial"), { recursive: true });
  const run = (program: string, ...args: string[]) =>
    spawnSync(program, args, { cwd: directory, stdio: ["ignore", 2, 2] }).status === 0;
  const settings = [`Dir::State::Lists=${lists}`, `Dir::Cache=${directory}`, "Debug::NoLocking=true"];
  const apt = (...args: string[]) => run("apt-get", "-qq", ...settings.flatMap((setting) => ["-o", setting]), ...args);
  // One source that cannot be reached fails the update, though the others were read.
  apt("update");
  if (!apt(...command)) return false;
  const archives = readdirSync(join(directory, downloads))
    .filter((file) => file.endsWith(".deb"))
    .map((file) => join(directory, downloads, file));
  const isExtracted = archives.length > 0 && archives.every((archive) => run("dpkg-deb", "--extract", archive, "."));
  for (const archive of archives) rmSync(archive);
  return isExtracted;
}
