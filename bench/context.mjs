// What every measurement shares: a scratch folder, the product, and the arithmetic.
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import esbuild from "esbuild";

export const HERE = import.meta.dirname;
export const DIST = path.join(HERE, "..", "dist");
export const PROBE = path.join(HERE, "probe.cjs");

const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "truehint-bench-")));
process.once("exit", () => fs.rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => fs.mkdtempSync(path.join(scratch, "p"));

/** Extra certificates slow every start of Node by the same amount, which would pull each ratio towards 1. */
export const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, TRUEHINT_CACHE_DIR: newFolder() };

const outfile = path.join(scratch, "product.cjs");
const entryPoints = [path.join(HERE, "product.ts")];
await esbuild.build({ entryPoints, outfile, bundle: true, platform: "node", mainFields: ["module", "main"] });
export const { keptFiles, PAUSE_MS } = createRequire(import.meta.url)(outfile);

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** One row of the table. It meets its target when it is at most `limit`. */
export function figure(name, value, unit, limit, detail = "") {
  return { name, value, unit, limit, detail };
}
