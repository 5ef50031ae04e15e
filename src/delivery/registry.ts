import * as all from "./all.ts";
import type { BareDelivery } from "./bare.ts";
import type { DeliveryRules } from "./contract.ts";

type DeliveryTakenBy<Rules> = Rules extends DeliveryRules<infer D> ? D : never;

export type Delivery = DeliveryTakenBy<(typeof all)[keyof typeof all]>;

export const DELIVERY_RULES: readonly DeliveryRules<Delivery>[] = Object.values(all);

const BY_TOOL = new Map(DELIVERY_RULES.flatMap((rules) => rules.tools.map((tool) => [tool, rules])));
const OWNER_KINDS = new Set(DELIVERY_RULES.flatMap(({ ownerKinds }) => ownerKinds));

/** The rules that take this delivery. Give them no delivery of another tool. */
export function rulesOf({ tool }: Delivery): DeliveryRules<Delivery> {
  const rules = BY_TOOL.get(tool);
  if (!rules) throw new Error(`No delivery rules list ${tool} in their tools`);
  return rules;
}

export function isBare(delivery: Delivery): delivery is BareDelivery {
  return rulesOf(delivery) === all.bareRules;
}

/** Whether objects of this kind deploy other objects, as a HelmRelease or an Application does. */
export function isOwnerKind(groupKind: string): boolean {
  return OWNER_KINDS.has(groupKind);
}

/** An edit to an object of such a kind shows up as a change of the target that the object owns or feeds. */
export function isGitOpsKind(groupKind: string): boolean {
  return isOwnerKind(groupKind) || DELIVERY_RULES.some(({ supportingKinds }) => supportingKinds?.test(groupKind));
}
