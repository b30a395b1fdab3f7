import { parse as parseToml } from "smol-toml";
import { firstOf } from "../../support/collections.js";
import { escapeRegExp } from "../../text/matches.js";
import { stringsIn, type Table, tableAt } from "../data.js";
import type { Manifests } from "../manifests.js";
import { childOf } from "../paths.js";
import type { Ecosystem, LockPattern } from "./ecosystem.js";

const REQUIREMENT = /^\s*([a-z\d][\w.-]*)\s*(?:\[[^\]]*\])?\s*([^;#\\]*)/i;
const SCRIPT_HEADER = /^# \/\/\/ script\r?\n((?:#.*\r?\n)+?)# \/\/\/\s*$/m;

/** Distribution names ignore case, and treat `-`, `_` and `.` alike. */
function normalized(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, "-");
}

function spellings(name: string): string {
  return escapeRegExp(normalized(name)).replaceAll("-", "[-_.]");
}

const tomlLock: LockPattern = (name) => new RegExp(`^name = "${spellings(name)}"\\r?\\nversion = "([^"]+)"`, "gim");

export const PYTHON: Ecosystem = {
  locks: {
    "uv.lock": tomlLock,
    "poetry.lock": tomlLock,
    "pdm.lock": tomlLock,
    "pylock.toml": tomlLock,
    "Pipfile.lock": (name) => new RegExp(`"${spellings(name)}":\\s*\\{[^{}]*?"version":\\s*"==([^"]+)"`, "gi"),
  },
  declaration(manifests, folder, name) {
    if (!manifests.isPythonProject(folder)) return undefined;
    const declarations = [
      ...requirementFiles(manifests, folder).map((file) => ({
        file,
        range: rangeAmong((manifests.files.text(file) ?? "").split(/\r?\n/), name),
      })),
      { file: childOf(folder, "pyproject.toml"), range: rangeInPyproject(manifests.pyproject(folder), name) },
    ].flatMap(({ file, range }) => (range === undefined ? [] : [{ file, range }]));
    return declarations.find(({ range }) => range.startsWith("==")) ?? declarations.at(-1);
  },
};

/** The range in a script's own PEP 723 header. */
export function rangeInScriptHeader(text: string, name: string): string | undefined {
  const header = SCRIPT_HEADER.exec(text)?.[1];
  if (header === undefined) return undefined;
  try {
    return rangeAmong(stringsIn(parseToml(header.replace(/^# ?/gm, "")).dependencies), name);
  } catch {
    return undefined;
  }
}

function requirementFiles({ files }: Manifests, folder: string): string[] {
  return files
    .entries(folder)
    .filter(({ name }) => /^requirements.*\.txt$/.test(name))
    .map(({ name }) => childOf(folder, name));
}

function rangeAmong(requirements: readonly string[], name: string): string | undefined {
  return firstOf(requirements, (requirement) => {
    const [, required = "", range = ""] = REQUIREMENT.exec(requirement) ?? [];
    return normalized(required) === normalized(name) ? range.trim() : undefined;
  });
}

function rangeInPyproject(pyproject: Table, name: string): string | undefined {
  const lists = [
    tableAt(pyproject, "project").dependencies,
    ...Object.values(tableAt(pyproject, "project", "optional-dependencies")),
    ...Object.values(tableAt(pyproject, "dependency-groups")),
  ];
  const poetry = Object.entries(tableAt(pyproject, "tool", "poetry", "dependencies")).map(
    ([required, wanted]) => `${required} ${stringsIn(tableAt(wanted).version ?? wanted).join()}`,
  );
  return rangeAmong([...lists.flatMap(stringsIn), ...poetry], name);
}
