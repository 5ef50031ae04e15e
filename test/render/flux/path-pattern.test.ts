import { expect, it } from "vitest";
import { fluxObjectFrom } from "../../../src/render/flux/objects.ts";
import { artifactsByPattern } from "../../../src/render/flux/path-pattern.ts";
import { treeOf } from "../../../src/source/derived-trees.ts";

function expand(pathPattern, name, paths) {
  const spec = { pathPattern, artifacts: [{ name, copy: [{ from: "@repo/apps/{app}/**", to: "@artifact/" }] }] };
  const object = { apiVersion: "v1", kind: "ArtifactGenerator", metadata: { name: "split" }, spec };
  return artifactsByPattern(fluxObjectFrom({ object }), treeOf(paths.map((path) => [path, ""])));
}

it("makes an artifact for each directory, and lowers only its name", () => {
  const paths = ["apps/Web/env-prod/deep/a.yaml", "apps/Web/base/a.yaml", "apps/db/env-file"];
  expect(expand("@repo/apps/{app}/env-{env}", "{app}-{env}", paths)).toEqual([
    { name: "web-prod", copy: [{ from: "@repo/apps/Web/**", to: "@artifact/" }] },
  ]);
});

it.each([
  ["{app}", ["apps/web/a", "apps/Web/a"], /two of them/],
  ["{app}", ["apps/my_web/a"], /no name/],
  ["{app}", ["apps/.hidden/a"], /no label value/],
  ["{team}", ["apps/web/a"], /does not capture `team`/],
])("fails for the name %s in %j", (name, paths, message) => {
  expect(() => expand("@repo/apps/{app}", name, paths)).toThrow(message);
});
