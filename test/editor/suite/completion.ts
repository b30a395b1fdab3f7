import assert from "node:assert/strict";
import * as vscode from "vscode";
import { eventually, expectRules, lensesOf, open, openShop, rangeOf, replace, run } from "./support.js";
import { workbench } from "./workbench.js";

function completionAfter(document: vscode.TextDocument, text: string, label: string) {
  return eventually(async () => {
    const { items } = await run<vscode.CompletionList>(
      "vscode.executeCompletionItemProvider",
      document.uri,
      rangeOf(document, text).end,
    );
    const item = items.find(
      (candidate) => candidate.label === label && candidate.kind !== vscode.CompletionItemKind.Text,
    );
    assert.ok(item, `No ${label} after ${text}`);
    return item;
  });
}

describe("completion", () => {
  it("offers hint keys and values", async () => {
    const document = await openShop();
    await replace(document, "readOnlyHint: true", "readOnlyHint: true, de");
    const key = await completionAfter(document, "true, de", "destructiveHint");
    assert.equal((key.insertText as vscode.SnippetString).value, "destructiveHint: ${1|true,false|}");

    const python = await open("notes/server.py");
    assert.ok((await completionAfter(python, "readOnlyHint=", "False")).preselect);
  });

  for (const [label, effect] of [
    ["mcp-read-tool", "reads"],
    ["mcp-write-tool", "updates"],
    ["mcp-spend-tool", "spends"],
  ]) {
    it(`offers ${label} in TypeScript, which passes the check`, async () => {
      const document = await openShop();
      await replace(document, "crm.tidy(),\n);\n", "crm.tidy(),\n);\n\nmcp-");
      const { insertText } = await completionAfter(document, "\nmcp-", label);
      await vscode.window.activeTextEditor.insertSnippet(insertText as vscode.SnippetString, rangeOf(document, "mcp-"));
      await eventually(async () => assert.ok((await lensesOf(document))[3].title.startsWith(effect)));
      await replace(document, "readOnlyHint: true", "readOnlyHint: false");
      await expectRules(document, ["false-non-destructive"]);
    });
  }

  it("offers a snippet for a spend in Python, which passes the check", async () => {
    const document = await open("notes/server.py");
    await replace(document, '"Deleted."\n', '"Deleted."\n\n\nmcp-s');
    const { insertText } = await completionAfter(document, "mcp-s", "mcp-spend-tool");
    await vscode.window.activeTextEditor.insertSnippet(insertText as vscode.SnippetString, rangeOf(document, "mcp-s"));
    assert.match(document.getText(), /\n {4}Use this tool when[^]*Do NOT use for[^]*if not confirm:/);
    await (await workbench()).locator(".codelens-decoration:visible", { hasText: "spends · asks first" }).waitFor();
    await replace(document, "(readOnlyHint=True)", "(readOnlyHint=False)");
    await expectRules(document, []);
  });
});
