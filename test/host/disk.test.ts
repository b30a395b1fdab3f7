import fs from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { NodeHost } from "../../server/src/host/node-host.js";
import { fixFiles } from "../../server/src/project/fix.js";
import { loadParser } from "../../server/src/host/parsers.js";
import { Workspace } from "../../server/src/project/workspace.js";
import { deleter, names, PYTHON_SERVER, pythonDeleter, rules, SERVER } from "../project/servers.js";
import { onDisk, withMode } from "../support/disk.js";

const TYPESCRIPT = SERVER + deleter("delete_order");
const PYTHON = PYTHON_SERVER + pythonDeleter("delete_order");

const open = (confinedTo?: string) => new Workspace(new NodeHost(confinedTo), loadParser);
const fixAll = (root, options = {}) => fixFiles(open(), [root], { unsafe: true, write: true, ...options });

beforeAll(async () => void (await loadParser("typescript")));

describe("a file has the findings of a clean one, and a fix keeps its form", () => {
  const utf16 = (text) => Buffer.from(text, "utf16le");
  const afterBytes = (coding, bytes) => (text) => Buffer.from(`# coding: ${coding}\n# ${bytes}\n${text}`, "latin1");
  test.each([
    ["CRLF", "a.ts", (text) => text.replaceAll("\n", "\r\n")],
    ["CRLF", "a.py", (text) => text.replaceAll("\n", "\r\n")],
    ["mixed line ends", "a.ts", (text) => text.replace("\n", "\r\n")],
    ["a BOM", "a.ts", (text) => `\ufeff${text}`],
    ["a BOM", "a.py", (text) => `\ufeff${text}`],
    ["UTF-16", "a.ts", (text) => utf16(`\ufeff// é\n${text}`)],
    ["big-endian UTF-16", "a.ts", (text) => utf16(`\ufeff${text}`).swap16()],
    ["UTF-16 without a BOM", "a.ts", utf16],
    ["a Latin-1 coding line", "a.py", afterBytes("latin-1", "caf\xe9")],
    ["a Windows coding line", "a.py", afterBytes("cp1251", "\xe7\xe0\xea\xe0\xe7")],
    ["a Shift JIS coding line", "a.py", afterBytes("shift_jis", "\x95\x5c\x8e\xa6")],
    ["bytes that are not UTF-8", "a.ts", (text) => Buffer.from(`// caf\xe9\n${text}`, "latin1")],
    ["tabs", "a.py", (text) => text.replaceAll("    ", "\t")],
    ["a shebang", "a.ts", (text) => `#!/usr/bin/env node\n${text}`],
    ["emoji before the hint", "a.ts", (text) => text.replace("annotations", "/* 🧹👩‍💻 */ annotations")],
    ["emoji before the hint", "a.py", (text) => text.replace("shop", "🧹👩‍💻")],
    ["spaces and accents in its path", "mön serveur/à b.ts", (text) => text],
  ])("%s in %s", async (_, file, form) => {
    const text = file.endsWith(".py") ? PYTHON : TYPESCRIPT;
    const clean = onDisk({ [file]: text });
    const formed = onDisk({ [file]: form(text) });
    expect(rules(await open().check([formed]))).toEqual(["false-read-only"]);
    await fixAll(clean);
    expect(rules((await fixAll(formed)).report)).toEqual([]);
    const expected = Buffer.from(form(fs.readFileSync(`${clean}/${file}`, "utf8")));
    expect(fs.readFileSync(`${formed}/${file}`, "latin1")).toBe(expected.toString("latin1"));
  });

  test("a character that the encoding lacks is not written", () => {
    const before = "# coding: latin-1\n";
    const file = `${onDisk({ "a.py": before })}/a.py`;
    expect(new NodeHost().write(file, before, `${before}# 注`)?.reason).toMatch(/encoding/);
    expect(fs.readFileSync(file, "utf8")).toBe(before);
  });
});

test("a file that changed since it was read is left alone", async () => {
  const root = onDisk({ "a.ts": TYPESCRIPT });
  const edited = `// mine\n${TYPESCRIPT}`;
  const { unwritten, changes } = await fixAll(root, { onProgress: () => fs.writeFileSync(`${root}/a.ts`, edited) });
  expect(unwritten).toEqual([{ file: `${root}/a.ts`, reason: "it changed after it was read" }]);
  expect(changes).toEqual([]);
  expect(fs.readFileSync(`${root}/a.ts`, "utf8")).toBe(edited);
});

