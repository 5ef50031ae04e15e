import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { applyAcceptances } from "../../src/preflight/gate/acceptance.ts";
import { discover } from "../../src/render/discover.ts";
import { argoJsonnetRecipe } from "../../src/render/jsonnet/argocd.ts";
import { sourceOf } from "../../src/render/jsonnet/source.ts";
import { directoryTree } from "../../src/source/disk.ts";
import { tempDirectory } from "../support/files.ts";
import { claim } from "../support/objects.ts";
import { check, effects, REPOSITORY_URL, unreadFiles } from "../support/run.ts";
import { chart, installScript, programFile, setEnvironment } from "./support/charts.ts";
import { idsOf, sideWith, targetIn } from "./support/sides.ts";

const configMap = (data, name = "'out'") =>
  `{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: ${name} }, data: ${data} }`;
const WORKLOAD = `function(name, tag) {
  apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: name },
  spec: {
    selector: { matchLabels: { app: name } },
    template: { metadata: { labels: { app: name } }, spec: { containers: [{ name: 'app', image: 'app:' + tag }] } },
  },
}`;
const application = (directory = {}, path = "web") => ({
  apiVersion: "argoproj.io/v1alpha1",
  kind: "Application",
  metadata: { name: "web", namespace: "argocd" },
  spec: {
    project: "default",
    destination: { server: "https://kubernetes.default.svc", namespace: "shop" },
    source: { repoURL: REPOSITORY_URL, path, directory },
  },
});
const objectsOf = ({ manifests }) => manifests.map(({ object }) => object);

async function renderFile(text, files = {}, { variables = [], ...options } = {}) {
  const side = sideWith({ "web/main.jsonnet": text, ...files }, options);
  const request = { tree: side.tree, entry: "web/main.jsonnet", libraries: ["web"], variables };
  return (await argoJsonnetRecipe(side, request)).render();
}

async function onlyTarget(files) {
  const { targets } = await discover(sideWith(files));
  expect(targets).toHaveLength(1);
  return targets[0];
}

describe("a directory of Argo CD", () => {
  it("gets its variables, arguments and libraries, and is mixed with YAML", async () => {
    const jsonnet = {
      extVars: [
        { name: "app", value: "$ARGOCD_APP_NAME in ${ARGOCD_APP_NAMESPACE}" },
        { name: "sum", value: "'' + (1 + import 'two.libsonnet')", code: true },
      ],
      tlas: [
        { name: "text", value: "1 + 1" },
        { name: "list", value: "['a', 'b']", code: true },
      ],
      libs: ["first", "/last"],
    };
    const data = `{ app: std.extVar('app'), sum: std.extVar('sum'), text: text, list: list[1],
      library: import 'which.libsonnet', beside: import 'near.libsonnet', raw: importstr '../raw.txt' }`;
    const side = sideWith({
      "argocd/web.yaml": application({ jsonnet, recurse: true, exclude: "draft/*" }),
      "web/deep/main.jsonnet": `function(text, list) [null, { apiVersion: 'v1', kind: 'List', items: [${configMap(data)}] }]`,
      "web/deep/near.libsonnet": "'beside'",
      "web/draft/broken.jsonnet": "{[",
      "web/skipped.jsonnet": "// +argocd:skip-file-rendering\n{[",
      "web/plain.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: plain }",
      "web/raw.txt": "import 'x'\r\n",
      "web/which.libsonnet": "'own'",
      "first/which.libsonnet": "'first'",
      "first/two.libsonnet": "2",
      "last/which.libsonnet": "'last'",
      "last/near.libsonnet": "'library'",
    });
    const { recipe } = (await discover(side)).targets.find(({ type }) => type === "argocd-application");
    const rendered = await recipe.render();
    expect(rendered.failures).toEqual([]);
    expect(objectsOf(rendered).map(({ metadata, data }) => data ?? metadata.name)).toEqual([
      "plain",
      {
        app: "web in shop",
        sum: "3",
        text: "1 + 1",
        list: "b",
        library: "last",
        beside: "beside",
        raw: "import 'x'\r\n",
      },
    ]);
    expect(recipe.inputs.filter((path) => path.endsWith(".libsonnet")).sort()).toEqual([
      "first/two.libsonnet",
      "last/which.libsonnet",
      "web/deep/near.libsonnet",
    ]);
  });

  const files = {
    "argocd/web.yaml": application({ jsonnet: { libs: ["lib"] } }),
    "web/main.jsonnet": "(import 'workload.libsonnet')('web', import 'tag.libsonnet') // import 'other.libsonnet'",
    "lib/workload.libsonnet": WORKLOAD,
    "lib/tag.libsonnet": "'1'",
    "lib/other.libsonnet": WORKLOAD,
  };

  it("rolls with a library, and accounts for just what it imports", async () => {
    const report = await check(files, { "lib/tag.libsonnet": "'2'", "lib/other.libsonnet": `${WORKLOAD} + {}` });
    expect([effects(report), unreadFiles(report)]).toEqual([["Deployment/web: roll"], ["lib/other.libsonnet"]]);
  });

  it("costs no run when nothing that it imports changes", async () => {
    const report = await check(files, { "lib/other.libsonnet": "1" });
    expect(report.tools).toEqual({});
  });

  it("is followed from a root that is itself Jsonnet, unless that only generates committed files", async () => {
    const { "argocd/web.yaml": web, ...rest } = files;
    const generator = `${JSON.stringify(application({}, "out"))} + { metadata+: { name: 'generated' } }`;
    const found = await discover(
      sideWith({ ...rest, "root.jsonnet": `[${JSON.stringify(web)}]`, "make.jsonnet": generator }),
    );
    expect(idsOf(found)).toEqual(["in-cluster/Application/argocd/web", "root.jsonnet"]);
  });

  it("passes without the program, and says how to install it", async () => {
    const directory = tempDirectory();
    symlinkSync(programFile("git"), join(directory, "git"));
    setEnvironment({ PATH: directory });
    const report = await check(files, { "lib/tag.libsonnet": "'2'" });
    expect([report.result, effects(report)]).toEqual(["pass", ["Application/web: unknown"]]);
    expect(report.problems).toMatchObject([
      { code: "render-unsupported", message: expect.stringContaining("apt-get install") },
    ]);
  });
});

