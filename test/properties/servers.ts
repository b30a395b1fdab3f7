// Generates servers: what the tools are, how each is registered, and, apart from both, how the file is formatted.
import fc from "fast-check";

const PURPOSES = [
  { verb: "list", description: "Lists the orders." },
  { verb: "create", description: "Creates a new order." },
  { verb: "delete", description: "Deletes an order for good." },
  { verb: "enrich", description: "Looks up a buyer. Spends 2 credits." },
  { verb: "send", description: "Sends an email to the buyer." },
];

const HINTS = [
  { readOnlyHint: true },
  { readOnlyHint: false, destructiveHint: false },
  { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
  { readOnlyHint: true, destructiveHint: true },
  { title: "An order 📦" },
];

export const formats = fc.record({
  indent: fc.constantFrom("  ", "    ", "\t"),
  quote: fc.constantFrom('"', "'"),
  lineBreak: fc.constantFrom("\n", "\r\n", "mixed"),
  /** Lists with at least this many items get one line for each. */
  breakFrom: fc.constantFrom(1, 2, 3, Infinity),
  hasTrailingCommas: fc.boolean(),
  hasComments: fc.boolean(),
  hasShebang: fc.boolean(),
  endsWithBreak: fc.boolean(),
});

type Format = typeof formats extends fc.Arbitrary<infer Value> ? Value : never;

function writerFor(format: Format, comment: string) {
  const string = (text: string) => format.quote + text + format.quote;
  const indented = (text: string) => text.replace(/^/gm, format.indent);
  const list = (brackets: string, given: (string | undefined)[]) => {
    const items = given.filter((item) => item !== undefined);
    if (items.length < format.breakFrom) return brackets[0] + items.join(", ") + brackets[1];
    const lines = items.map((item, index) => {
      const comma = index < items.length - 1 || format.hasTrailingCommas ? "," : "";
      return indented(item + comma + (format.hasComments ? ` ${comment} 🍏 keep, (${index}` : ""));
    });
    return [brackets[0], ...lines, brackets[1]].join("\n");
  };
  return { string, indented, list, call: (callee: string, ...args) => callee + list("()", args) };
}

const property = (lead: string, value?: string) => value && lead + value;

function typescript(format: Format) {
  const { string, list, call } = writerFor(format, "//");
  const object = (...entries) => list("{}", entries);
  const entries = (hints) =>
    Object.entries(hints).map(([key, value]) => `${key}: ${typeof value === "string" ? string(value) : value}`);
  const config = ({ description, hints }, ...more) =>
    object(...more, `description: ${description}`, property("annotations: ", hints));
  const handler = "async () => ({ content: [] })";
  return {
    file: "server.ts",
    string,
    literal: (hints) => object(...entries(hints)),
    spread: (name: string) => object(`...${name}`),
    constant: (name: string, value: string) => `const ${name} = ${value};`,
    header: [
      `import { McpServer } from ${string("@modelcontextprotocol/sdk/server/mcp.js")};`,
      `import { z } from ${string("zod")};`,
      `const server = new McpServer({ name: ${string("shop")} });`,
      "const mount = (name, description, annotations) => server.registerTool(name, { description, annotations }, run);",
      "const add = (tool) => server.registerTool(tool.name, { description: tool.description, annotations: tool.annotations }, run);",
    ],
    styles: [
      (tool) => `${call("server.registerTool", tool.name, config(tool), handler)};`,
      (tool) => `const ${tool.id} = ${config(tool)};\n${call("server.registerTool", tool.name, tool.id, handler)};`,
      (tool) => `${call("server.tool", tool.name, tool.description, tool.hints, handler)};`,
      (tool) => `${call("server.tool", tool.name, tool.description, object("id: z.string()"), tool.hints, handler)};`,
      (tool) => `${call("mount", tool.name, tool.description, tool.hints)};`,
      (tool) => `${call("add", config(tool, `name: ${tool.name}`))};`,
    ],
  };
}

function python(format: Format, { library, isModel }) {
  const { string, indented, list, call } = writerFor(format, "#");
  const value = (hint) => (typeof hint === "string" ? string(hint) : hint ? "True" : "False");
  const entries = (hints, lead) => Object.entries(hints).map(([key, hint]) => lead(key) + value(hint));
  const definition = (name: string, body: string) => `def ${name}(id: str):\n${indented(body)}`;
  const annotations = (tool) => property("annotations=", tool.hints);
  const decorated = (tool) => `${call("@mcp.tool", annotations(tool))}\n${definition(tool.id, tool.description)}`;
  const keywords = (tool) => [`name=${tool.name}`, `description=${tool.description}`, annotations(tool)];
  return {
    file: "server.py",
    string,
    literal: (hints) =>
      isModel
        ? call("ToolAnnotations", ...entries(hints, (key) => `${key}=`))
        : list(
            "{}",
            entries(hints, (key) => `${string(key)}: `),
          ),
    spread: (name: string) => (isModel ? call(`${name}.model_copy`, "update={}") : list("{}", [`**${name}`])),
    constant: (name: string, value: string) => `${name} = ${value}`,
    header: [
      `from ${library} import FastMCP${isModel ? "\nfrom mcp.types import ToolAnnotations" : ""}`,
      `mcp = FastMCP(${string("shop")})`,
      definition("run", "return id"),
      `def expose(name, description, hints=None):\n${indented("mcp.tool(name=name, description=description, annotations=hints)(run)")}`,
    ],
    styles: [
      decorated,
      (tool) => `${call("@mcp.tool", ...keywords(tool))}\n${definition(`_${tool.id}`, "return id")}`,
      (tool) => `def add_${tool.id}(mcp: FastMCP):\n${indented(decorated(tool))}`,
      (tool) =>
        library === "fastmcp"
          ? decorated(tool).replace("tool()", "tool")
          : call("mcp.add_tool", "run", ...keywords(tool)),
      (tool) => `${call("mcp.tool", ...keywords(tool))}(run)`,
      (tool) => call("expose", tool.name, tool.description, tool.hints),
    ],
  };
}

export const tools = fc.record({
  purpose: fc.constantFrom(...PURPOSES),
  style: fc.nat(5),
  hints: fc.nat(HINTS.length - 1),
  written: fc.constantFrom("none", "literal", "constant", "spread"),
});

export const servers = fc.record({
  language: fc.constantFrom("typescript", "python"),
  library: fc.constantFrom("mcp.server.fastmcp", "fastmcp"),
  isModel: fc.boolean(),
  tools: fc.array(tools, { minLength: 1, maxLength: 4 }),
});

/** The server's one file, as a path and its text. */
export function render(server, format: Format): [file: string, text: string] {
  const language = server.language === "python" ? python(format, server) : typescript(format);
  const constants = HINTS.map((hints, index) => language.constant(`HINTS_${index}`, language.literal(hints)));
  const registrations = server.tools.map(({ purpose, style, hints, written }, index) => {
    const id = `${purpose.verb}_order_${index}`;
    const constant = `HINTS_${hints}`;
    const forms = { literal: language.literal(HINTS[hints]), constant, spread: language.spread(constant) };
    return language.styles[style]({
      id,
      name: language.string(id),
      description: language.string(purpose.description),
      hints: forms[written],
    });
  });

  const code = [...language.header, ...constants, ...registrations].join("\n\n");
  const text = (format.hasShebang ? "#!/usr/bin/env run\n" : "") + code + (format.endsWithBreak ? "\n" : "");
  const lineBreakAt = (offset: number) =>
    format.lineBreak === "mixed" ? ["\n", "\r\n"][offset % 2] : format.lineBreak;
  return [language.file, text.replace(/\n/g, (_, offset) => lineBreakAt(offset))];
}