describe.skipIf(process.platform === "win32")("links and permissions", () => {
  test("a fix keeps the mode, writes through a link and leaves no other file", async () => {
    const root = onDisk({ "real/a.ts": TYPESCRIPT, "app/package.json": "{}" });
    fs.chmodSync(`${root}/real/a.ts`, 0o751);
    fs.symlinkSync("../real/a.ts", `${root}/app/a.ts`);
    await fixAll(`${root}/app`);
    expect(fs.readFileSync(`${root}/real/a.ts`, "utf8")).toContain("readOnlyHint: false");
    expect(fs.statSync(`${root}/real/a.ts`).mode & 0o777).toBe(0o751);
    expect(fs.lstatSync(`${root}/app/a.ts`).isSymbolicLink()).toBe(true);
    expect(fs.readdirSync(`${root}/real`)).toEqual(["a.ts"]);
  });

  test.each([
    ["folder", "locked", 0o555],
    ["file", "locked/a.ts", 0o444],
  ])("a read-only %s is reported, and the rest is fixed", async (_, locked, mode) => {
    const root = onDisk({ "locked/a.ts": TYPESCRIPT, "open/b.ts": TYPESCRIPT });
    for (const path of ["locked", "locked/a.ts", "open", "open/b.ts"]) fs.chmodSync(`${root}/${path}`, 0o777);
    const { unwritten, changes, report } = await withMode(`${root}/${locked}`, mode, () => fixAll(root));
    expect(unwritten).toEqual([{ file: `${root}/locked/a.ts`, reason: "permission denied" }]);
    expect(changes.map(({ file }) => file)).toEqual([`${root}/open/b.ts`]);
    expect(rules(report)).toEqual(["false-read-only"]);
    expect(fs.readFileSync(`${root}/locked/a.ts`, "utf8")).toBe(TYPESCRIPT);
  });

  test.runIf(process.geteuid?.() === 0)("root, whom no mode stops, keeps a file's mode and owner", async () => {
    const root = onDisk({ "locked/a.ts": TYPESCRIPT });
    fs.chownSync(`${root}/locked/a.ts`, 1234, 1234);
    fs.chmodSync(`${root}/locked/a.ts`, 0o444);
    fs.chmodSync(`${root}/locked`, 0o555);
    expect(rules((await fixAll(root)).report)).toEqual([]);
    expect(fs.statSync(`${root}/locked/a.ts`)).toMatchObject({ mode: 0o100444, uid: 1234, gid: 1234 });
  });

  test.each(["secret", "secret/b.ts"])("unreadable %s is skipped, and the rest is checked", async (path) => {
    const root = onDisk({ "a.ts": TYPESCRIPT, "secret/b.ts": TYPESCRIPT });
    await withMode(`${root}/${path}`, 0, async () => {
      const report = await open().check([root]);
      expect(report.skipped).toEqual([{ file: `${root}/${path}`, reason: "permission denied" }]);
      expect(names(report)).toEqual(["delete_order"]);
    });
  });

  test("a walk ends loops of links, and finds each tool once", async () => {
    const root = onDisk({ "app/src/a.ts": TYPESCRIPT, "shared/b.ts": SERVER + deleter("delete_shared") });
    const links = { up: "../..", here: ".", "self.ts": "self.ts", "twin.ts": "a.ts", lib: "../../shared" };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, `${root}/app/src/${name}`);
    fs.symlinkSync("../app", `${root}/shared/back`);
    expect(names(await open().check([`${root}/app`]))).toEqual(["delete_order", "delete_shared"]);
  });

  test("a confined workspace reads nothing outside its folder", async () => {
    const root = onDisk({
      "hints.ts": "export const HINTS = { readOnlyHint: true };",
      "other.ts": TYPESCRIPT,
      "app/a.ts": `${SERVER}import { HINTS } from "../hints.js";${deleter("delete_a", "HINTS")}`,
    });
    fs.symlinkSync("../other.ts", `${root}/app/link.ts`);
    expect((await open().check([`${root}/app`])).findings).toHaveLength(2);
    const confined = open(`${root}/app`);
    expect((await confined.check([`${root}/app`])).findings).toEqual([]);
    await expect(confined.check([`${root}/app/link.ts`])).rejects.toThrow(/outside the folder/);
  });
});
