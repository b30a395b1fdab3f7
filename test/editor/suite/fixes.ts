import assert from "node:assert/strict";
import * as vscode from "vscode";
import { previewRow } from "../harness/window.mjs";
import {
  actionsAt,
  configure,
  eventually,
  expectRules,
  findAction,
  hoverAt,
  keep,
  open,
  openShop,
  replace,
  run,
  writeFile,
} from "./support.js";
import { workbench } from "./workbench.js";

const BARE_RULES = Array(5).fill("missing-hints");

async function openBare() {
  await keep("notes/bare.py");
  const document = await open("notes/bare.py");
  await expectRules(document, BARE_RULES);
  return document;
}

describe("fixes", () => {
  for (const [fixture, written] of [
    ["shop/src/server.ts", /readOnlyHint: false,\s+destructiveHint: true/],
    ["notes/server.py", /readOnlyHint=False/],
    ["studio/dist/interfaces/mcp/interface.json", /"readOnly": false/],
    ["studio/src/interfaces/mcp.md", /annotations: .*destructive/],
  ]) {
    it(`correct a false claim in ${fixture} at one click`, async () => {
      const document = await open(fixture);
      const action = await findAction(document, "readOnly", /^Set /);
      assert.ok(action.isPreferred);
      assert.match((await hoverAt(document, "readOnly")).value, /calls for `false`/);
      await vscode.workspace.applyEdit(action.edit);
      assert.match(document.getText(), written);
      await expectRules(document, fixture.startsWith("shop") ? ["false-non-destructive"] : []);
    });
  }

  it("offer choices for an unclear tool", async () => {
    const document = await openBare();
    const choice = await findAction(document, "quux", /deletes/);
    assert.ok((await actionsAt(document, "quux")).every(({ isPreferred }) => !isPreferred));
    await vscode.workspace.applyEdit(choice.edit);
    await expectRules(document, BARE_RULES.slice(1));
  });

  it("ignore a rule for one tool", async () => {
    const document = await openShop();
    await vscode.workspace.applyEdit((await findAction(document, "readOnlyHint", /^Ignore false-read-only/)).edit);
    await expectRules(document, ["false-non-destructive"]);
  });

  it("on save are only the safe ones", async () => {
    const document = await openBare();
    await configure("editor.codeActionsOnSave", { "source.fixAll.truehint": "explicit" });
    await replace(document, '"library"', '"books"');
    await run("workbench.action.files.save");
    await eventually(() => assert.match(document.getText(), /destructiveHint=True[^@]*def remove_book/));
    assert.doesNotMatch(document.getText(), /readOnlyHint=True/);
  });

  it("can be applied by command", async () => {
    const document = await openBare();
    await run("truehint.executeAutofix");
    assert.match(document.getText(), /destructiveHint=True[^@]*def order_print/);
  });
});

describe("annotating all tools", () => {
  const apply = (page) => page.getByRole("button", { name: "Apply", exact: true }).click();

  it("previews a file's hints by effect, leaves the reads until they are ticked, and says what is left", async () => {
    const page = await workbench();
    const document = await openBare();
    void run("truehint.annotateFile");
    await previewRow(page, "Reads (2 tools)").waitFor();
    assert.equal(document.isDirty, false);
    await apply(page);
    await expectRules(document, BARE_RULES.slice(2));
    assert.match(document.getText(), /import ToolAnnotations/);
    assert.doesNotMatch(document.getText(), /readOnlyHint=True/);

    const toast = page.locator(".notification-toast", { hasText: /2 tools are not written.*1 tool still needs/ });
    await toast.getByRole("button", { name: "Review Them" }).click();
    await previewRow(page, "bare.py").locator("input").check();
    await apply(page);
    await expectRules(document, ["missing-hints"]);
  });

  it("takes a bare server of 50 tools to no findings, with one key and two clicks", async () => {
    const page = await workbench();
    const verbs = ["create", "delete", "list", "send", "update"];
    const tools = Array.from(
      { length: 50 },
      (_, index) => `@mcp.tool()\ndef ${verbs[index % 5]}_invoice_${index}(): ...\n`,
    );
    await writeFile("notes/many.py", ["from server import mcp\n", ...tools].join("\n\n"));
    const document = await open("notes/many.py");
    await expectRules(document, Array(50).fill("missing-hints"));
    const finished = run("truehint.annotateFile");
    await previewRow(page, "Reads (10 tools)").click();
    await page.keyboard.press("Space");
    await apply(page);
    await finished;
    await expectRules(document, []);
  });

  it("previews the whole workspace, and writes nothing when it is discarded", async () => {
    const page = await workbench();
    const finished = run("truehint.annotateWorkspace");
    await previewRow(page, "list_books, get_book").click();
    await run("list.collapseAll");
    await previewRow(page, /Deletes.*tidy_exports.*delete_note/).waitFor();
    await run("refactorPreview.discard");
    await finished;
    assert.deepEqual(
      vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty),
      [],
    );
  });
});
