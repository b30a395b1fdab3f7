import assert from "node:assert/strict";
import { chooseAction, hoverOver } from "../harness/window.mjs";
import { eventually, expectRules, open, openShop, writeFile } from "./support.js";
import { workbench } from "./workbench.js";

describe("on screen", () => {
  it("a squiggle has a hover whose rule code opens its page", async () => {
    const page = await workbench();
    await openShop();
    await page.locator(".codelens-decoration", { hasText: "spends" }).waitFor();
    await (await hoverOver(page, ".squiggly-error")).locator("a", { hasText: "false-read-only" }).click();
    await page
      .frameLocator(".webview")
      .frameLocator("#active-frame")
      .getByRole("heading", { name: "false-read-only" })
      .waitFor();
  });

  it("a hover shows a tool's markup as text", async () => {
    const page = await workbench();
    const name = "drop_<img src=x>[a](command:b) https://c.example";
    await writeFile("notes/loud.py", `from server import mcp\n\n@mcp.tool(name="${name}")\ndef drop(): ...\n`);
    await expectRules(await open("notes/loud.py"), ["missing-hints", "invalid-name"]);
    const markdown = (await hoverOver(page, ".squiggly-warning")).locator(".markdown-hover", { hasText: name });
    await markdown.waitFor();
    assert.equal(await markdown.locator("a, img").count(), 0);
  });

  it("the light bulb fixes a false claim from the keyboard", async () => {
    const page = await workbench();
    const document = await openShop();
    await chooseAction(page, ".squiggly-error", "readOnlyHint: false");
    await page.keyboard.press("Enter");
    await expectRules(document, ["false-non-destructive"]);
  });

  it("hint keys and ignore comments have colours of their own", async () => {
    const page = await workbench();
    const colourOf = (text) =>
      page.locator(".view-line span[class^=mtk]", { hasText: text }).first().getAttribute("class");
    await writeFile("notes/colours.py", "f(readOnlyHint=1, other=2)  # truehint-ignore[missing-title] because\n");
    await open("notes/colours.py");
    await eventually(async () => {
      assert.notEqual(await colourOf("readOnlyHint"), await colourOf("other"));
      assert.notEqual(await colourOf("truehint-ignore"), await colourOf("because"));
    });

    await writeFile("shop/colours.ts", "f({ readOnlyHint: 1, another: 2 }); // truehint-ignore[missing-title] since\n");
    await open("shop/colours.ts");
    await eventually(async () => {
      assert.notEqual(await colourOf("readOnlyHint"), await colourOf("another"));
      assert.notEqual(await colourOf("truehint-ignore"), await colourOf("since"));
    });
  });
});
