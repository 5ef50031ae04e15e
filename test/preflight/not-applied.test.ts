import { describe, expect, it } from "vitest";
import { check } from "../support/run.ts";

const NODES = 'resource "talos_machine_configuration_apply" "node" {}\n';
const job = (image) => ({
  apiVersion: "batch/v1",
  kind: "Job",
  metadata: { name: "setup" },
  spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "setup", image }] } } },
});

describe("an edit of a Job's image in a manifest that Terraform names", () => {
  const NAMES = { "infra/main.tf": `${NODES}locals { inline = file("\${path.module}/boot/job.yaml") }\n` };
  const APPLIES = { "infra/apply.tf": 'resource "kubectl_manifest" "a" {\n  yaml_body = local.inline\n}\n' };

  it.each([
    ["does not block when it is only passed on", NAMES, {}, "likely"],
    ["blocks when Terraform applies it", { ...NAMES, ...APPLIES }, {}, "certain"],
    ["blocks when it is listed", { ...NAMES, ".rollcall.yaml": { targets: [{ path: "infra/boot" }] } }, {}, "certain"],
    ["blocks when only the change names it", {}, NAMES, "certain"],
  ])("%s", async (_name, files, changes, certainty) => {
    const report = await check(
      { ...files, "infra/boot/job.yaml": job("setup:1") },
      { ...changes, "infra/boot/job.yaml": job("setup:2") },
    );
    expect(report.findings).toMatchObject([{ effect: "rejected", certainty, blocking: certainty === "certain" }]);
    expect(report.problems.some(({ code }) => code === "apply-assumed")).toBe(certainty === "likely");
  });
});

describe("a target among tests or examples", () => {
  const SUITE = { "policies/vault/test/chainsaw-test.yaml": "kind: Test" };
  const listing = (path) => ({ ".rollcall.yaml": { targets: [{ path }] } });

  it.each([
    ["is an example", "examples/jobs", {}, {}, "likely"],
    ["is test data", "pkg/apply/testdata", {}, {}, "likely"],
    ["belongs to a test suite", "policies/vault/test", SUITE, {}, "likely"],
    ["becomes a test suite in this change", "policies/vault/test", {}, SUITE, "certain"],
    ["is an environment", "test", { "prod/job.yaml": job("setup:1") }, {}, "certain"],
    ["is listed", "examples/jobs", listing("examples/*"), {}, "certain"],
    ["is given as a path", "examples/jobs", {}, {}, "certain", ["examples"]],
  ])("that %s", async (_name, directory, files, changes, certainty, paths = []) => {
    const file = `${directory}/job.yaml`;
    const report = await check({ ...files, [file]: job("setup:1") }, { ...changes, [file]: job("setup:2") }, { paths });
    expect(report.findings).toMatchObject([{ effect: "rejected", certainty, blocking: certainty === "certain" }]);
  });

  it("blocks neither by going, nor by breaking, nor by coming with a fault", async () => {
    const claim = { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data" }, spec: {} };
    const report = await check(
      { "examples/db/claim.yaml": claim, "examples/jobs/job.yaml": job("setup:1") },
      { "examples/db/claim.yaml": null, "examples/jobs/job.yaml": "apiVersion: v1\nkind: [", "e2e/bad.yaml": job("") },
    );
    expect(report.findings.map(({ effect }) => effect).sort()).toEqual(["delete", "rejected"]);
    expect(report.problems).toContainEqual(expect.objectContaining({ code: "render-failed" }));
    expect(report.result).toBe("pass");
  });
});

describe("removing a directory with a claim", () => {
  const claim = { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data" }, spec: {} };
  const url = "https://example.com/org/repo";
  const ARGO = {
    "apps/jobs/job.yaml": job("setup:1"),
    "bootstrap/jobs.yaml": {
      apiVersion: "argoproj.io/v1alpha1",
      kind: "Application",
      metadata: { name: "jobs", namespace: "argocd" },
      spec: { project: "default", source: { repoURL: url, path: "apps/jobs" }, destination: { name: "in-cluster" } },
    },
  };

  it.each([
    ["blocks where nothing else says how directories are applied", {}, "fail"],
    ["does not block where Argo CD applies other directories alone", ARGO, "pass"],
    [
      "blocks there when the configuration says that it is pruned",
      { ...ARGO, ".rollcall.yaml": { prune: true } },
      "fail",
    ],
  ])("%s", async (_name, files, result) => {
    const report = await check({ ...files, "lab/claim.yaml": claim }, { "lab/claim.yaml": null }, { repoUrls: [url] });
    expect(report).toMatchObject({ result, findings: [{ effect: "delete", dataLoss: true }] });
  });
});
