import assert from "node:assert/strict";
import * as vscode from "vscode";
import { expectRules, findAction, openShop } from "./support.js";

describe("in an untrusted workspace", () => {
  it("findings and fixes work in full", async () => {
    assert.equal(vscode.workspace.isTrusted, false);
    const document = await openShop();
    await vscode.workspace.applyEdit((await findAction(document, "readOnlyHint", /^Set /)).edit);
    await expectRules(document, ["false-non-destructive"]);
  });
});
