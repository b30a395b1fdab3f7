// Runs npm and Node for the scripts here, on any platform.
import { spawnSync } from "node:child_process";
import path from "node:path";

export const ROOT = path.dirname(import.meta.dirname);

/** Ends this process if the command exits with another status than one of those expected. */
export function run(command, args, { statuses = [0], ...options } = {}) {
  const result = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", encoding: "utf8", ...options });
  if (statuses.includes(result.status)) return result;
  const how = result.error?.message ?? `status ${result.status ?? result.signal}`;
  console.error(`${result.stderr ?? ""}\n\`${[path.basename(command), ...args].join(" ")}\` failed: ${how}.`);
  process.exit(1);
}

export function node(args, options) {
  return run(process.execPath, args, options);
}

/** Within an npm script, npm's own entry point is known, which spares Windows a shell. */
export function npm(args, options) {
  const entry = process.env.npm_execpath;
  if (entry?.endsWith("npm-cli.js")) return node([entry, ...args], options);
  return run("npm", args, { shell: process.platform === "win32", ...options });
}
