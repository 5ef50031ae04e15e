import { groupBy } from "../../manifest/collections.ts";
import { digestOf } from "../../manifest/digest.ts";
import { canonicalJson } from "../../manifest/json.ts";
import { code } from "../../manifest/messages.ts";
import { fingerprintFiles } from "../../source/tree.ts";
import type { Failure } from "../contract.ts";
import { RenderError } from "../failure.ts";
import type { Side } from "../side.ts";
import { blindChoices } from "./choices.ts";
import { leftOutOf, type LeftOut } from "./fields.ts";
import { filesNamedIn } from "./files.ts";
import type { ReleaseTarget } from "./release.ts";
import { contextOf } from "./resolve.ts";
import type { StateLoader } from "./state.ts";

/** What may change a deployment and leave every rendered object as it is. Each is keyed by what it belongs to. */
export type Unseen = ReadonlyMap<string, { readonly digest: string; readonly message: string; readonly file: string }>;

export function unseenIn(side: Side, loaders: readonly StateLoader[], releases: readonly ReleaseTarget[]): Unseen {
  const { tree } = side;
  const unseen = new Map<string, { digest: string; message: string; file: string }>();
  const add = (key: string[], content: unknown, message: string, file: string) =>
    unseen.set(key.join("\0"), { digest: digestOf(content), message, file: tree.display(file) });
  const addHooks = (key: string, fields: readonly LeftOut[], { file, directory, sources }: StateLoader) => {
    const hooks = fields.filter(([name]) => name === "hooks");
    const named = filesNamedIn(tree, directory, canonicalJson(hooks));
    sources.note(named);
    add(
      [key, "hooks"],
      [hooks, fingerprintFiles(tree, named)],
      "A hook or a file that it names changes, and hooks are not run",
      file,
    );
  };

  const [ofState, ofReleases] = [loaders.map(({ sources }) => sources), releases.map(({ sources }) => sources)];
  const all = [...ofState, ...ofReleases];
  const choices = groupBy(blindChoices(ofState, ofReleases), ({ templates }) => templates.file);
  const calls = groupBy(
    all.flatMap((sources) => sources.unknowns()),
    ({ file }) => file,
  );
  const values = new Set(releases.map(({ resolved }) => digestOf(resolved.state.renderedvalues ?? null)));
  for (const file of new Set(all.flatMap((sources) => sources.files()))) {
    // A result that is only printed shows in the output, as its placeholder.
    const hidden = (calls.get(file) ?? []).filter(({ use, unknown }) => use !== "printed" || unknown === "command");
    const digests = [...new Set(hidden.map(({ digest }) => digest))].sort();
    // A branch that is not taken here may print any of the environment's values, or a file that the template reads.
    const blind = choices.get(file) ?? [];
    const passedOver = blind.length > 0 && [
      [...new Set(blind.map(({ source }) => source))].sort(),
      [...values].sort(),
      fingerprintFiles(tree, [...new Set(blind.flatMap(({ templates }) => [...templates.reads]))].sort()),
    ];
    const names = [...hidden.map((call) => call.name), ...blind.map(({ cause }) => cause)];
    const name = names.sort()[0];
    add([file, "calls"], [digests, passedOver], name ? dependsOn(name) : "", file);
  }
  for (const loader of loaders) {
    addHooks(loader.file, loader.leftOut, loader);
    add(
      [loader.file, "secrets"],
      [...loader.sources.hiddenFiles],
      "The secrets of an environment change, and they are never decrypted",
      loader.file,
    );
  }
  for (const { target, resolved, ifInstalled } of releases) {
    if (ifInstalled)
      add([target.id, "off"], ifInstalled.recipe.fingerprint, dependsOn(ifInstalled.switchedBy), resolved.loader.file);
    addHooks(target.id, leftOutOf(resolved.spec), resolved.loader);
    add(
      [target.id, "context"],
      contextOf(resolved) ?? "",
      "A `kubeContext` changes, so releases may go to another cluster",
      resolved.loader.file,
    );
  }
  return unseen;
}

function dependsOn(call: string): string {
  return `The change may depend on the result of ${code(call.replace("unsetEnv", "env"))}, which Git does not know`;
}

/** A release that is new or gone has a finding of its own, so only the calls of a new file count. */
export function unseenChanges(before: Unseen, after: Unseen): Failure[] {
  return [...after].flatMap(([key, { digest, message, file }]) => {
    const old = before.get(key);
    const isChanged = old ? old.digest !== digest : key.endsWith("\0calls") && message !== "";
    if (!isChanged) return [];
    return new RenderError("unsupported", message || (old?.message ?? ""), { place: { file } }).failure;
  });
}
