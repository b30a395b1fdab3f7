import fs from "node:fs";
import path from "node:path";
import { expect } from "vitest";
import { createFolder, truehintJson } from "../support/cli.js";

/** Audits a server with the tools of fixtures/shop.mjs, and expects each fault that is planted there. */
export async function auditShop(args, protocol) {
  const folder = createFolder();
  const report = await truehintJson(folder, ["audit", ...args]);
  expect(report.findings.map(({ tool, rule }) => `${tool} ${rule}`)).toEqual([
    "delete_order false-read-only",
    "get_order invalid-hint",
    "find_order invalid-hint",
  ]);
  expect(report.tools.map(({ declared }) => declared.readOnlyHint)).toEqual([true, true, undefined, undefined]);
  expect(report.stderr).toContain(`Audited shop 2.1.0 on protocol ${protocol}`);
  expect(report.status).toBe(1);
  expect(fs.existsSync(path.join(folder, "called"))).toBe(false);
}
