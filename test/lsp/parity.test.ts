// The built command line and the built language server, over a real disk with nested roots and configs.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createProtocolConnection } from "vscode-languageserver/node";
import { DEPENDENT, HEADER, PYTHON_DELETER, SPENDER, tool, WRONG_HINTS } from "./samples.js";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const SENDER = HEADER + tool("send_email", "Sends an email.", "{ destructiveHint: false }");
const FILES = {
  "truehint.json": '{ "exclude": ["old"], "rules": { "unguarded-action": "error" } }',
  "mail.ts": SENDER,
  "old/server.ts": SPENDER,
  "my crm/package.json": "{}",
  "my crm/truehint.json": '{ "profile": "spec" }',
  "my crm/mail.ts": SENDER,
  "my crm/server.ts": DEPENDENT,
  "my crm/hints.ts": WRONG_HINTS,
  "café/server.py": PYTHON_DELETER,
};

test("the editor and the command line agree", async () => {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), "truehint-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const uriOf = (name: string) => pathToFileURL(path.join(root, name)).href;
  for (const [name, text] of Object.entries(FILES)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }

  const { stdout } = spawnSync(process.execPath, [CLI, "check", "--format", "json"], { cwd: root, encoding: "utf8" });
  const fromCommandLine = JSON.parse(stdout).findings.map(
    ({ file, line, column, severity, rule, message }) => `${file}:${line}:${column} ${severity} ${rule} ${message}`,
  );

  const server = spawn(process.execPath, [CLI, "lsp", "--stdio"]);
  onTestFinished(() => void server.kill());
  const connection = createProtocolConnection(server.stdout, server.stdin);
  connection.listen();
  const workspaceFolders = ["my crm", "."].map((name) => ({ name, uri: uriOf(name) }));
  await connection.sendRequest("initialize", { processId: null, capabilities: {}, workspaceFolders });
  const fromEditor = [];
  for (const [name, text] of Object.entries(FILES)) {
    const textDocument = { uri: uriOf(name), languageId: "", version: 1, text };
    await connection.sendNotification("textDocument/didOpen", { textDocument });
    const { items } = await connection.sendRequest("textDocument/diagnostic", { textDocument });
    for (const { range, severity, code, message } of items) {
      const place = `${name}:${range.start.line + 1}:${range.start.character + 1}`;
      fromEditor.push(`${place} ${["error", "warning", "info"][severity - 1]} ${code} ${message}`);
    }
  }

  expect(fromCommandLine).toHaveLength(3);
  expect(fromEditor.sort()).toEqual(fromCommandLine.sort());

  await connection.sendRequest("shutdown");
  await connection.sendNotification("exit");
  expect(await once(server, "exit")).toEqual([0, null]);
});
