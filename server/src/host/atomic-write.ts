import fs from "node:fs";
import path from "node:path";

/**
 * Replaces a file through a rename, so that it holds either its old bytes or its new ones whenever the process ends.
 * It keeps the mode and owner, and writes through a link. `isStillWanted` is asked at the last moment.
 */
export function writeAtomically(file: string, bytes: Uint8Array, isStillWanted = (): boolean => true): boolean {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  const target = existing ? fs.realpathSync(file) : file;
  const temporary = path.join(path.dirname(target), `.truehint-${process.pid}-${Date.now().toString(36)}.tmp`);
  const descriptor = fs.openSync(temporary, "wx", 0o600);
  try {
    try {
      fs.writeFileSync(descriptor, bytes);
      if (existing) adoptPermissions(descriptor, existing);
      if (existing) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    if (!isStillWanted()) return false;
    fs.renameSync(temporary, target);
    return true;
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

function adoptPermissions(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  try {
    fs.fchownSync(descriptor, uid, gid);
  } catch {
    // Only root may give a file away. Anyone else owns the new file, as after saving it in most editors.
  }
  fs.fchmodSync(descriptor, mode);
}
