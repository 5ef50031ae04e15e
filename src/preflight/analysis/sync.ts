import { isHook } from "../../delivery/bare.ts";
import { rulesOf } from "../../delivery/registry.ts";
import { jsonEqual } from "../../manifest/json.ts";
import type { DeclaredObject, RenderedTarget } from "./rendered-targets.ts";

/** An object as its delivery tool's rules take it. */
export function declarationOf(before: DeclaredObject | undefined, after: DeclaredObject) {
  const { delivery } = after.side;
  const earlier = before?.side.delivery;
  const oldDelivery = earlier?.tool === delivery.tool ? earlier : undefined;
  return { id: after.id, before: before?.manifest.object, after: after.manifest.object, oldDelivery, delivery };
}

/** Whether the target's output differs in a way that makes its tool apply it. */
export function startsSync({ old, new: next, changed }: RenderedTarget): boolean {
  if (!changed || !next) return changed;
  const isStart = rulesOf(next.delivery).startsSync ?? (({ after }) => !isHook(after));
  for (const [key, after] of next.objects) {
    const before = old?.objects.get(key);
    if (!jsonEqual(before?.manifest.object, after.manifest.object) && isStart(declarationOf(before, after)))
      return true;
  }
  return [...(old?.objects ?? [])].some(([key, { manifest }]) => !next.objects.has(key) && !isHook(manifest.object));
}
