// Bundles the fuzzer with the product's source, and runs it.
import path from "node:path";
import esbuild from "esbuild";
import { node, ROOT } from "../../scripts/run.mjs";

const outfile = path.join(ROOT, "out/fuzz.cjs");
await esbuild.build({
  entryPoints: [path.join(import.meta.dirname, "main.ts")],
  outfile,
  bundle: true,
  platform: "node",
  packages: "external",
  supported: { "dynamic-import": false },
});
node([outfile, ...process.argv.slice(2)]);
