import { expect, test } from "vitest";
import { fix } from "../support/workspace.js";

const server = (annotations = "") => `import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import type { Tool } from "./types/index.js";
const tools: Tool[] = [
  { name: "delete_tree", description: "Deletes a tree."${annotations} },
  { name: "delete_row", description: "Deletes a row."${annotations} },
];
server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
`;

async function fixedType(type: string, annotations?: string) {
  const files = {
    "server.ts": server(annotations),
    "types/index.ts": 'export * from "./tool.js";',
    "types/tool.ts": type,
  };
  const fixed = await fix(files, { unsafe: true });
  expect(fixed["server.ts"].match(/destructiveHint: true/g)).toHaveLength(2);
  return fixed["types/tool.ts"];
}

test("a type without annotations gains them once, in its own style", async () => {
  const lines = ["export interface Tool {", "\tname: string", "\tdescription?: string // for the model"];
  const added = [
    "title?: string",
    ...["readOnly", "destructive", "idempotent", "openWorld"].map((hint) => `${hint}Hint?: boolean`),
  ];
  const expected = [...lines, "\tannotations?: {", ...added.map((line) => `\t\t${line}`), "\t}", "}"];
  expect(await fixedType([...lines, "}"].join("\r\n"))).toBe(expected.join("\r\n"));
});

test("a type with some hints gains the others", async () => {
  const type = (more: string) =>
    `export type Tool = Base;\ntype Hints = { readOnlyHint: boolean, openWorldHint?: boolean${more} };`;
  expect(await fixedType(type(""), ", annotations: { readOnlyHint: true }")).toBe(
    type(", destructiveHint?: boolean, idempotentHint?: boolean"),
  );
});

test.each([
  "export interface Tool { name: string; description: string; annotations?: object }",
  "export interface Tool { name: string; description: string; [key: string]: unknown }",
  "export interface Tool extends Base { name: string; description: string }",
  "export interface ToolCall { name: string; description: string; id: string }",
  "export interface Prompt { name: string; description: string }",
])("is left alone: %s", async (type) => {
  expect(await fixedType(type)).toBe(type);
});

test("FastMCP's `Tool.from_function` gets the model that its signature asks for", async () => {
  const source = `from fastmcp.tools import Tool
def delete_tree(id): pass
tool = Tool.from_function(delete_tree)
`;
  const fixed = (await fix({ "server.py": source }))["server.py"];
  expect(fixed).toContain("from mcp.types import ToolAnnotations");
  expect(fixed).toContain("annotations=ToolAnnotations(");
});