describe("the copy that Jsonnet is given", () => {
  it("means what the text means, however it is saved", async () => {
    const text = String.raw`/* import 'a' */ local import_ = 'im\u0070ort "a"'; # importstr 'b'
      local block = |||
        import 'c' \n
          ||| // kept

      |||;
      ${configMap(String.raw`{ a: import_, b: @'import ''\', c: block, d: '/*' + "//", e: std.trace('x', std.thisFile),
        f: import /* why */ @"sub/../v.libsonnet", g: import '\u0076.libsonnet', h: |||-
          chomped
        |||, i: std.parseYaml('a: "1"').a, j: std.parseYaml(importstr 'two.yaml')[1].b, unused:: import 'absent' }`)}`;
    const files = { "web/v.libsonnet": "'v'", "web/two.yaml": `a: ${"x".repeat(100_000)}\n---\nb: "2"` };
    const expected = {
      a: 'import "a"',
      b: "import '\\",
      c: "import 'c' \\n\n  ||| // kept\n\n",
      d: "/*//",
      e: "/web/main.jsonnet",
      f: "v",
      g: "v",
      h: "chomped",
      i: "1",
      j: "2",
    };
    for (const saved of [text, Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le")]) {
      const tree = directoryTree(tempDirectory({ ...files, "web/main.jsonnet": saved }), (shown) => shown);
      expect(await renderFile("", {}, { tree })).toMatchObject({
        failures: [],
        manifests: [{ object: { data: expected } }],
      });
    }
  });

  it("has the short functions of a newer Jsonnet", async () => {
    const calls = `[std.all([true, false]), std.any([false, true]), std.contains([1], 1), std.equalsIgnoreCase('a', 'A'),
      std.flattenDeepArray([1, [[2]]]), std.isEmpty(''), std.isNull(0), std.objectKeysValues({ a: 1 }),
      std.objectRemoveKey({ a: 1, b: 2 }, 'a'), std.remove([1, 2, 1], 1), std.round(1.5), std.sum([1, 2]), std.trim(' a ')]`;
    const [{ data }] = objectsOf(await renderFile(configMap(calls)));
    expect(data).toEqual([
      false,
      true,
      true,
      true,
      [1, 2],
      true,
      false,
      [{ key: "a", value: 1 }],
      { b: 2 },
      [2, 1],
      2,
      3,
      "a",
    ]);
  });

  it("parses YAML that has a BOM", async () => {
    const rendered = await renderFile(configMap("std.parseYaml(importstr 'a.txt')"), { "web/a.txt": "\uFEFFa: b\r\n" });
    expect(objectsOf(rendered)).toMatchObject([{ data: { a: "b" } }]);
  });

  it.each([
    ["local a = local b = { local c = 1 }; b; assert true; function(tag='1') a", true],
    ["local make =\nfunction(tag) {}; make('1')", false],
    ["function() {}", false],
  ])("knows whether %j takes arguments", (text, expected) => {
    expect(sourceOf(text).hasParameters).toBe(expected);
  });

  it("spells no import in a string or a comment", () => {
    const { parts, imports } = sourceOf(`['import "a"', @"importstr 'b'", |||\n import 'c'\n|||] /* import 'd' */`);
    expect([imports, JSON.stringify(parts).includes("import")]).toEqual([[], false]);
  });
});

describe("the guards", () => {
  const CANARY = "canary-4f1c9b";
  const outside = () => join(tempDirectory({ "x.libsonnet": `'${CANARY}'` }), "x.libsonnet");
  const climbing = (path) => `${"../".repeat(30)}${path.slice(1)}`;

  it.each([
    ["an absolute import", (path) => `import '${path}'`, "leaves the revision"],
    ["importstr that climbs", (path) => `importstr '${climbing(path)}'`, "leaves the revision"],
    ["importbin", (path) => `std.decodeUTF8(importbin "${path}")`, "leaves the revision"],
    ["a verbatim path", (path) => `importstr@'${path}'`, "leaves the revision"],
    ["an escaped path", (path) => `importstr '${path.replaceAll("/", "\\u002f")}'`, "leaves the revision"],
    ["a path after comments", (path) => `importstr /**/ # \r\n'${path}'`, "leaves the revision"],
    [
      "a path after a comment that seems closed",
      (path) => `/*/ ' */ importstr '${path}' /* ' */`,
      "leaves the revision",
    ],
    ["a path in a text block", (path) => `importstr |||-\n ${path}\n|||`, "quoted path"],
    ["a path in parentheses", (path) => `importstr ('${path}')`, "quoted path"],
    ["JSONNET_PATH", () => "import 'x.libsonnet'", "not in the repository"],
  ])("refuse %s", async (_title, expression, cause) => {
    const path = outside();
    setEnvironment({ JSONNET_PATH: join(path, "..") });
    const rendered = await renderFile(configMap(`{ a: ${expression(path)} }`));
    expect(rendered).toMatchObject({ manifests: [], failures: [{ message: expect.stringContaining(cause) }] });
  });

  it("hold for a variable's code and its name", async () => {
    const path = outside();
    const variable = { scope: "ext", name: "a", value: `importstr '${path}'`, isCode: true };
    const render = (text, one) => renderFile(text, {}, { variables: [{ ...variable, ...one }] });
    const results = await Promise.all([
      render(configMap("{ a: std.extVar('a') }"), {}),
      render(`function(a) ${configMap("{ a: a }")}`, { scope: "tla" }),
      render("[]", { name: `a=${path}` }),
      render("[]", { name: "-o" }),
    ]);
    expect(results.map(({ failures }) => /leaves the revision|has a name/.exec(failures[0].message)[0])).toEqual([
      "leaves the revision",
      "leaves the revision",
      "has a name",
      "has a name",
    ]);
  });

  it("follow a link only inside the revision, and not for ever", async () => {
    const directory = tempDirectory({
      "web/main.jsonnet": configMap("{ a: import 'in/v.libsonnet', again:: import 'loop/main.jsonnet' }"),
      "lib/v.libsonnet": "'v'",
      "web/a.jsonnet": "import 'out.libsonnet'",
      "web/b.jsonnet": "importstr 'far/x.libsonnet'",
    });
    const path = outside();
    const links = { in: "../lib", loop: ".", "out.libsonnet": path, far: join(path, "..") };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(directory, "web", name));
    const side = sideWith({}, { tree: directoryTree(directory, (shown) => shown) });
    const render = async (entry) => (await argoJsonnetRecipe(side, { tree: side.tree, entry, libraries: [] })).render();
    expect(objectsOf(await render("web/main.jsonnet"))).toMatchObject([{ data: { a: "v" } }]);
    for (const entry of ["web/a.jsonnet", "web/b.jsonnet"])
      expect(await render(entry)).toMatchObject({ manifests: [], failures: [{ kind: "unsupported" }] });
  });

  it("end a loop, which blocks nothing", async () => {
    installScript("jsonnet", `[ "$1" = --version ] || exec sleep 60\necho v0.21.0`);
    const { failures } = await renderFile(
      "local f(n) = f(n) tailstrict; f(1)",
      {},
      { session: { renderSeconds: 0.3 } },
    );
    expect(failures).toMatchObject([{ kind: "uncertain", message: expect.stringContaining("ran past the limit") }]);
  });
});

