import { RenderSession } from "../../../src/render/session.ts";
import { treeOf } from "../../../src/source/derived-trees.ts";
import { asText } from "../../support/files.ts";
import { REPOSITORY_URL } from "../../support/run.ts";

/** A tree of `{ path: content }`, without the files whose content is null. */
export function treeWith(files) {
  const present = Object.entries(files).filter(([, content]) => content !== null);
  // A revision is not made from other trees.
  return { ...treeOf(present.map(([path, content]) => [path, asText(content)])), copiedFrom: undefined };
}

/**
 * What `discover` takes, with a session of its own, so that two sides share nothing but what a test passes on.
 * `pins` holds the files of other revisions, by tag. `settings` and `session` add to those settings.
 */
export function sideWith(files, { name = "new", tree = treeWith(files), pins = {}, settings, session }: Options = {}) {
  const repository = {
    urls: [REPOSITORY_URL],
    branch: "main",
    defaultBranch: "main",
    treeAt: async (ref) => pins[ref] && { tree: treeWith(pins[ref]), commit: ref },
    tags: async () => Object.keys(pins),
  };
  return {
    name,
    tree,
    session: new RenderSession({ offline: true, cacheDirectory: "unused", repository, ...session }),
    settings: {
      roots: [""],
      listed: [],
      rootChart: {},
      clusters: [],
      sources: [],
      isIgnored: () => false,
      capabilities: () => ({ apiVersions: [] }),
      knowledge: () => ({ variables: {}, objects: [] }),
      ...settings,
    },
  };
}

interface Options {
  name?: "old" | "new";
  tree?: object;
  pins?: Record<string, object>;
  settings?: object;
  session?: object;
}

export const idsOf = ({ targets }) => targets.map(({ id }) => id).sort();
export const targetIn = ({ targets }, id) => targets.find((target) => target.id === id);
