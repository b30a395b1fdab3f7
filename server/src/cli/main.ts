import { run } from "./program.js";

// Setting the status, as against exiting, lets a slow pipe take all the output.
void run(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
