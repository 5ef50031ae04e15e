import { expect, it } from "vitest";
import { chart } from "../render/support/charts.ts";
import { claim, deployment } from "../support/objects.ts";
import { check } from "../support/run.ts";

type Maker = (name: string) => object;

const KEEP = { "helm.sh/resource-policy": "keep" };
const hook = (events, policy?) => ({ "helm.sh/hook": events, "helm.sh/hook-delete-policy": policy });
const data = (annotations?) => (name) => claim(name, {}, { annotations });
const job = (annotations?, image = "app:1", spec = {}) => {
  const template = { spec: { restartPolicy: "Never", containers: [{ name: "app", image }] } };
  return (name) => ({
    apiVersion: "batch/v1",
    kind: "Job",
    metadata: { name, annotations },
    spec: { template, ...spec },
  });
};
const server = (annotations?) => (name) => deployment(name, { metadata: { annotations } });
const perRevision = (make) => (name) => make(`${name}-{{ .Release.Revision }}`);
const [UPGRADE, NEVER_FIRST] = [hook("pre-upgrade"), hook("pre-upgrade", "hook-failed")];

/** By an object's name: what has that name on the old side and on the new, and the answer. */
const CASES = {
  "becomes-idle-hook": [[data()], [data(hook("pre-install"))], "delete certain loss"],
  "kept-becomes-idle-hook": [[data(KEEP)], [data(hook("pre-install"))], "orphan certain"],
  "kept-becomes-hook": [[data(KEEP)], [data({ ...UPGRADE, ...KEEP })], "recreate certain loss"],
  "becomes-early-hook": [[data(KEEP)], [data(UPGRADE)], "delete certain loss or recreate"],
  "becomes-late-hook": [[data()], [data(hook("post-upgrade"))], "recreate certain loss"],
  "becomes-hook-that-stays": [[data()], [data(NEVER_FIRST)], "delete likely loss or rejected"],
  "is-hook": [[data(UPGRADE)], [data(UPGRADE)], "recreate likely loss"],
  "is-idle-hook": [[data(hook("post-install"))], [data(hook("post-install"))], undefined],
  "gains-namesake": [[data()], [data(), data(UPGRADE)], "recreate certain loss"],
  "has-namesake": [[data(), data(UPGRADE)], [data(), data(UPGRADE)], "recreate likely loss"],
  "gains-idle-namesake": [[data()], [data(), data(hook("pre-install", "hook-succeeded"))], undefined],
  "was-hook": [[job(UPGRADE)], [job()], "rejected likely"],
  "was-cleaned-hook": [[job(hook("pre-upgrade", "hook-succeeded"))], [job({}, "app:2")], "create certain"],
  "new-idle-hook": [[], [job(hook("post-install"))], "none certain"],
  "left-behind": [[job(NEVER_FIRST)], [job(NEVER_FIRST)], "rejected likely or none"],
  expires: [[job(NEVER_FIRST, "app:1", { ttlSecondsAfterFinished: 9 })], [job(NEVER_FIRST, "app:2")], "none certain"],
  "hook-leaves": [[server(UPGRADE)], [], "orphan likely"],
  "loose-keep": [[data({ "helm.sh/resource-policy": "Keep" })], [], "delete certain loss"],
  numbered: [[perRevision(job())], [perRevision(job({}, "app:2"))], "recreate likely"],
};

function answers({ findings }) {
  const say = ({ effect, certainty, dataLoss, alternative }) =>
    [effect, certainty, dataLoss && "loss", alternative && `or ${alternative.effect}`].filter(Boolean).join(" ");
  return Object.fromEntries(findings.map((finding) => [finding.name.replace(/-<.*/, ""), say(finding)]));
}

it("takes each name through the steps of an upgrade", async () => {
  const side = (index) =>
    Object.entries(CASES).flatMap(([name, row]) => (row[index] as Maker[]).map((make) => make(name)));
  const report = await check(chart("web", { "templates/all.yaml": side(0) }), { "web/templates/all.yaml": side(1) });
  expect(answers(report)).toEqual(Object.fromEntries(Object.entries(CASES).map(([name, row]) => [name, row[2]])));
  expect(report.problems.map(({ code }) => code)).not.toContain("duplicate-object");
});

it("follows objects from one owner to another", async () => {
  const moving = [data()("plain"), data(KEEP)("kept")];
  const report = await check(
    {
      ...chart("front", { "templates/data.yaml": moving }),
      ...chart("back"),
      ...chart("before/shop"),
      ...chart("gone", { "templates/deployment.yaml": data({ "helm.sh/resource-policy": "other" })("spared") }),
      "loose/server.yaml": [server()("loose")],
    },
    {
      "front/templates/data.yaml": null,
      "back/templates/data.yaml": [...moving, server()("loose")],
      "loose/server.yaml": null,
      ...Object.fromEntries(Object.keys({ ...chart("before/shop"), ...chart("gone") }).map((path) => [path, null])),
      ...chart("after/shop"),
    },
  );
  expect(answers(report)).toEqual({
    plain: "delete certain loss or recreate",
    kept: "rejected likely",
    loose: "rejected likely",
    spared: "orphan certain",
  });
});
