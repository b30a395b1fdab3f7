import assert from "node:assert/strict";
import { diagnosticsOf, expectRules, internals, lensesOf, open, replace } from "./support.js";
import { workbench } from "./workbench.js";

describe("in a workspace without MCP code", () => {
  it("no server starts and nothing shows", async () => {
    const documents = [await open("plain/script.py"), await open("plain/agent.ts")];
    const { server, status, agents } = await internals();
    for (const document of documents) {
      assert.deepEqual(diagnosticsOf(document.uri), []);
      assert.deepEqual(await lensesOf(document), []);
    }
    assert.equal(server.state, "off");
    assert.equal(status.item, undefined);
    assert.equal(await (await workbench()).locator('.activitybar [aria-label^="MCP Tools"]').count(), 0);
    assert.deepEqual(agents.provideMcpServerDefinitions(), []);
  });

  it("the server starts when some is typed", async () => {
    const document = await open("plain/script.py");
    const code = "from fastmcp import FastMCP\nmcp = FastMCP()\n@mcp.tool\ndef delete_row(id: str): ...";
    await replace(document, 'print("hello")', code);
    await expectRules(document, ["missing-hints"]);
    await (await workbench()).locator('.activitybar [aria-label^="MCP Tools"]').first().waitFor();
  });
});
