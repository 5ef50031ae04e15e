import type { Reason } from "../../controllers/verdict.ts";
import { isHook } from "../../delivery/bare.ts";
import { rulesOf } from "../../delivery/registry.ts";
import { cached } from "../../manifest/collections.ts";
import { jsonEqual } from "../../manifest/json.ts";
import type { DeclaredObject, RenderedSide } from "./rendered-targets.ts";

/** An object as its delivery tool's rules take it. */
export function declarationOf(before: DeclaredObject | undefined, after: DeclaredObject) {
  const { delivery } = after.side;
  const earlier = before?.side.delivery;
  const oldDelivery = earlier?.tool === delivery.tool ? earlier : undefined;
  const hadOnlyHooks = before && hasOnlyHooks(before.side);
  return {
    id: after.id,
    before: before?.manifest.object,
    after: after.manifest.object,
    oldDelivery,
    delivery,
    hadOnlyHooks,
  };
}

export function hasOnlyHooks({ objects }: RenderedSide): boolean {
  for (const { manifest } of objects.values()) if (!isHook(manifest.object)) return false;
  return true;
}

/** `outcome` completes "it …". */
export function interimReason(outcome: string): Reason {
  const message = `it ${outcome} if its Application syncs this commit before the edit to it or to its settings arrives`;
  return { code: "race", message, fix: "Make that edit in an earlier change." };
}

const answers = new WeakMap<RenderedSide, boolean>();

/** Whether this side differs from its target's old one in a way that makes its tool apply it. */
export function startsSync(next: RenderedSide): boolean {
  return next.target.changed && cached(answers, next, () => hasStartingObject(next));
}

/** Objects that leave are passed over if `isLeftOut` holds for them. */
export function hasStartingObject(
  { target: { old }, objects, delivery }: RenderedSide,
  isLeftOut?: (leaving: DeclaredObject) => boolean,
): boolean {
  const {
    startsSync: isStart = ({ before, after }) => !jsonEqual(before, after) && !isHook(after),
    removalStartsSync = (_id, object) => !isHook(object),
  } = rulesOf(delivery);
  for (const [key, after] of objects) if (isStart(declarationOf(old?.objects.get(key), after))) return true;
  return [...(old?.objects ?? [])].some(
    ([key, one]) => !objects.has(key) && removalStartsSync(one.id, one.manifest.object, delivery) && !isLeftOut?.(one),
  );
}