describe("an error", () => {
  const SECRET = "hunter2x9q";

  it.each([
    ["a syntax error", `{ a: 1\n '${SECRET}' }`, "broken", "a syntax error", 2],
    ["an open string", `\n\n'${SECRET}`, "broken", "does not end", 3],
    ["an unknown variable", "|||\n a\n b\n||| +\nnope", "broken", "`nope` is not defined", 5],
    ["a secret without quotes", `{ password: ${SECRET} }`, "broken", "a variable is not defined", 1],
    ["a missing field", "{}.nope", "broken", "`nope` does not exist", 1],
    ["a missing import", "\nimport 'nope'", "broken", "`nope` is not in the repository", 2],
    ["a missing variable", "std.extVar('tag')", "broken", "`tag`", 1],
    ["a missing argument", "function(tag) []", "broken", "`tag`", undefined],
    ["its own error", `error '${SECRET}: permission denied'`, "broken", "not shown", 1],
    ["words of a full disk", `error '${SECRET}: no space left on device'`, "broken", "not shown", 1],
    ["nested objects", `{ a: ${configMap(`{ a: '${SECRET}' }`)} }`, "broken", "no `kind`", undefined],
    ["a computed field", `{}['${SECRET}']`, "uncertain", "not shown", 1],
    ["a trace", `std['trace']('${SECRET}', std.parseInt('${SECRET}'))`, "uncertain", "not shown", 1],
    ["a newer function", "std.notYetThere(1)", "uncertain", "`std.notYetThere`", 1],
    ["endless recursion", "local f(n) = 1 + f(n); f(1)", "uncertain", "never end", 1],
    ["an encrypted file", `\0GITCRYPT\0${SECRET}`, "unsupported", "encrypted", undefined],
  ])("is told, and quotes no value, for %s", async (_title, text, kind, cause, line) => {
    const { failures } = await renderFile(text);
    expect(failures).toMatchObject([
      { kind, message: expect.stringContaining(cause), place: { file: "web/main.jsonnet" } },
    ]);
    expect([failures[0].place.line, failures[0].message.includes(SECRET)]).toEqual([line, false]);
  });

  it("is no fault of the machine when the program crashes", async () => {
    installScript("jsonnet", `[ "$1" = --version ] || kill -SEGV $$\necho v0.18.0`);
    expect((await renderFile("[]")).failures).toMatchObject([{ kind: "uncertain" }]);
  });

  // These follow error_formatter.go of go-jsonnet, which neither conda-forge nor Debian 12 packages.
  it.each([
    ["$1:1:4-8 Unknown variable: nope\n\n{}.nope\n", "`nope` is not defined"],
    ['RUNTIME ERROR: $1:1:4-8 Expected token OPERATOR but got "}"\n\t$1:9:1-2\t$', "a syntax error"],
    ["RUNTIME ERROR: Field does not exist: nope\n\t$1:1:1-8\t$\n\tDuring evaluation", "`nope` does not exist"],
  ])("is read in go-jsonnet's words: %j", async (words, cause) => {
    installScript("jsonnet", `[ "$1" = --version ] && echo v0.21.0 && exit\ncat >&2 <<END\n${words}\nEND\nexit 1`);
    const { failures } = await renderFile("{}.nope");
    expect(failures).toMatchObject([{ kind: "broken", message: expect.stringContaining(cause), place: { line: 1 } }]);
  });
});

