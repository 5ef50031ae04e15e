import { stringsAt, valueAt } from "../../../manifest/json.ts";
import { labelOf, nameOf, type KubeObject } from "../../../manifest/object.ts";
import type { Indexer } from "../../contract.ts";
import { asCount, total } from "../../declarative/counts.ts";
import type { ObjectContext, PodsByGroup, Subject } from "../../declarative/model.ts";
import { placeOn } from "../../declarative/subject.ts";

export const KAFKA = "Kafka.kafka.strimzi.io";
export const POOL = "KafkaNodePool.kafka.strimzi.io";

const CLUSTER_LABEL = "strimzi.io/cluster";

const BY_KAFKA: Indexer = {
  name: "Kafka",
  keysOf: ({ before, after }) => [labelOf((after ?? before)?.object, CLUSTER_LABEL) ?? []].flat(),
};

function poolsOf({ id, cluster, side }: ObjectContext): KubeObject[] {
  return cluster
    .search(POOL, id.namespace, BY_KAFKA, id.name)
    .flatMap((pool) => (side === "old" ? pool.before : pool.after)?.object ?? []);
}

/** The Kafka that a pool belongs to, or the Kafka itself. */
export function kafkaOf({ update, cluster }: Subject): KubeObject | undefined {
  const { object } = update.after;
  if (update.id.groupKind === KAFKA) return object;
  return cluster.find(KAFKA, update.id.namespace, labelOf(object, CLUSTER_LABEL) ?? "")?.after?.object;
}

/** Before node pools, the Kafka held the count itself. */
export function countNodes(kafka: KubeObject, place: ObjectContext): number | null {
  const pools = poolsOf(place);
  if (pools.length === 0) return asCount(valueAt(kafka.spec, "kafka", "replicas"));
  return total(pools.map(({ spec }) => asCount(valueAt(spec, "replicas"))));
}

/** Controller-only nodes ignore the keys that do not concern them, so with any of those the count is open. */
export function nodesThatReadConfig(subject: Subject): PodsByGroup {
  const controllers = poolsOf(placeOn("new", subject)).find(
    ({ spec }) => stringsAt(spec, "roles").join() === "controller",
  );
  if (controllers) return new Map([[nameOf(controllers), null]]);
  const [before, after] = (["old", "new"] as const).map((side) => countNodes(subject[side], placeOn(side, subject)));
  return new Map([["nodes", before == null || after == null ? null : Math.min(before, after)]]);
}
