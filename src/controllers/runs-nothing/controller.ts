import type { KubeObject } from "../../manifest/object.ts";
import type { Controller } from "../contract.ts";
import { holdsFor } from "../declarative/conditions.ts";
import { judgeUnmodelled } from "../unmodelled.ts";
import { EXCEPTIONS, RUNS_NOTHING } from "./table.ts";

/** The kinds of one entry of the table. */
export function kindsIn(entry: string): string[] {
  return entry.split(/\s+/);
}

/** One controller for each kind of the table, and one for `*.GROUP` where it has a whole group. */
export const TABLE_CONTROLLERS: ReadonlyMap<string, Controller> = new Map(
  Object.values(RUNS_NOTHING)
    .flatMap((groups) => Object.entries(groups))
    .flatMap(([group, kinds]) => kindsIn(kinds).map((kind) => `${kind}.${group}`))
    .map((kind) => [kind, controllerFor(kind)]),
);

function controllerFor(kind: string): Controller {
  const unless = EXCEPTIONS.filter(({ kinds }) => kinds.includes(kind)).flatMap(({ signs }) => signs);
  const describes = (object: KubeObject) => holdsFor({ unless }, object, { kind });
  return {
    name: "runs-nothing",
    kinds: [kind],
    watches: [],
    describes,
    judge: (update, cluster) =>
      describes(update.before.object) && describes(update.after.object) ? undefined : judgeUnmodelled(update, cluster),
    countPods: () => undefined,
  };
}
