import fc from "fast-check";
import { expect, it } from "vitest";
import { application, applicationSet, compare } from "../support/argocd.ts";
import { deployment } from "../support/objects.ts";
import { effects } from "../support/run.ts";

// A Go template that only prints fields is filled in without Helm. These tests hold that shortcut to Helm's answer.

const scalar = fc.oneof(
  fc.stringMatching(/^[\w <>&"'é.:/-]{0,12}$/),
  fc.boolean(),
  fc.integer({ min: -2e6, max: 2e6 }),
  fc.constantFrom(0, 999_999, 1e6, 0.5, 1e21),
);
const key = fc.stringMatching(/^[a-z_][a-zA-Z\d]{0,4}$/);
const mapOf = (value) => fc.dictionary(key, value, { minKeys: 3, maxKeys: 4, noNullPrototype: true });
const leaf = fc.oneof(scalar, fc.array(scalar, { maxLength: 2 }));
const rows = mapOf(mapOf(fc.oneof(leaf, mapOf(leaf))));

/** Every way to print the value at `path` or one below it, and a field that is missing there. */
function actionsFor(value, path) {
  if (typeof value !== "object") return [`{{${path}}}`, `x {{ ${path} }} y`];
  if (Array.isArray(value)) return value.map((_, index) => `{{ index ${path} ${index} }}`);
  return [
    `{{ ${path}.Missing }}`,
    `{{ ${path}.Missing.deeper }}`,
    ...Object.entries(value).flatMap(([name, child]) => [
      `{{ index ${path} "${name}" }}`,
      ...actionsFor(child, `${path}.${name}`),
    ]),
  ];
}

/** A set that writes each text into an annotation of a pod, so that a different result rolls the pod. */
function setWith(row, texts) {
  const commonAnnotations = Object.fromEntries(texts.map((text, index) => [`text-${index}`, text]));
  const template = application("web", { source: { kustomize: { commonAnnotations } } });
  return { "set.yaml": applicationSet([{ list: { elements: [{ row }] } }], template, { goTemplate: true }) };
}

/** Compares the texts as they are with the same texts after an action that only Helm can run. */
function compareWithHelm(row, texts, action) {
  const files = { "apps/web/kustomization.yaml": { resources: ["web.yaml"] }, "apps/web/web.yaml": deployment() };
  const forHelm = texts.map((text) => action + text);
  return compare({ ...files, ...setWith(row, texts) }, setWith(row, forHelm));
}

it("prints fields as Helm does", async () => {
  const property = fc.asyncProperty(rows, async (row) => {
    const report = await compareWithHelm(row, actionsFor(row, ".row"), '{{ "" }}');
    expect(report.problems).toEqual([]);
    expect(report.findings).toEqual([]);
  });
  await fc.assert(property, { seed: Number(process.env.SEED ?? 20_261), numRuns: 10, endOnFailure: true });
});

it("would notice a difference", async () => {
  const report = await compareWithHelm({ a: "x" }, ["{{ .row.a }}"], '{{ "other" }}');
  expect(effects(report)).toEqual(["Deployment/web: roll"]);
});
