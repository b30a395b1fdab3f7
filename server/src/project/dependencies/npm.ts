import { escapeRegExp } from "../../text/matches.js";
import { dependenciesIn } from "../manifests.js";
import { childOf } from "../paths.js";
import type { Ecosystem, LockPattern } from "./ecosystem.js";

const VERSION = String.raw`(\d+\.\d+\.\d+(?:-[\da-z.]+)?)`;

function lockPattern(source: (name: string) => string): LockPattern {
  return (name) => new RegExp(source(escapeRegExp(name)), "gm");
}

/** Copies nested in other dependencies are not the ones that the project imports. */
const packageLock = lockPattern(
  (name) => String.raw`"(?:(?:(?!node_modules/)[^"\n]*/)?node_modules/)?${name}":\s*\{[^{}]*?"version":\s*"${VERSION}`,
);

export const NPM: Ecosystem = {
  locks: {
    "package-lock.json": packageLock,
    "npm-shrinkwrap.json": packageLock,
    "pnpm-lock.yaml": lockPattern((name) => String.raw`^  ['"]?/?${name}[@/]${VERSION}`),
    "yarn.lock": lockPattern((name) => String.raw`^"?${name}@.*\r?\n\s+version:? "?${VERSION}`),
    "bun.lock": lockPattern((name) => String.raw`\["${name}@${VERSION}`),
  },
  declaration(manifests, folder, name) {
    const range = dependenciesIn(manifests.packageJson(folder))[name];
    return typeof range === "string" ? { range, file: childOf(folder, "package.json") } : undefined;
  },
};
