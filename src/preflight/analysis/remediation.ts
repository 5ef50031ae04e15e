import { leastCertain } from "../../controllers/verdict.ts";
import type { Removal } from "../../delivery/contract.ts";
import { nameOf } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { Inventory } from "./inventory.ts";
import { Arrival, type Transition } from "./transition.ts";

/** The targets whose tool answers one refused object by deleting all of them and creating them again. */
export function remediationsIn(transitions: readonly Transition[]): Map<Inventory, Removal> {
  const remediations = new Map<Inventory, Removal>();
  for (const refused of transitions.filter((transition) => transition instanceof Arrival)) {
    const { force } = refused.handling;
    if (!force?.wholeTarget || !refused.before) continue;
    const rejections = refused.rejections().filter(({ preexisting }) => !preexisting);
    const { inventory } = refused.after.holdings;
    if (rejections.length === 0 || remediations.get(inventory)?.certainty === "certain") continue;
    const certainty = leastCertain(
      force.certainty ?? "certain",
      rejections.some(({ certain }) => certain) ? "certain" : "likely",
    );
    const message = `${force.reason.message}, because ${refused.sent.kind} ${code(nameOf(refused.sent))} is refused`;
    remediations.set(inventory, { effect: "delete", certainty, reason: { ...force.reason, message } });
  }
  return remediations;
}
