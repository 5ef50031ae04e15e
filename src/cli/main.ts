import { exitWith, flushStdout, watchStreams } from "../source/streams.ts";
import { EXIT, printError } from "./output.ts";
import { runCli } from "./program.ts";

const fail = (error: unknown) => exitWith(printError(error, { format: "text" }));

watchStreams();
// A run that ends without an answer must not pass, and a crash must not read as a gate that failed.
process.exitCode = EXIT.error;
process.on("uncaughtException", (error) => void fail(error));
runCli(process.argv.slice(2))
  .then((status) => flushStdout().then(() => exitWith(status)))
  .catch(fail);
