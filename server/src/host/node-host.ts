import fs from "node:fs";
import { messageOf } from "../project/errors.js";
import { tooLarge } from "../project/files.js";
import type { Failure, FileHost, FolderEntry, PathKind } from "../project/host.js";
import { childOf, isWithin } from "../project/paths.js";
import { writeAtomically } from "./atomic-write.js";
import { decode, encodeLike } from "./encoding.js";
import { canonicalPath, displayPath } from "./paths.js";

const REASONS: Readonly<Record<string, string>> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  ELOOP: "a loop of symbolic links",
  EROFS: "the file system is read-only",
  ENOSPC: "no space left on the disk",
};

const CHANGED: Failure = { reason: "it changed after it was read" };

function attempt<Result>(action: () => Result): Result | Failure {
  try {
    return action();
  } catch (error) {
    return { reason: REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error) };
  }
}

function kindOf(entry: fs.Stats | fs.Dirent): PathKind | undefined {
  if (entry.isFile()) return "file";
  return entry.isDirectory() ? "folder" : undefined;
}

export class NodeHost implements FileHost {
  private readonly boundary?: string;

  /** With `confinedTo`, nothing outside that folder exists, wherever a link leads. */
  constructor(confinedTo?: string) {
    if (confinedTo !== undefined) this.boundary = this.realPath(confinedTo);
  }

  kind(path: string): PathKind | undefined {
    const stats = attempt(() => fs.statSync(path, { throwIfNoEntry: false }));
    return stats && !("reason" in stats) && !this.outside(path) ? kindOf(stats) : undefined;
  }

  list(folder: string): readonly FolderEntry[] | Failure {
    const entries = this.outside(folder) ?? attempt(() => fs.readdirSync(folder, { withFileTypes: true }));
    if ("reason" in entries) return entries;
    return entries.flatMap((entry) => {
      const isLink = entry.isSymbolicLink();
      const kind = isLink ? this.kind(childOf(folder, entry.name)) : kindOf(entry);
      return kind ? [{ name: entry.name, kind, isLink }] : [];
    });
  }

  read(file: string, maxBytes: number): string | Failure {
    return this.outside(file) ?? attempt(() => readText(file, maxBytes));
  }

  realPath(path: string): string {
    const real = attempt(() => fs.realpathSync.native(path));
    return typeof real === "string" ? canonicalPath(real) : path;
  }

  write(file: string, before: string, after: string): Failure | undefined {
    return this.outside(file) ?? attempt(() => replaceText(file, before, after));
  }

  display(path: string): string {
    return displayPath(path);
  }

  private outside(path: string): Failure | undefined {
    if (this.boundary === undefined || isWithin(this.boundary, this.realPath(path))) return undefined;
    return { reason: "outside the folder that may be read" };
  }
}

function readText(file: string, maxBytes: number): string | Failure {
  const stats = fs.statSync(file);
  if (!stats.isFile()) return { reason: "not a regular file" };
  return stats.size > maxBytes ? tooLarge(maxBytes) : decode(file, fs.readFileSync(file));
}

function replaceText(file: string, before: string, after: string): Failure | undefined {
  const original = fs.readFileSync(file);
  if (decode(file, original) !== before) return CHANGED;
  const bytes = encodeLike(file, original, after);
  if (!bytes) return { reason: "the fixed text cannot be saved in the file's encoding" };
  // A rename would get past the file's own write protection.
  fs.closeSync(fs.openSync(file, "r+"));
  return writeAtomically(file, bytes, () => fs.readFileSync(file).equals(original)) ? undefined : CHANGED;
}
