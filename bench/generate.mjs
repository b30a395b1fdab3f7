// Writes servers of any size. Their tools read and write through a shared client, and one in ten has a false hint.
import fs from "node:fs";
import path from "node:path";

const SUBJECTS = ["order", "invoice", "ticket", "contact", "report", "project", "comment"];

const ACTIONS = [
  { verb: "get", says: "Returns the details of", method: "GET", readOnly: true },
  { verb: "find", says: "Searches the archive for", method: "GET", readOnly: true },
  { verb: "create", says: "Creates", method: "POST", readOnly: false },
  { verb: "update", says: "Updates the fields of", method: "PATCH", readOnly: false },
  { verb: "delete", says: "Permanently deletes", method: "DELETE", readOnly: false },
];

function tool(index) {
  const { verb, says, method, readOnly } = ACTIONS[index % ACTIONS.length];
  const subject = SUBJECTS[index % SUBJECTS.length];
  const description = `${says} one ${subject} in region ${index}. Use this tool when the user names the ${subject} by its id.`;
  return { name: `${verb}_${subject}_${index}`, subject, description, method, readOnly: readOnly || index % 10 === 9 };
}

export const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

const TYPESCRIPT = {
  extension: "ts",
  fixed: {
    "package.json": '{ "name": "server", "dependencies": { "@modelcontextprotocol/sdk": "^1.25.0" } }',
    "src/client.ts": `export async function request(method: string, path: string): Promise<unknown> {
  const response = await fetch(\`https://api.example.com\${path}\`, { method });
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}
`,
  },
  tool: ({ name, subject, description, method, readOnly }) => `
  server.registerTool(
    "${name}",
    {
      description: "${description}",
      inputSchema: { id: z.string().describe("The id of the ${subject}"), verbose: z.boolean().optional() },
      annotations: { readOnlyHint: ${readOnly}, destructiveHint: ${!readOnly && method !== "POST"} },
    },
    async ({ id, verbose }) => {
      const result = await request("${method}", \`/${subject}s/\${id}\`);
      return { content: [{ type: "text", text: JSON.stringify(result, null, verbose ? 2 : 0) }] };
    },
  );
`,
  toolFile: (index, tools) => `import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
import { request } from "./client.js";

export function register${index}(server: McpServer): void {${tools}}
`,
  main: (indexes) => `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
${indexes.map((index) => `import { register${index} } from "./tools_${index}.js";`).join("\n")}

const server = new McpServer({ name: "server", version: "1.0.0" });
${indexes.map((index) => `register${index}(server);`).join("\n")}
`,
  helper: (name) => `export function ${name}(rows: readonly { id: string; total: number }[], floor: number): string[] {
  const kept = rows.filter((row) => row.total >= floor).sort((a, b) => b.total - a.total);
  return kept.map((row, place) => \`\${place + 1}. \${row.id}: \${row.total.toFixed(2)}\`);
}

`,
};

const python = (value) => (value ? "True" : "False");

const PYTHON = {
  extension: "py",
  fixed: {
    "pyproject.toml": '[project]\nname = "server"\ndependencies = ["mcp>=1.20,<2"]\n',
    "src/client.py": `import httpx


async def request(method: str, path: str) -> dict:
    async with httpx.AsyncClient() as client:
        response = await client.request(method, f"https://api.example.com{path}")
        return response.json()
`,
  },
  tool: ({ name, subject, description, method, readOnly }) => `
    @mcp.tool(annotations=ToolAnnotations(readOnlyHint=${python(readOnly)}, destructiveHint=${python(!readOnly && method !== "POST")}))
    async def ${name}(id: str, verbose: bool = False) -> str:
        """${description}

        Args:
            id: The id of the ${subject}
        """
        result = await request("${method}", f"/${subject}s/{id}")
        return json.dumps(result, indent=2 if verbose else None)
`,
  toolFile: (index, tools) => `import json

from mcp.server.fastmcp import FastMCP
from mcp.types import ToolAnnotations

from client import request


def register${index}(mcp: FastMCP) -> None:${tools}`,
  main: (indexes) => `from mcp.server.fastmcp import FastMCP

${indexes.map((index) => `from tools_${index} import register${index}`).join("\n")}

mcp = FastMCP("server")
${indexes.map((index) => `register${index}(mcp)`).join("\n")}
`,
  helper: (name) => `def ${name}(rows: list[dict], floor: float) -> list[str]:
    kept = sorted((row for row in rows if row["total"] >= floor), key=lambda row: -row["total"])
    return [f"{place + 1}. {row['id']}: {row['total']:.2f}" for place, row in enumerate(kept)]


`,
};

export const LANGUAGES = { TypeScript: TYPESCRIPT, Python: PYTHON };

const HELPERS_PER_FILE = 20;
const FILES_PER_FOLDER = 50;

function write(root, files) {
  for (const [name, text] of files) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
}

function otherFiles({ extension, helper }, count) {
  return range(count).map((index) => [
    `src/area_${Math.floor(index / FILES_PER_FOLDER)}/module_${index}.${extension}`,
    range(HELPERS_PER_FILE)
      .map((place) => helper(`rank_${index}_${place}`))
      .join(""),
  ]);
}

/** Gives the project's root, its first file of tools, and how many tools it has. */
export function generateServer(root, { language, toolFiles, toolsPerFile, others }) {
  const { extension, fixed, main, toolFile } = language;
  const toolsIn = (file) => range(toolsPerFile, file * toolsPerFile).map((index) => language.tool(tool(index)));
  write(root, [
    ...Object.entries(fixed),
    [`src/main.${extension}`, main(range(toolFiles))],
    ...range(toolFiles).map((file) => [`src/tools_${file}.${extension}`, toolFile(file, toolsIn(file).join(""))]),
    ...otherFiles(language, others),
  ]);
  return { root, toolFile: path.join(root, `src/tools_0.${extension}`), tools: toolFiles * toolsPerFile };
}

/** A workspace in which one package is a server. */
export function generateMonorepo(root, { packages, filesPerPackage }) {
  write(root, [["package.json", '{ "workspaces": ["packages/*"] }']]);
  for (const index of range(packages - 1)) {
    const manifest = ["package.json", `{ "name": "library-${index}" }`];
    write(path.join(root, `packages/library-${index}`), [manifest, ...otherFiles(TYPESCRIPT, filesPerPackage)]);
  }
  const server = { language: TYPESCRIPT, toolFiles: 10, toolsPerFile: 10, others: filesPerPackage - 12 };
  return { ...generateServer(path.join(root, "packages/server"), server), root };
}
