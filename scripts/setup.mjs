// Installs the development dependencies, unless the pinned version of each is there already.
import fs from "node:fs";
import path from "node:path";
import { npm, ROOT } from "./run.mjs";

function manifestIn(...folder) {
  const file = path.join(ROOT, ...folder, "package.json");
  return fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : undefined;
}

const pins = Object.entries(manifestIn().devDependencies);
if (!pins.every(([name, version]) => manifestIn("node_modules", name)?.version === version)) {
  console.log("Installing dependencies...");
  // The last two undo the settings that a global install from a git URL hands down.
  npm(["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--global=false", "--prefix", "."]);
}
