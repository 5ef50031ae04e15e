import { code } from "../../manifest/messages.ts";
import { directoryTree } from "../../source/disk.ts";
import { gitFailure } from "../../source/git/git.ts";
import { ProgramError, runProgram } from "../../source/process.ts";
import { scratchDirectory } from "../../source/scratch.ts";
import type { FileTree } from "../../source/tree.ts";
import { RenderError } from "../failure.ts";
import { defineCache } from "../cache.ts";
import { displayAddress } from "../network.ts";
import { inheritedVariables } from "../programs.ts";
import type { Side } from "../side.ts";

/** How the user's Git reaches other hosts. */
const GIT_VARIABLES = [
  "SSH_AUTH_SOCK",
  "GIT_SSH_COMMAND",
  "GIT_CONFIG_GLOBAL",
  "GIT_SSL_CAINFO",
  "SSL_CERT_FILE",
  "XDG_CONFIG_HOME",
  ...["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]),
];

const checkouts = defineCache<Promise<FileTree>>();

/** Another repository at a ref, fetched once for both sides. Throws `RenderError`. */
export async function fetchRepository(side: Side, url: string, ref = "HEAD"): Promise<FileTree> {
  const { programs } = side.session;
  const isTrusted = side.network.trusts(url);
  if (!url.startsWith("file://") || !isTrusted) side.network.check(url);
  // Neither the ref nor the host may look like an option to Git or SSH.
  if (!/^\w[\w./+@-]*$/.test(ref) || /^(?:\w+:\/\/)?(?:[^/]*@)?-|\p{Cc}/u.test(url))
    throw new RenderError("broken", `${displayAddress(url)} at ${code(ref)} is not a valid Git address`);

  return checkouts(side.session, `${url}\0${ref}`, async () => {
    const cwd = scratchDirectory();
    const env = {
      ...inheritedVariables(GIT_VARIABLES),
      GIT_ALLOW_PROTOCOL: "https:http:ssh:file",
      GIT_TERMINAL_PROMPT: "0",
      GIT_LFS_SKIP_SMUDGE: "1",
    };
    const git = (...args: string[]) => runProgram("git", args, { cwd, env, timeoutSeconds: programs.seconds });
    const succeeds = async (...args: string[]) => (await git(...args)).status === 0;
    const redirects = `http.followRedirects=${isTrusted ? "initial" : "false"}`;
    const fetch = () => succeeds("-c", redirects, "fetch", "--quiet", "--depth=1", "--", url, ref);
    const fetchAll = async () => {
      const { status, stderr } = await git("init", "--quiet", "--template=");
      if (status !== 0) throw gitFailure(["init"], stderr);
      const hasCommit = (await fetch()) || (await fetch());
      return hasCommit && succeeds("-c", "core.autocrlf=false", "checkout", "--quiet", "FETCH_HEAD");
    };
    const isFetched = await fetchAll().catch((error: unknown) => {
      if (!(error instanceof ProgramError)) throw error;
      if (error.fault !== "missing") return false;
      throw new RenderError("missing-program", "Git is needed for a remote base, but is not on the PATH");
    });
    if (!isFetched) throw new RenderError("unreachable", `${displayAddress(url)} could not be fetched at ${code(ref)}`);
    return directoryTree(cwd, (path) => path);
  });
}
