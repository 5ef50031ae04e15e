import { numberAt, objectsAt, stringAt, valueAt, type Json } from "../../../manifest/json.ts";
import type { KubeObject } from "../../../manifest/object.ts";
import { withValueAt } from "../../../manifest/path.ts";
import type { KindModel } from "../../declarative/model.ts";
import { fields } from "../paths.ts";
import { fromRuleFiles, RULE } from "./rule-files.ts";
import { GROUP, IN_POD, RELOADED, SHARED, SHARED_DEFAULTS, SHARED_RULES, versionBefore } from "./shared.ts";

export const prometheus: KindModel = {
  ...SHARED,
  kind: `Prometheus.${GROUP}`,
  source: "pkg/prometheus/server/statefulset.go, pkg/prometheus/common.go and promcfg.go",
  defaults: {
    ...SHARED_DEFAULTS,
    "spec.shards": 1,
    "spec.serviceName": "prometheus-operated",
    "spec.terminationGracePeriodSeconds": 600,
    "spec.enableAdminAPI": false,
    "spec.enableRemoteWriteReceiver": false,
    "spec.disableCompaction": false,
    "spec.allowOverlappingBlocks": false,
  },
  normalize: (object) =>
    valueAt(object.spec, "retention") || valueAt(object.spec, "retentionSize")
      ? object
      : withValueAt(object, ["spec", "retention"], "24h"),
  count: ({ spec }) => (numberAt(spec, "replicas") ?? 1) * Math.max(1, numberAt(spec, "shards") ?? 1),
  related: {
    watches: [{ groupKind: RULE, inAnyNamespace: true }],
    judge: (subject) => [...SHARED.related.judge(subject), ...fromRuleFiles(subject)],
  },
  rules: [
    { paths: ["spec.thanos"], on: ["added", "removed"], effect: "roll", because: "the Thanos sidecar comes or goes" },
    {
      paths: ["spec.otlp"],
      on: ["added", "removed"],
      unless: [{ path: "spec.enableOTLPReceiver" }],
      effect: "roll",
      because: "it switches the receiver's flag",
    },
    ...SHARED_RULES,
    {
      paths: fields("spec", "retention retentionSize"),
      versions: { from: "0.92.0" },
      unless: [versionBefore("3.11")],
      effect: "none",
      because: "from operator 0.92 and Prometheus 3.11 it is reloaded",
      source: "CHANGELOG.md",
    },
    {
      paths: fields(
        "spec",
        `thanos query rules.alert enableAdminAPI enableRemoteWriteReceiver remoteWriteReceiverMessageVersions
         enableOTLPReceiver walCompression disableCompaction allowOverlappingBlocks reloadStrategy
         maximumStartupDurationSeconds retention retentionSize`,
      ),
      effect: "roll",
      because: IN_POD,
    },
    {
      paths: ["spec.remoteWrite"],
      when: [versionBefore("3.4")],
      test: (field) => sendsVersion2(field.old) !== sendsVersion2(field.new),
      effect: "roll",
      because: "before Prometheus 3.4, message version 2 needs a feature flag",
    },
    {
      paths: ["spec.tsdb.outOfOrderTimeWindow"],
      on: ["added", "removed"],
      when: [{ path: "spec.thanos" }],
      effect: "roll",
      certainty: "likely",
      because: "with Thanos it switches a flag",
    },
    {
      paths: ["spec.tsdb.chunkEncoding"],
      effect: "roll",
      certainty: "possible",
      because: "the `xor2` encoding needs a feature flag",
    },
    {
      paths: fields("spec", "queryLogFile scrapeFailureLogFile"),
      test: (_field, subject) => needsLogVolume(subject.old) !== needsLogVolume(subject.new),
      effect: "roll",
      because: "a bare file name needs a volume",
    },
    {
      paths: ["spec.runtime"],
      when: [versionBefore("2.53")],
      effect: "roll",
      because: "before Prometheus 2.53 it is an environment variable",
    },
    {
      paths: ["spec.shardingStrategy"],
      test: (field) => [field.old, field.new].some((strategy) => stringAt(strategy, "mode") === "Topology"),
      effect: "roll",
      certainty: "likely",
      because: "sharding by topology places the pods",
    },
    { paths: ["spec.shards"], effect: "scale", because: "each shard is a StatefulSet of its own" },
    {
      paths: fields(
        "spec",
        `*Selector scrapeInterval scrapeTimeout scrapeProtocols scrapeClasses evaluationInterval ruleQueryOffset
         externalLabels remoteRead remoteWrite alerting exemplars tracingConfig apiserverConfig additionalScrapeConfigs
         additionalAlertRelabelConfigs additionalAlertManagerConfigs enforced* *Limit keepDroppedTargets otlp tsdb
         queryLogFile scrapeFailureLogFile runtime shardingStrategy`,
      ),
      effect: "none",
      because: RELOADED,
    },
    {
      paths: fields(
        "spec",
        `*ExternalLabelName overrideHonor* ignoreNamespaceSelectors excludedFromEnforcement podTargetLabels name*Scheme
         *Histograms convertClassicHistogramsToNHCB serviceDiscoveryRole arbitraryFSAccessThroughSMs`,
      ),
      effect: "none",
      certainty: "likely",
      because: RELOADED,
    },
  ],
};

function sendsVersion2(remoteWrite: Json | undefined): boolean {
  return objectsAt(remoteWrite).some(({ messageVersion }) => messageVersion === "V2.0");
}

function needsLogVolume({ spec }: KubeObject): boolean {
  return ["queryLogFile", "scrapeFailureLogFile"].some((key) => /^[^/]+$/.test(stringAt(spec, key) ?? ""));
}
