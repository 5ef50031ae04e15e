import { defaultPodTemplate } from "../../apiserver/pod-template.ts";
import { once } from "../../manifest/collections.ts";
import { isObject } from "../../manifest/json.ts";
import type { KubeObject } from "../../manifest/object.ts";
import { withValueAt } from "../../manifest/path.ts";
import type { ClusterView, Update } from "../contract.ts";
import type { KindModel, ObjectContext, Subject } from "./model.ts";
import { select } from "./pattern.ts";

export function subjectOf(kind: KindModel, update: Update, cluster: ClusterView): Subject {
  const next = once(() => normalized(update.stored, kind));
  const old = once(() => (update.live === update.stored ? next() : normalized(update.live, kind)));
  return {
    kind,
    update,
    cluster,
    get old() {
      return old();
    },
    get new() {
      return next();
    },
  };
}

export function placeOn(side: ObjectContext["side"], { update, cluster }: Subject): ObjectContext {
  return { id: update.id, cluster, side };
}

export function normalized(object: KubeObject, { podTemplates = [], normalize }: KindModel): KubeObject {
  const defaulted = podTemplates
    .flatMap((path) => select(object, path))
    .reduce(
      (all, { path, value }) => (isObject(value) ? withValueAt(all, path, defaultPodTemplate(value)) : all),
      object,
    );
  return normalize?.(defaulted) ?? defaulted;
}
