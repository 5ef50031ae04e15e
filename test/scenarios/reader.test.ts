import { describe, expect, it } from "vitest";
import { parseScenario } from "../../scripts/conformance/scenario-file.ts";
import { asText } from "../support/files.ts";
import { deployment } from "../support/objects.ts";
import { runScenario } from "../support/scenario.ts";

const file = (path, content) => `-- ${path} --\n${asText(content)}`;
const ROLL = file("old/web.yaml", deployment()) + file("new/web.yaml", deployment("web", { image: "app:2" }));
const faultsOf = async (headers, files = ROLL) => (await runScenario(`${headers.join("\n")}\n${files}`)).faults;

describe("a scenario's text", () => {
  it("gives each side its files, byte for byte", () => {
    const { old, new: next } = parseScenario("result: pass\n-- both/a --\n1\n---\n\n-- old/b/c --\n-- new/d --\n2");
    expect({ old, next }).toEqual({ old: { a: "1\n---\n\n", "b/c": "" }, next: { a: "1\n---\n\n", d: "2" } });
  });

  it.each([
    ["about: Nothing.\n-- both/a --\n", "it expects nothing"],
    ["result: pass\nexpects: roll\n-- both/a --\n", "line 2: unknown header `expects`"],
    ["result: pass\nexpect:roll\n-- both/a --\n", "line 2: a header is"],
    ["expect: \n-- both/a --\n", "line 1: a header is"],
    ["result: passed\n-- both/a --\n", "line 1: `result` is one of"],
    ["result: pass\nresult: fail\n-- both/a --\n", "line 2: `result` is given twice"],
    ["result: pass\n-- both/a --\n-- neu/b --\n", "line 3: a file is under"],
    ["result: pass\n-- both/a --\n-- new/a --\n", "line 3: a is given twice"],
    ["result: pass\n-- new/../a --\n", "line 2: ../a leaves the repository"],
    ["result: pass\n", "it has no files"],
  ])("is refused: %j", (text, message) => {
    expect(() => parseScenario(text)).toThrow(message);
  });
});

describe("a scenario's run", () => {
  it("names each expectation that is not met, and no other", async () => {
    const met = ["expect: ^Deployment/web roll certain pods=", "never: blocking", "mentions: app:2", "hides: app:3"];
    const unmet = [
      "result: fail",
      "expect: ^Deployment/web recreate",
      "never: reason=template-changed",
      "mentions: app:3",
      "hides: app:2",
      "comment: app:3",
      "no-comment: app:2",
    ];
    expect(await faultsOf([...met, "comment: app:2", "no-comment: app:3", ...unmet])).toEqual(unmet);
  });

  it("passes its arguments on", async () => {
    expect(await faultsOf(["args: --fail-on roll", "result: fail"])).toEqual([]);
  });

  it("leaves the old side's own files out of the new side", async () => {
    const files = ROLL + file("old/api.yaml", deployment("api"));
    expect(await faultsOf(["expect: ^Deployment/api (delete|orphan)"], files)).toEqual([]);
  });

  it("fails on an error that it does not expect", async () => {
    expect(await faultsOf(["args: --no-such-flag", "never: roll"])).toEqual(["the run ended in an error"]);
    expect(await faultsOf(["args: --no-such-flag", "result: error", "mentions: unknown option"])).toEqual([]);
  });
});
