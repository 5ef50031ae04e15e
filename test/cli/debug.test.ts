import { expect, it } from "vitest";
import { stackFrames } from "../../src/manifest/errors.ts";
import { rollcall } from "../support/bundle.ts";
import { tempDirectory, tempRepository } from "../support/files.ts";
import { deployment, secret } from "../support/objects.ts";

const withImage = (image, directory = "apps") => ({ [`${directory}/web.yaml`]: deployment("web", { image }) });
const checkIn = (cwd, env) =>
  rollcall(["check", "--base", "HEAD^", "--format", "json"], { cwd, env: { PATH: process.env.PATH, ...env } });

it.each(["ROLLCALL_DEBUG", "RUNNER_DEBUG"])("%s prints the trace, and leaves the report as it is", (name) => {
  const repository = tempRepository(withImage("app:1"), withImage("app:2"));
  const { stderr, ...traced } = checkIn(repository, { [name]: "1" });
  expect(stderr).toMatch(/^debug: .*`apps` is a candidate for a manifests target/m);
  expect(checkIn(repository, { RUNNER_DEBUG: "0" })).toEqual({ ...traced, stderr: "" });
});

it("prints a name in the trace as harmless text on one line", () => {
  const directory = "odd\n::error::x\u001b[2J\u0007\u202e";
  const repository = tempRepository(withImage("app:1", directory), withImage("app:2", directory));
  const lines = checkIn(repository, { ROLLCALL_DEBUG: "1" }).stderr.trimEnd().split("\n");
  expect(lines.join()).toContain("odd");
  expect(lines.filter((line) => !/^debug: [^\p{Cc}\p{Cf}]+$/u.test(line))).toEqual([]);
});

it("masks in the trace what it masks in the report", () => {
  const password = "Xk29fjq0planted71";
  const files = (image) => ({ ...withImage(image, password), [`${password}/db.yaml`]: secret("db", { password }) });
  const { stderr } = checkIn(tempRepository(files("app:1"), files("app:2")), { ROLLCALL_DEBUG: "1" });
  expect(stderr).toContain("is a candidate for a manifests target");
  expect(stderr).not.toContain(password);
});

it.each(["ROLLCALL_DEBUG", "RUNNER_DEBUG"])("%s shows where an error was thrown", (name) => {
  const { status, stderr } = rollcall(["diff", "old", "new"], { cwd: tempDirectory(), env: { [name]: "1" } });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^debug: at .*program\.js/m) });
});

it("leaves an error's message out of its stack", () => {
  const frames = stackFrames(new Error("password: planted\n    at planted"));
  expect(frames[0]).toContain("debug.test.ts");
  expect(frames.join()).not.toContain("planted");
});
