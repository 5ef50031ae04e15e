import { describe, expect, it } from "vitest";
import { LIMITS } from "../../src/manifest/limits.ts";
import { application, applicationSet } from "../support/argocd.ts";
import { deployment } from "../support/objects.ts";
import { check, effects } from "../support/run.ts";
import { bootstrap, kustomization } from "./flux/support.ts";

const TOOLS = [
  {
    tool: "Flux",
    base: bootstrap(),
    top: "clusters/prod/top.yaml",
    above: 1,
    link: (name) => kustomization(name, { targetNamespace: "flux-system" }),
  },
  {
    tool: "Argo CD",
    base: {},
    top: "top.yaml",
    above: 0,
    link: (name) => application(name, { source: { path: name } }),
  },
];

describe.each(TOOLS)("a tree of $tool", ({ base, top, above, link }) => {
  /** The target that holds the Deployment lies below `depth` others. */
  const chain = (depth) => {
    const last = depth - above;
    const links = Array.from({ length: last }, (_, at) => [`d${at}/next.yaml`, link(`d${at + 1}`)]);
    return { ...base, [top]: link("d0"), ...Object.fromEntries(links), [`d${last}/web.yaml`]: deployment() };
  };
  const edit = (depth) => ({ [`d${depth - above}/web.yaml`]: deployment("web", { image: "app:2" }) });
  const NOT_ANALYSED = [{ code: "tree-too-large", severity: "unanalysed", blocking: false }];
  const limit = LIMITS.recursionDepth;

  it("is followed down to the limit", async () => {
    const report = await check(chain(limit), edit(limit));
    expect([effects(report), report.problems]).toEqual([["Deployment/web: roll"], []]);
  });

  it("is not analysed past it, even when only a file below the cut changes", async () => {
    const report = await check(chain(limit + 2), edit(limit + 2));
    expect(report.problems).toMatchObject(NOT_ANALYSED);
    expect(report.findings.filter(({ blocking }) => blocking)).toEqual([]);
  });

  it("loses nothing for certain when a change pushes its end past the limit", async () => {
    const deeper = { [top]: link("a"), "a/next.yaml": link("b"), "b/next.yaml": link("d0") };
    const report = await check(chain(limit), deeper);
    expect(report.problems).toMatchObject(NOT_ANALYSED);
    expect(report.findings.filter(({ blocking, certainty }) => blocking || certainty === "certain")).toEqual([]);
  });
});

it("does not block on a matrix with more rows than the limit", async () => {
  const list = (key) => ({ list: { elements: Array.from({ length: 101 }, (_, at) => ({ [key]: `${at}` })) } });
  const set = applicationSet([{ matrix: { generators: [list("a"), list("b")] } }], application("web"));
  const { problems } = await check({ "other.yaml": deployment() }, { "set.yaml": set });
  expect(problems).toMatchObject([
    { severity: "unanalysed", blocking: false, message: expect.stringContaining("more rows") },
  ]);
});
