import { expect, it } from "vitest";
import { check, fix } from "../support/workspace.js";

const HINTS = "{ readOnlyHint: false, destructiveHint: false, idempotentHint: true }";

const server = (annotations, comment = "") => ({
  "server.ts": `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
const server = new McpServer({ name: "club" });
const MILD = ${HINTS};
${comment}
server.registerTool("reminder", { description: "Sends a reminder to every member.", annotations: ${annotations} }, run);
`,
});

const outline = async (files) => (await check(files)).findings.map(({ rule, hints }) => `${rule} ${hints}`);

it("reports the hints of a shared constant together, and fixes them in one go", async () => {
  expect(await outline(server("MILD"))).toEqual(["unguarded-action destructiveHint,idempotentHint"]);
  const [finding] = (await check(server("MILD"))).findings;
  expect(finding.message).toContain("For the same reason `idempotentHint` is wrong too.");
  expect(finding.fix.title).toBe("Set destructiveHint: true and idempotentHint: false");
  expect(await outline(await fix(server("MILD"), { unsafe: true }))).toEqual([]);
});

it("reports each hint that has a place of its own", async () => {
  expect(await outline(server(HINTS))).toEqual(["unguarded-action destructiveHint", "false-idempotent idempotentHint"]);
});

it.each([" ", "\u00a0"])("lets a comment after %j silence one rule and not the other", async (space) => {
  const files = server("MILD", `//${space}truehint-ignore[unguarded-action]`);
  expect(await outline(files)).toEqual(["false-idempotent idempotentHint"]);
});
