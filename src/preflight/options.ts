import type { Sided } from "../apiserver/contract.ts";
import type { Registry } from "../controllers/registry.ts";
import { UsageError } from "../manifest/errors.ts";
import { code, didYouMean } from "../manifest/messages.ts";

/** Also what managed clusters report, such as `v1.31.4-eks-2d5f260`. */
export const VERSION = /^v?\d+(?:\.\d+){0,2}(?:[-+][\w.+-]+)?$/;
export const API_VERSION = /^(?:[a-z\d][a-z\d.-]*\/)?v\d\w*(?:\/[A-Za-z]\w*)?$/;

function sides(text: string, option: string): Sided<string> {
  const [old = "", next = old, ...rest] = text.split("..").map((part) => part.trim());
  if (rest.length > 0) throw new UsageError(`${option} takes at most two sides, as OLD..NEW.`);
  return { old, new: next };
}

/** `NAME=OLD..NEW` or `NAME=VERSION`, by the controller's own name. */
export function parseControllers(options: readonly string[], registry: Registry): Record<string, Sided<string>> {
  return Object.fromEntries(
    options.map((option) => {
      const [given = "", range = ""] = option.split(/=(.*)/).map((part) => part.trim());
      const name = registry.canonicalName(given);
      if (name === undefined) {
        const hint = didYouMean(given, registry.names) || " `rollcall controllers` lists them.";
        throw new UsageError(`No controller is called ${code(given)}.${hint}`);
      }
      const versions = sides(range, "--controller");
      if (!VERSION.test(versions.old) || !VERSION.test(versions.new))
        throw new UsageError(`--controller ${option}: write NAME=VERSION or NAME=OLD..NEW, such as lws=0.2.0..0.4.2.`);
      return [name, versions];
    }),
  );
}

export function parseApiVersions(option: string | undefined): Sided<string[]> | undefined {
  if (option === undefined) return undefined;
  const lists = sides(option, "--api-versions");
  const parse = (list: string) =>
    list
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((entry) => {
        if (API_VERSION.test(entry)) return entry;
        throw new UsageError(`--api-versions: ${code(entry)} is not group/version or group/version/Kind.`);
      });
  return { old: parse(lists.old), new: parse(lists.new) };
}

export function parseSeconds(option: string | undefined): number | undefined {
  if (option === undefined) return undefined;
  if (Number(option) > 0 && Number(option) <= 86_400) return Number(option);
  throw new UsageError(`--render-timeout takes a number of seconds up to a day, not ${code(option)}.`);
}
