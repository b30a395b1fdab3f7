// The ways to write a tool in TypeScript. Each style gets the tool's parts as code.
import { type Format, property, writerFor } from "./formats.js";

export function typescript(format: Format) {
  const { string, indented, list, call } = writerFor(format, "//");
  const object = (...entries) => list("{}", entries);
  const block = (...lines) => `{\n${indented(lines.filter(Boolean).join("\n"))}\n}`;
  const value = (hint) => (typeof hint === "string" ? string(hint) : hint);
  const entries = ({ description, hints }) => [`description: ${description}`, property("annotations: ", hints)];
  const config = (tool) => object(...entries(tool));
  const named = (tool, ...more) => object(`name: ${tool.name}`, ...entries(tool), ...more);
  const handler = "async () => ({ content: [] })";
  const longHandler = `async ({ id }) => ${block("return { content: [] };")}`;
  const register = (tool, settings) => `${call("server.registerTool", tool.name, settings, longHandler)};`;
  const forward =
    "server.registerTool(tool.name, { description: tool.description, annotations: tool.annotations }, run)";
  return {
    file: "server.ts",
    string,
    literal: (hints) => object(...Object.entries(hints).map(([key, hint]) => `${key}: ${value(hint)}`)),
    spread: (name: string) => object(`...${name}`),
    constant: (name: string, literal: string) => `const ${name} = ${literal};`,
    header: [
      `import { McpServer } from ${string("@modelcontextprotocol/sdk/server/mcp.js")};`,
      `import { ListToolsRequestSchema } from ${string("@modelcontextprotocol/sdk/types.js")};`,
      `import { Tool } from ${string("@rekog/mcp-nest")};`,
      `import { FastMCP } from ${string("fastmcp")};`,
      `import { z } from ${string("zod")};`,
      `const server = new McpServer({ name: ${string("shop")} }), fast = new FastMCP({});`,
      "const mount = (name, description, annotations) => server.registerTool(name, { description, annotations }, run);",
      `const add = (tool) => ${forward};`,
    ],
    styles: [
      (tool) => register(tool, config(tool)),
      (tool) => `const ${tool.id} = ${config(tool)};\n${register(tool, tool.id)}`,
      (tool) => register(tool, object(`...${object(property("annotations: ", tool.hints))}`, entries(tool)[0])),
      (tool) => `${call("server.tool", tool.name, tool.description, tool.hints, handler)};`,
      (tool) =>
        `${call("server.tool", tool.name, tool.description, object("id: z.string()"), tool.hints, longHandler)};`,
      (tool) => `${call("mount", tool.name, tool.description, tool.hints)};`,
      (tool) => `${call("add", named(tool))};`,
      (tool) => `for (const tool of ${list("[]", [named(tool)])}) ${forward};`,
      (tool) => `${call("fast.addTool", named(tool, `execute: ${longHandler}`))};`,
      (tool) => `class ${tool.id} ${block(call("@Tool", named(tool)), "run() {}")}`,
      (tool) => {
        const fields = [
          `name = ${tool.name}`,
          `description = ${tool.description}`,
          property("annotations = ", tool.hints),
        ];
        return `class ${tool.id} ${block(...fields.map((field) => field && `${field};`))}\nadd(new ${tool.id}());`;
      },
      (tool) => {
        const result = object(`tools: ${list("[]", [named(tool, "inputSchema: {}")])}`);
        return `${call("server.server.setRequestHandler", "ListToolsRequestSchema", `() => (${result})`)};`;
      },
    ],
  };
}
