// Loads a bundle with the code that V8 compiled for it last time. The cache only ever saves time:
// when it is missing, stale, corrupt or unwritable, the bundle is compiled as usual.
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import { writeAtomically } from "./atomic-write.js";
import { speedUpFlatMap, tuneForShortRun } from "./engine.js";

const SHORT_COMMANDS = ["check", "list"];

/** After V8's data, a file has the marks of the projects that it was filled on, and a checksum. */
const TRAILER = { marks: 8, checksum: 4 };

/** Enough for a few versions of TrueHint and of Node side by side. */
const MAX_CACHE_FILES = 24;

type ModuleWrapper = (
  module: { exports: unknown },
  exports: unknown,
  require: unknown,
  file: string,
  folder: string,
) => void;

interface Cache {
  readonly data: Buffer;
  readonly marks: number;
}

const loaded = new Map<string, unknown>();

function cacheFolder(): string {
  const { env, platform } = process;
  if (env.TRUEHINT_CACHE_DIR) return env.TRUEHINT_CACHE_DIR;
  if (platform === "win32" && env.LOCALAPPDATA) return path.join(env.LOCALAPPDATA, "truehint", "Cache");
  if (env.XDG_CACHE_HOME && path.isAbsolute(env.XDG_CACHE_HOME)) return path.join(env.XDG_CACHE_HOME, "truehint");
  return path.join(os.homedir(), platform === "darwin" ? "Library/Caches" : ".cache", "truehint");
}

/** Runs a program's bundle. Each command runs different parts of it, so each has its own cache. */
export function launch(bundle: string): void {
  const command = /^[a-z]{1,12}$/.exec(process.argv[2] ?? "")?.[0] ?? "other";
  if (SHORT_COMMANDS.includes(command)) tuneForShortRun();
  speedUpFlatMap();
  loadBundle(bundle, command);
}

/** A `require` that loads the bundles beside this one through the cache too. */
function requireFrom(file: string): (specifier: string) => unknown {
  const requireBuiltIn = createRequire(file);
  return (specifier): unknown => {
    if (!specifier.startsWith("./")) return requireBuiltIn(specifier);
    const bundle = path.join(path.dirname(file), specifier);
    if (!loaded.has(bundle)) loaded.set(bundle, loadBundle(bundle, "library"));
    return loaded.get(bundle);
  };
}

function loadBundle(file: string, use: string): unknown {
  const source = fs.readFileSync(file);
  // V8 itself compares only the length of the source.
  const name = [path.basename(file, ".js"), use, crc32(source), cachedDataVersionTag(), process.arch].join("-");
  const cache = readCache(name);
  // The build leaves only ASCII, which is read much faster than UTF-8.
  const wrapped = `(function (module, exports, require, __filename, __dirname) {${source.toString("latin1")}\n})`;
  const script = new Script(wrapped, { filename: file, cachedData: cache?.data });
  // Functions are compiled when they first run, so the cache is fullest at the end, and each project adds to it.
  const known = cache && !script.cachedDataRejected ? cache.marks : 0;
  const marks = known | projectMark();
  if (marks !== known) process.once("exit", () => writeCache(name, script, marks));
  const module = { exports: {} };
  (script.runInThisContext() as ModuleWrapper)(module, module.exports, requireFrom(file), file, path.dirname(file));
  return module.exports;
}

/** It may have been deleted, which is for the command to report. */
function workingFolder(): string {
  try {
    return process.cwd();
  } catch {
    return "";
  }
}

/** One bit of 32, so that a cache is rewritten that many times at most. */
function projectMark(): number {
  return 1 << (crc32(workingFolder()) % 32);
}

/** V8 does not check the data, and would crash on a damaged file. */
function readCache(name: string): Cache | undefined {
  try {
    const content = fs.readFileSync(path.join(cacheFolder(), `${name}.v8`));
    const data = content.subarray(0, -TRAILER.marks);
    const isIntact = content.readUInt32LE(content.length - TRAILER.checksum) === crc32(data);
    return isIntact ? { data, marks: content.readInt32LE(data.length) } : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(name: string, script: Script, marks: number): void {
  try {
    const folder = cacheFolder();
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
    const data = script.createCachedData();
    const trailer = Buffer.alloc(TRAILER.marks);
    trailer.writeInt32LE(marks);
    trailer.writeUInt32LE(crc32(data), TRAILER.marks - TRAILER.checksum);
    writeAtomically(path.join(folder, `${name}.v8`), Buffer.concat([data, trailer]));
    removeOldest(folder);
  } catch {
    // The next start is slower, and no more.
  }
}

function removeOldest(folder: string): void {
  const newestFirst = fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(".v8"))
    .map((name) => path.join(folder, name))
    .sort((a, b) => fs.statSync(b).mtimeMs - fs.statSync(a).mtimeMs);
  for (const file of newestFirst.slice(MAX_CACHE_FILES)) fs.rmSync(file, { force: true });
}
