import { expect, it } from "vitest";
import { outlineOfJson, outlineOfText } from "../../src/render/outline.ts";

it.each([
  ["kind: Service\nmetadata:\n  namespace: shop # ours\n", ["Service"], ["shop"]],
  ["kind: Service\r\nmetadata: {name: a, namespace: 'shop'}\r\n", ["Service"], ["shop"]],
  ['{"kind":"Service","metadata":{"namespace":"shop"}}', ["Service"], ["shop"]],
  ["kind:\n  Service\n", ["Service"], []],
  ["kind: ConfigMapList\n", ["ConfigMapList", "ConfigMap"], []],
  ['kind: Pod\nnamespace: ""\nfieldPath: metadata.namespace\n', ["Pod"], []],
  ["namespace: {{ .Release.Namespace }}\n", [], []],
  ['namespace: "{{ $.Release.Namespace }}"\nnamespace: {{ .Release.Namespace | quote }}\n', [], []],
  ["namespace: {{ .Release.Namespace }}-jobs\n", [], "any"],
  ["namespace: team-{{ .Values.team }}\n", [], "any"],
  ["# One for this namespace:\nkind: Service\n", ["Service"], ["kind"]],
  ["namespace: shop {{- if .Values.env }}-{{ .Values.env }}{{ end }}\n", [], "any"],
  ["namespace: shop\n  {{- .Values.suffix }}\n", [], "any"],
  ["namespace: shop\n  {{- with .Values.labels }}\n", [], ["shop"]],
  ["namespace: ${TENANT}\n", [], "any"],
  ["namespace: *shared\n", [], "any"],
  ["kind: {{ .Values.workload | title }}\n", "any", []],
  ["kind: Stateful{{ .Values.suffix }}\n", "any", []],
  ['kind: "\\x53ervice"\n', "any", []],
  ["kind: >-\n  Service\n", "any", []],
  ['{{ printf "kind: %s" .kind }}', "any", []],
  ['{{ print "kind: " .kind }}', "any", []],
  ['{{ dict "kind" $kind "metadata" (dict "namespace" $where) | toYaml }}', "any", "any"],
  ["{{ .Values.objects | b64dec }}", "any", "any"],
  ["- {op: add, path: /metadata/namespace, value: shop}\n", [], "any"],
  ["fieldPaths:\n  - metadata.namespace\n", [], "any"],
  ["required:\n  - kind\n  - namespace\nproperties:\n  kind: {type: string}\n", [], []],
])("outlines %j", (text, kinds, namespaces) => {
  expect(outlineOfText(text)).toEqual({ kinds, namespaces });
});

it("reads the YAML inside a value's strings", () => {
  const values = { extra: ['kind: "Service"\nmetadata:\n  namespace: shop\n'], set: ["jobs.namespace=batch"] };
  expect(outlineOfJson(JSON.stringify(values))).toEqual({ kinds: ["Service"], namespaces: ["shop", "batch"] });
});
