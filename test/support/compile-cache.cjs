// Loaded before a bundle. Compiling it is a third of a short run, and Node 20 cannot keep the result by itself.
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const { Script } = require("node:vm");

const compile = Module.prototype._compile;

Module.prototype._compile = function (source, filename, ...rest) {
  if (source.length < 100_000) return compile.call(this, source, filename, ...rest);
  // It lies beside `dist/`, since a test packs that.
  const file = `${filename.slice(0, filename.lastIndexOf("dist"))}${path.basename(filename)}.cache`;
  const cachedData = fs.existsSync(file) ? fs.readFileSync(file) : undefined;
  const script = new Script(Module.wrap(source), { filename, cachedData });
  // At the end, the cache also holds the functions that were called. Another run may read it at any time.
  if (!cachedData)
    process.on("exit", () => {
      fs.writeFileSync(`${file}.${process.pid}`, script.createCachedData());
      fs.renameSync(`${file}.${process.pid}`, file);
    });
  return script.runInThisContext()(
    this.exports,
    Module.createRequire(filename),
    this,
    filename,
    path.dirname(filename),
  );
};
