import { expect, it } from "vitest";
import { stackFrames } from "../../src/manifest/errors.ts";
import { rollcall } from "../support/bundle.ts";
import { tempDirectory } from "../support/files.ts";

it.each(["ROLLCALL_DEBUG", "RUNNER_DEBUG"])("%s shows where an error was thrown", (name) => {
  const { status, stderr } = rollcall(["diff", "old", "new"], { cwd: tempDirectory(), env: { [name]: "1" } });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^debug: at .*program\.js/m) });
});

it("leaves an error's message out of its stack", () => {
  const frames = stackFrames(new Error("password: planted\n    at planted"));
  expect(frames[0]).toContain("debug.test.ts");
  expect(frames.join()).not.toContain("planted");
});
