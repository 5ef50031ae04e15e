import { leastCertain, type Reason } from "../../controllers/verdict.ts";
import type { Removal } from "../../delivery/contract.ts";
import { raceKeyOf, type Race } from "../../delivery/race.ts";
import { rulesOf } from "../../delivery/registry.ts";
import type { KubeObject } from "../../manifest/object.ts";
import type { RenderedSide } from "./rendered-targets.ts";

// Where the order of a race decides, the worse outcome is named, and is never certain.

const EARLIER = "Make that edit in an earlier change.";

export function raceReason({ owner }: Race, outcome: string): Reason {
  const message = `${owner} may reconcile the new files before the edit to it or to its source arrives, ${outcome}`;
  return { code: "race", message, fix: EARLIER };
}

/** What becomes of an object that leaves its target, where `removal` is what the new owner would do. */
export function racedRemoval(old: RenderedSide, object: KubeObject, removal: Removal): Removal {
  const race = old.target.new?.delivery.race;
  const first = removalByOldOwner(old, object);
  if (!race || !first || (first.effect === "delete") === (removal.effect === "delete")) return removal;
  if (first.effect === "delete") return first;
  const reason = {
    ...removal.reason,
    message: `${removal.reason.message}, unless it reconciles with its old spec first`,
  };
  return { effect: "delete", certainty: "possible", reason };
}

/** Set when the new files lack the object for as long as the old owner reads them. */
export function removalByOldOwner({ target, delivery }: RenderedSide, object: KubeObject): Removal | undefined {
  const race = target.new?.delivery.race;
  if (race?.objects[raceKeyOf(object)] !== "dropped") return undefined;
  const withdrawal = { object, oldDelivery: delivery, delivery, emptiesTarget: false, moved: false };
  const removal = rulesOf(delivery).remove(withdrawal);
  if (removal.effect !== "delete") return removal;
  const certainty = leastCertain(removal.certainty, race.certainty);
  return { effect: "delete", certainty, reason: raceReason(race, "and then deletes it") };
}
