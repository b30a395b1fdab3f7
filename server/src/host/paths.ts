import path from "node:path";

/** The one spelling of a path that the core uses: absolute, with forward slashes and a lower-case drive letter. */
export function canonicalPath(nativePath: string, platform: path.PlatformPath = path): string {
  const absolute = platform.resolve(nativePath);
  if (platform.sep === "/") return absolute;
  return absolute.replaceAll("\\", "/").replace(/^[A-Z]:/, (drive) => drive.toLowerCase());
}

/** Relative to the working directory, with forward slashes. */
export function displayPath(file: string): string {
  return path.relative(process.cwd(), file).replaceAll(path.sep, "/") || ".";
}
