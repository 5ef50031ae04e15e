#!/usr/bin/env node
import nodeModule from "node:module";

// Compiling the CLI is much of a small run. From 22.8, Node can keep the result, but only for files that it loads after
// it was asked to. That is why the program is a file of its own.
(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.();
require("./program.js");
