// A first look: packages the extension, checks the example servers, and says what to do next.
import path from "node:path";
import { node, npm, ROOT } from "./run.mjs";

const FOUND_FAULTS = 1;

console.log("Building the extension...");
npm(["run", "--silent", "package"], { stdio: ["ignore", "ignore", "pipe"] });

console.log("\nChecking the example servers, whose faults are there on purpose:\n\n$ truehint check examples\n");
node(["dist/cli.js", "check", "examples"], { statuses: [FOUND_FAULTS] });

console.log(`
To install the extension in VS Code, and see these findings there:

  code --install-extension "${path.join(ROOT, "truehint.vsix")}"
  code examples

To check your own server from the command line:

  node "${path.join(ROOT, "dist", "cli.js")}" check path/to/server
`);
