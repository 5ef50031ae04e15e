import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { allCodes } from "../scripts/docs/codes.ts";

// The compiler refuses a code that is not in the table. This holds the other direction.

const SOURCE_LINES = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ts") && !/^codes\b/.test(file))
  .flatMap((file) => readFileSync(`src/${file}`, "utf8").split("\n"));

/** Whether a line gives the code out. Declaring it, testing for it or naming it in a type or comment is no use. */
function isUsedIn(line, name) {
  if (!line.includes(`"${name}"`) || /^\s*(?:\/\/|\/?\*)/.test(line)) return false;
  const rest = line
    .replaceAll(/(?:[=!]== |case )"[\w-]+"/g, "")
    .replaceAll(/(?<!\? )"[\w-]+":/g, "")
    .replaceAll(/[<|] ?"[\w-]+"/g, "")
    .replaceAll(/\[[^[\]{}]*\]/g, "");
  // A single word, such as "paused", may also be the name of a field.
  return rest.includes(`"${name}"`) && (name.includes("-") || /code|reason/i.test(rest));
}

describe("the table of codes", () => {
  const codes = allCodes();

  it("has no code that is used nowhere", () => {
    expect(codes.filter(({ name }) => !SOURCE_LINES.some((line) => isUsedIn(line, name)))).toEqual([]);
  });

  it("gives a finding's code one meaning", () => {
    const names = codes.filter(({ kind }) => kind !== "problem").map(({ name }) => name);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it("has names in kebab case, and a sentence for each", () => {
    const isWellFormed = ({ name, meaning }) => /^[a-z]+(?:-[a-z\d]+)*$/.test(name) && /^[A-Z`].+\.$/.test(meaning);
    expect(codes.filter((entry) => !isWellFormed(entry))).toEqual([]);
  });
});

it.each([
  ['return { code: "host-port", message };', "host-port", true],
  ['const note = isOld ? "host-port" : "other";', "host-port", true],
  ['codes: { "host-port": "It is taken." },', "host-port", false],
  ['export const ports: Hazard<"a-b" | "host-port"> = {', "host-port", false],
  ['if (reason.code === "host-port") return;', "host-port", false],
  ['const reason = { code: "held", path: ["spec", "paused"] };', "paused", false],
])("tells whether %s uses %s", (line, name, isUsed) => {
  expect(isUsedIn(line, name)).toBe(isUsed);
});