it("masks the Secrets of Jsonnet files, whether or not they are evaluated", async () => {
  const values = ["quartz-81Kd0", "violet-55Zq1", "ember-73Lm2", "maple-64Tx3", "cedar-29Vb4"];
  const secret = (data) => `{ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, ${data} }`;
  const plain = (text) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "notes" }, data: { note: text } });
  const report = await check(
    {
      "argocd/web.yaml": application(),
      "web/main.jsonnet": secret("stringData: { a: std.join('', import 'parts.libsonnet') }"),
      "web/parts.libsonnet": `['${values[0]}']`,
      "unread/a.jsonnet": `local one = '${values[1]}'; ${secret(`data+: { a: std.base64(one), 'b.txt': '${btoa(values[2])}' }`)}`,
      "unread/b.libsonnet": `{ made: k.secret.new('shown-name-1', { a: "${values[3]}" }), _config:: { password:: '${values[4]}' } }`,
      "plain/notes.yaml": plain("none"),
    },
    { "plain/notes.yaml": plain(`${values.join(" ")} shown-name-1`) },
  );
  const text = JSON.stringify(report);
  expect([values.filter((value) => text.includes(value)), text.includes("shown-name-1")]).toEqual([[], true]);
});

describe("Tanka", () => {
  const project = { "jsonnetfile.json": "{}", "lib/workload.libsonnet": WORKLOAD };
  const environment = (main, spec = {}) => ({
    ...project,
    "prod/main.jsonnet": main,
    "prod/spec.json": JSON.stringify({ spec }),
  });
  const inline = (tags, more = "") => `{ [name]: {
    apiVersion: 'tanka.dev/v1alpha1', kind: 'Environment', metadata: { name: name },
    spec: { apiServer: name + '.example.com', namespace: 'shop', injectLabels: true },
    data: [(import 'workload.libsonnet')('web', ${JSON.stringify(tags)}[name])],
  } for name in ${JSON.stringify(Object.keys(tags))} }${more}`;

  it("flattens an environment, and adds what spec.json says", async () => {
    const data =
      "{ env: tk.env.metadata.name + ' ' + tk.env.spec.namespace, from: std.join(' ', [import 'a', import 'b', import 'c', import 'd']) }";
    const main = `local tk = import 'tk'; { off: null, _config:: 1, a: { b: [[${configMap(data)} { metadata+: { labels: { team: 'own' } } }]] },
      list: { apiVersion: 'v1', kind: 'List', items: [${configMap("{}", "'item'")}] } }`;
    const spec = {
      apiServer: "k8s.example.com:6443",
      namespace: "shop",
      applyStrategy: "server",
      injectLabels: true,
      resourceDefaults: { labels: { team: "default" }, annotations: { note: "x" } },
    };
    const places = { prod: "a", lib: "ab", "prod/vendor": "abc", vendor: "abcd" };
    const libraries = Object.entries(places).flatMap(([at, names]) =>
      names.split("").map((name) => [`${at}/${name}`, `'${at}'`]),
    );
    const { id, delivery, recipe } = await onlyTarget({ ...environment(main, spec), ...Object.fromEntries(libraries) });
    expect([id, delivery]).toEqual([
      "prod",
      { tool: "none", cluster: "k8s.example.com:6443", namespace: "shop", apply: "server-side" },
    ]);
    const label = { "tanka.dev/environment": "32e744a44d04b0d80c3914fd1e4ad40edf46f43168d91b13" };
    expect(objectsOf(await recipe.render())).toMatchObject([
      {
        metadata: { labels: { team: "own", ...label } },
        data: { env: "prod shop", from: "prod lib prod/vendor vendor" },
      },
      { metadata: { name: "item", labels: { team: "default", ...label }, annotations: { note: "x" } } },
    ]);
  });

  it.each([
    [{}, "Deployment/web: orphan"],
    [{ injectLabels: true }, "Deployment/web: delete"],
  ])("prunes only with injectLabels: %j", async (spec, effect) => {
    const report = await check(environment("(import 'workload.libsonnet')('web', '1')", spec), {
      "prod/main.jsonnet": "{}",
    });
    expect(effects(report)).toEqual([effect]);
  });

  it("keeps the cluster when its address changes", async () => {
    const at = (apiServer) =>
      environment("(import 'workload.libsonnet')('web', '1')", { apiServer, injectLabels: true });
    expect(effects(await check(at("a.example.com"), at("b.example.com")))).toEqual([]);
  });

  it("makes a target of each inline environment", async () => {
    const files = { ...project, "envs/main.jsonnet": inline({ eu: "1", us: "1" }) };
    const { findings } = await check(files, { "envs/main.jsonnet": inline({ eu: "1", us: "2" }) });
    expect(findings).toMatchObject([
      { effect: "roll", target: "envs (us)", cluster: "us.example.com", namespace: "shop" },
    ]);
    const broken = await check(files, { "envs/main.jsonnet": "{[" });
    expect([effects(broken), broken.result]).toEqual([[], "fail"]);
  });

  it("answers native functions, and renders committed charts and kustomizations", async () => {
    const data = `{ yaml: native('parseYaml')('a: yes')[0].a, json: native('parseJson')('"j"'), sum: native('sha256')('')[0:8],
      match: '' + native('regexMatch')('^a+$', 'aa'), quoted: native('escapeStringRegex')('a.b'),
      replaced: native('regexSubst')('(?P<x>a)(b)?', 'ab a', '\${x}$2-$$$9'), text: native('manifestJsonFromJson')('[1]', 1) }`;
    const main = `local native = std.native, options = { calledFrom: std.thisFile };
      { own: ${configMap(data)}, built: native('kustomizeBuild')('./base', options).config_map_from_base,
        chart: native('helmTemplate')('db', './charts/' + 'db', options { values: { tag: '7' } }).deployment_db }`;
    const { recipe } = await onlyTarget({
      ...environment(main),
      ...chart("prod/charts/db"),
      "prod/base/kustomization.yaml": "resources: [map.yaml]",
      "prod/base/map.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: from-base }",
    });
    const rendered = await recipe.render();
    expect(rendered.failures).toEqual([]);
    expect(objectsOf(rendered)).toMatchObject([
      { metadata: { name: "from-base" } },
      { spec: { template: { spec: { containers: [{ image: "app:7" }] } } } },
      {
        data: {
          yaml: "yes",
          json: "j",
          sum: "e3b0c442",
          match: "true",
          quoted: "a\\.b",
          replaced: "ab-$ a-$",
          text: "[\n 1\n]\n",
        },
      },
    ]);
    expect(recipe.inputs).toEqual(expect.arrayContaining(["prod/charts/db/values.yaml", "prod/base/map.yaml"]));
  });

  it.each([
    ["a library that is not committed", "import 'k.libsonnet'", "unsupported", "jb install"],
    [
      "a chart that is not",
      "std.native('helmTemplate')('a', '../../../etc', { calledFrom: std.thisFile })",
      "unsupported",
      "helmTemplate",
    ],
    ["a variable of the command line", "std.extVar('tag')", "uncertain", "`tag`"],
    ["a value that is no object", "{ replicas: 2 }", "broken", "`replicas`"],
  ])("names %s", async (_title, main, kind, cause) => {
    const { recipe } = await onlyTarget({ ...environment(main), "jsonnetfile.json": '{"dependencies": [{}]}' });
    expect((await recipe.render()).failures).toMatchObject([{ kind, message: expect.stringContaining(cause) }]);
  });

  it("is accepted with the same finding on its committed output", async () => {
    const at = (name) => {
      const text = JSON.stringify(claim(name));
      return { ...environment(text, { injectLabels: true, apiServer: "a.example.com" }), "out/claim.yaml": text };
    };
    const report = await check(at("a"), at("b"));
    const blocking = report.findings.filter((finding) => finding.blocking);
    expect(blocking.map(({ target }) => target).sort()).toEqual(["out", "prod"]);
    const { id } = blocking.find(({ target }) => target === "out");
    expect(applyAcceptances(report, new Map([[id, "known"]])).result).toBe("pass");
  });

  it("leaves committed output as it is", async () => {
    const manifest = "apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }";
    const found = await discover(
      sideWith({
        ...environment("{}"),
        "prod/out.yaml": manifest,
        "other/main.jsonnet": WORKLOAD,
        "other/out.yaml": manifest,
      }),
    );
    expect(idsOf(found)).toEqual(["other", "prod", "prod/main.jsonnet"]);
    expect(["other", "prod"].map((id) => targetIn(found, id).type)).toEqual(["manifests", "manifests"]);
  });
});
