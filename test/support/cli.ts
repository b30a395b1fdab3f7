// Runs the built command line, which `npm test` builds first, in folders that are removed after each test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const CLI = path.join(ROOT, "dist/cli.js");

export function createFolder(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "truehint-test-")));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    fs.writeFileSync(file, isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}

export function start(folder, args, env = {}) {
  const inherited = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined };
  return spawn(process.execPath, [CLI, ...args], { cwd: folder, env: { ...inherited, ...env } });
}

export async function truehint(folder, args, env = {}) {
  const child = start(folder, args, env);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, stdout, stderr };
}

export async function truehintJson(folder, [command, ...args]) {
  const { status, stdout, stderr } = await truehint(folder, [command, "--format", "json", ...args]);
  if (stdout === "") throw new Error(`truehint exited with status ${status}: ${stderr}`);
  return { status, stderr, ...JSON.parse(stdout) };
}
