import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, it } from "vitest";
import { jsonSchema } from "../../scripts/schemas/report.ts";
import { formatReport } from "../../src/report/format.ts";
import { claim, deployment, statefulSet, workload } from "../support/objects.ts";
import { check } from "../support/run.ts";

const validate = new Ajv2020().compile(jsonSchema());

it("a report with every part is valid, and one with an unknown effect is not", async () => {
  const recreating = { image: "app:2", spec: { strategy: { type: "Recreate" } } };
  const files = {
    "apps/all.yaml": [deployment(), statefulSet("db"), workload("DaemonSet", "agent"), claim("data")],
    "broken/kustomization.yaml": { resources: ["web.yaml"] },
    "broken/web.yaml": deployment("other"),
  };
  const changes = {
    "apps/all.yaml": [deployment("web", recreating), statefulSet("db", { spec: { serviceName: "other" } })],
    "broken/web.yaml": null,
  };
  const report = JSON.parse(formatReport(await check(files, changes, { controllers: ["kubernetes=1.34"] }), "json"));
  expect(new Set(report.findings.map(({ effect }) => effect))).toEqual(new Set(["rejected", "delete", "recreate"]));
  expect(report).toMatchObject({ controllers: [{ name: "kubernetes" }], tools: { kustomize: expect.any(String) } });
  expect(report.problems).toContainEqual(expect.objectContaining({ blocking: true }));

  validate(report);
  expect(validate.errors).toBeNull();
  expect(validate({ ...report, findings: [{ ...report.findings[0], effect: "explode" }] })).toBe(false);
});
