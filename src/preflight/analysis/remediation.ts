import { leastCertain } from "../../controllers/verdict.ts";
import type { Removal } from "../../delivery/contract.ts";
import { nameOf } from "../../manifest/object.ts";
import { code } from "../../manifest/messages.ts";
import type { RenderedTarget } from "./rendered-targets.ts";
import { AppliedObject, type Transition } from "./transition.ts";

/** The targets whose tool answers one refused object by deleting all of them and creating them again. */
export function remediationsIn(transitions: readonly Transition[]): Map<RenderedTarget, Removal> {
  const remediations = new Map<RenderedTarget, Removal>();
  for (const refused of transitions.filter((transition) => transition instanceof AppliedObject)) {
    const { force } = refused.handling;
    if (!force?.wholeTarget || !refused.before) continue;
    const rejections = refused.rejections().filter(({ preexisting }) => !preexisting);
    const { target } = refused.after.side;
    if (rejections.length === 0 || remediations.get(target)?.certainty === "certain") continue;
    const inOtherMode = refused.after.side.delivery.apply ? rejections : refused.under("server-side").rejections();
    const isSure = [rejections, inOtherMode].every((some) => some.some(({ certain }) => certain));
    const certainty = leastCertain(force.certainty ?? "certain", isSure ? "certain" : "likely");
    const message = `${force.reason.message}, because ${refused.sent.kind} ${code(nameOf(refused.sent))} is refused`;
    remediations.set(target, { effect: "delete", certainty, reason: { ...force.reason, message } });
  }
  return remediations;
}
