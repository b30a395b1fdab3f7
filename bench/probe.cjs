// Loaded into a measured process. It reports resource use at exit, and the live heap when it is asked.
const fs = require("node:fs");

if (process.send) {
  process.on("message", () => {
    globalThis.gc();
    const { heapUsed, external } = process.memoryUsage();
    process.send(heapUsed + external);
  });
} else {
  process.on("exit", () => fs.writeSync(3, JSON.stringify(process.resourceUsage())));
}
