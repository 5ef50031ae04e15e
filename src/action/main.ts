import { exitWith, watchStreams } from "../source/streams.ts";
import { runAction } from "./run.ts";

watchStreams();
// Until the run has ended well, it has failed.
process.exitCode = 1;
void runAction().then(exitWith);
