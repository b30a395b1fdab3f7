import { describe, expect, test } from "vitest";
import { TextDocument } from "vscode-languageserver-textdocument";
import { startEditor } from "./client.js";
import { HEADER, PYTHON_HEADER, pythonTool, tool } from "./samples.js";

const SDK_2_HEADER = 'from mcp.server import MCPServer\n\napp = MCPServer("crm")\n';

/** Completes at `¦`, and gives the labels and the text after accepting an item with its placeholders' defaults. */
async function complete(name: string, marked: string, options = {}) {
  const text = marked.replace("¦", "");
  const editor = (await startEditor({ [name]: text }, options)).open(name);
  const document = TextDocument.create("", "", 0, text);
  const position = document.positionAt(marked.indexOf("¦"));
  const items = await editor.request("textDocument/completion", { ...editor.identify(name), position });
  const accept = (index: number) => {
    const { textEdit, additionalTextEdits = [] } = items[index];
    const newText = textEdit.newText.replace(/\$\{\d\|(\w+),\w+\|\}|\$\{\d:([^}]*)\}/g, "$1$2");
    return TextDocument.applyEdits(document, [{ ...textEdit, newText }, ...additionalTextEdits]);
  };
  return { editor, labels: items.map(({ label }) => label), accept };
}

describe("hint keys and values", () => {
  const inTool = (annotations: string) => HEADER + tool("list_teams", "Lists the teams.", annotations);
  const inPython = (options: string) => PYTHON_HEADER + pythonTool("list_teams", "Lists the teams.", options);

  test.each([
    ["server.ts", inTool("{ ¦ }"), "{ readOnlyHint: true }"],
    ["server.ts", inTool("{ readOnlyHint: true, // why {\n de¦ }"), "\n destructiveHint: false }"],
    ["server.ts", inTool("{ read¦only: true }"), "{ readOnlyHint: true }"],
    ["server.ts", inTool("{ readOnlyHint: f¦ }"), "{ readOnlyHint: true }"],
    ["server.ts", `${HEADER}const WRITE: ToolAnnotations = { ¦ };`, "{ readOnlyHint: false }"],
    ["server.ts", `${HEADER}const shared = { ¦, readOnlyHint: false };`, "{ destructiveHint: true, readOnlyHint"],
    ["server.py", inPython("annotations={¦}"), '{"readOnlyHint": True}'],
    ["server.py", inPython("annotations={'re¦'}"), "{'readOnlyHint': True}"],
    ["server.py", inPython("annotations=ToolAnnotations(¦)"), "(readOnlyHint=True)"],
    ["server.py", `${SDK_2_HEADER}READ = ToolAnnotations(read_only_hint=True, ¦)`, ", destructive_hint=True)"],
    ["server.py", `${SDK_2_HEADER}READ = ToolAnnotations(open_world_hint=¦)`, "(open_world_hint=True)"],
    ["interface.json", '{ "annotations": { "¦" } }', '{ "readOnly": false }'],
    ["mcp.md", "### Show\nannotations: readOnly, ¦\n", "annotations: readOnly, destructive\n"],
  ])("%# in %s", async (name, marked, expected) => {
    expect((await complete(name, marked)).accept(0)).toContain(expected);
  });

  test.each([
    `${HEADER}const other = { ¦ };`,
    inTool('{ title: "a¦" }'),
    inTool("{ title: ¦ }"),
    inTool("{ // ¦\n }"),
    inTool("{ extra: { ¦ } }"),
  ])("are not offered elsewhere (%#)", async (marked) => {
    expect((await complete("server.ts", marked)).labels).toEqual([]);
  });
});

describe.each([
  ["server.ts", HEADER, /import \{ z \}[^]*server\.registerTool/],
  ["server.py", PYTHON_HEADER, /import ToolAnnotations[^]*@mcp\.tool[^]*readOnlyHint=/],
  ["server.py", SDK_2_HEADER, /import ToolAnnotations[^]*@app\.tool[^]*read_only_hint=/],
])("snippets %# in %s", (name, header, shape) => {
  test.each([
    ["mcp-read-tool", "read"],
    ["mcp-write-tool", "update"],
    ["mcp-spend-tool", "spend"],
  ])("%s suits the SDK and passes the strict profile", async (label, effect) => {
    const { editor, labels, accept } = await complete(name, `${header}\nmcp-¦\n`, { settings: { profile: "strict" } });
    const text = accept(labels.indexOf(label));
    expect(text).toMatch(shape);
    expect(text).toMatch(/Use this tool when[^]*Do NOT use for/);
    editor.change(name, { text });
    expect(await editor.diagnostics(name)).toEqual([]);
    expect((await editor.request("truehint/tools", {})).tools).toMatchObject([{ effect }]);
  });
});

test("a snippet brings its import to a file that imports no MCP package", async () => {
  const { labels, accept } = await complete(
    "notes.py",
    "from __future__ import annotations\nfrom app import mcp\n\nmcp¦\n",
  );
  expect(accept(labels.indexOf("mcp-read-tool"))).toMatch(
    /^from __future__.*\nfrom mcp.types import ToolAnnotations\nfrom app/,
  );
});
