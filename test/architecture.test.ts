import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { describe, expect, it } from "vitest";

/** A layer may import only from those after it. */
const LAYERS = [
  ["action", "cli"],
  ["preflight"],
  ["report"],
  ["render"],
  ["delivery"],
  ["controllers"],
  ["apiserver"],
  ["source"],
  ["manifest"],
  ["codes"],
];
const PURE = ["report", "delivery", "controllers", "apiserver", "manifest", "codes"];

const imports = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => /\.c?ts$/.test(file))
  .flatMap((file) =>
    [...readFileSync(join("src", file), "utf8").matchAll(/(?:from |import\(|require\()"([^"]+)"/g)].map(
      ([, specifier]) => ({
        file,
        layer: file.split(sep)[0],
        to: specifier.startsWith(".") ? join(dirname(file), specifier).split(sep)[0] : specifier,
      }),
    ),
  );
const depthOf = (layer) => LAYERS.findIndex((names) => names.includes(layer));

describe("imports", () => {
  it("belong to a known layer", () => {
    expect(new Set(imports.map(({ layer }) => layer))).toEqual(new Set(LAYERS.flat()));
  });

  it("run one way", () => {
    expect(
      imports.filter(({ layer, to }) => to !== layer && depthOf(to) >= 0 && depthOf(to) <= depthOf(layer)),
    ).toEqual([]);
  });

  it("give the models no way to do I/O", () => {
    const doesIo = (to) => to === "source" || /^node:(fs|child_process|http|https|net|os)\b/.test(to);
    expect(imports.filter(({ layer, to }) => PURE.includes(layer) && doesIo(to))).toEqual([]);
  });

  it("leave GitHub to the Action", () => {
    expect(imports.filter(({ layer, to }) => layer !== "action" && /^@(actions|octokit)\//.test(to))).toEqual([]);
  });

  it.each([
    ["deep-diff", "diff.ts"],
    ["re2js", "re2js.lazy.ts"],
  ])("keep %s behind one module", (name, module) => {
    expect(imports.filter(({ to }) => to === name).map(({ file }) => file)).toEqual([join("manifest", module)]);
  });
});
