import type { Condition, FieldRule, KindModel } from "../../declarative/model.ts";
import { fields } from "../paths.ts";
import { fromReloaderFlag } from "./config-reloader.ts";

// What holds for a Prometheus and an Alertmanager alike.

export const GROUP = "monitoring.coreos.com";
export const IN_POD = "it is part of the generated pod";
export const RELOADED = "it is reloaded without a restart";

/** With no `version`, the operator takes its default, which is newer than any bound here. */
export const versionBefore = (before: string): Condition => ({ path: "spec.version", version: { before } });

export const SHARED_DEFAULTS = {
  "spec.replicas": 1,
  "spec.paused": false,
  "spec.listenLocal": false,
  "spec.hostNetwork": false,
  "spec.logLevel": "info",
  "spec.logFormat": "logfmt",
  "spec.portName": "web",
  "spec.routePrefix": "/",
  "spec.podManagementPolicy": "Parallel",
  "spec.storage.emptyDir": {},
  "spec.storage.volumeClaimTemplate.spec.accessModes": ["ReadWriteOnce"],
};

export const SHARED_RULES: FieldRule[] = [
  {
    paths: ["spec.storage.volumeClaimTemplate"],
    effect: "recreate",
    because: "the StatefulSet is deleted and created again, and existing claims are not resized",
    source: "pkg/k8s/statefulset.go and Documentation/platform/storage.md",
  },
  {
    paths: fields("spec", "serviceName podManagementPolicy"),
    effect: "recreate",
    because: "the StatefulSet is deleted and created again",
    source: "pkg/k8s/statefulset.go",
  },
  { paths: ["spec.web.httpConfig.headers"], effect: "none", certainty: "likely", because: RELOADED },
  { paths: ["spec.web"], effect: "roll", certainty: "likely", because: "most of `web` is part of the generated pod" },
  {
    paths: fields(
      "spec",
      `image version tag sha baseImage imagePullPolicy imagePullSecrets podMetadata resources containers initContainers
       volumes volumeMounts secrets configMaps nodeSelector affinity tolerations topologySpreadConstraints schedulerName
       priorityClassName securityContext serviceAccountName automountServiceAccountToken hostAliases hostNetwork
       hostUsers dnsPolicy dnsConfig enableServiceLinks terminationGracePeriodSeconds logLevel logFormat externalUrl
       routePrefix listenLocal portName enableFeatures additionalArgs storage.emptyDir storage.ephemeral`,
    ),
    effect: "roll",
    because: IN_POD,
  },
  {
    paths: fields("spec", "updateStrategy persistentVolumeClaimRetentionPolicy minReadySeconds"),
    effect: "none",
    because: "it is not part of the generated pod",
  },
];

export const SHARED = {
  replicas: "spec.replicas",
  // An edit to the operator's own Deployment has every object judged, so its flags need no watch.
  related: { watches: [], judge: fromReloaderFlag },
  holds: [
    {
      when: [{ path: "spec.paused", is: [true] }],
      effects: ["recreate", "roll", "scale"],
      because: "`paused` stops the operator",
    },
    {
      when: [{ path: "spec.updateStrategy.type", is: ["OnDelete"] }],
      effects: ["roll"],
      because: "the strategy is OnDelete",
    },
  ],
  reads: [
    { kind: "Secret", paths: ["spec.secrets[*]", "spec.configSecret"], effect: "none", because: "the file refreshes" },
    { kind: "ConfigMap", paths: ["spec.configMaps[*]"], effect: "none", because: "the file refreshes" },
  ],
} satisfies Partial<KindModel>;
