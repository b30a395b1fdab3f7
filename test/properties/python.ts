// The ways to write a tool in Python. Each style gets the tool's parts as code.
import { type Format, property, writerFor } from "./formats.js";

export function python(format: Format, { library, isModel }) {
  const { string, indented, list, call } = writerFor(format, "#");
  const dict = (...entries) => list("{}", entries);
  const value = (hint) => (typeof hint === "string" ? string(hint) : hint ? "True" : "False");
  const entries = (hints, lead) => Object.entries(hints).map(([key, hint]) => lead(key) + value(hint));
  const suite = (head: string, body: string) => `${head}:\n${indented(body)}`;
  const definition = (name: string, body: string) => suite(`def ${name}(id: str)`, body);
  const annotations = (tool) => property("annotations=", tool.hints);
  const decorated = (tool) => `${call("@mcp.tool", annotations(tool))}\n${definition(tool.id, tool.description)}`;
  const keywords = (tool) => [`name=${tool.name}`, `description=${tool.description}`, annotations(tool)];
  const isStandalone = library === "fastmcp";
  return {
    file: "server.py",
    string,
    literal: (hints) =>
      isModel
        ? call("ToolAnnotations", ...entries(hints, (key) => `${key}=`))
        : dict(...entries(hints, (key) => `${string(key)}: `)),
    spread: (name: string) => (isModel ? call(`${name}.model_copy`, "update={}") : dict(`**${name}`)),
    constant: (name: string, literal: string) => `${name} = ${literal}`,
    header: [
      `from mcp.server import Server\nfrom ${library} import FastMCP`,
      `from mcp.types import Tool${isModel ? ", ToolAnnotations" : ""}`,
      `mcp = FastMCP(${string("shop")})\nlow = Server(${string("shop")})`,
      definition("run", "return id"),
      suite(
        "def expose(name, description, hints=None)",
        "mcp.tool(name=name, description=description, annotations=hints)(run)",
      ),
    ],
    styles: [
      decorated,
      (tool) => `${call("@mcp.tool", ...keywords(tool))}\n${definition(`_${tool.id}`, "return id")}`,
      (tool) => suite(`def add_${tool.id}(mcp: FastMCP)`, decorated(tool)),
      (tool) =>
        isStandalone ? decorated(tool).replace("tool()", "tool") : call("mcp.add_tool", "run", ...keywords(tool)),
      (tool) => `${call("mcp.tool", ...keywords(tool))}(run)`,
      (tool) => call("expose", tool.name, tool.description, tool.hints),
      (tool) => `${tool.id} = ${call("dict", ...keywords(tool))}\nmcp.tool(**${tool.id})(run)`,
      (tool) => {
        const register = `${call("mcp.tool", ...keywords(tool))}(self.run)`;
        return suite(
          `class ${tool.id}`,
          `${suite("def __init__(self, mcp: FastMCP)", register)}\n${definition("run", "pass")}`,
        );
      },
      (tool) => {
        const tools = list("[]", [call("Tool", ...keywords(tool), "inputSchema={}")]);
        return `@low.list_tools()\n${suite(`async def ${tool.id}()`, `return ${tools}`)}`;
      },
    ],
  };
}
