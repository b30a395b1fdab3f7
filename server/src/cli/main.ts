import { isShortCommand } from "../host/engine.js";
import { run } from "./program.js";

const args = process.argv.slice(2);

void run(args).then((status) => {
  process.exitCode = status;
  // Left to itself, Node would first wait for its optimiser. A slow pipe must still take all the output.
  const isWritten = [process.stdout, process.stderr].every((stream) => stream.writableLength === 0);
  if (isShortCommand(args[0]) && isWritten) process.exit();
});
