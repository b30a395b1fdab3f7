// Cheap tests for MCP code, which decide whether the language server is started at all.

const NPM_PACKAGES = [
  "@modelcontextprotocol/[\\w-]+",
  "@anthropic-ai/claude-agent-sdk",
  "@frontmcp/[\\w-]+",
  "@mastra/mcp",
  "@nestjs-mcp/server",
  "@rekog/mcp-nest",
  "@vercel/mcp-adapter",
  "agents/mcp",
  "fastmcp",
  "mcp-framework",
  "mcp-handler",
  "mcp-use",
  "tmcp",
  "xmcp",
].join("|");
const PYTHON_PACKAGES = "mcp|fastmcp|claude[-_]agent[-_]sdk";

const NPM_SPECIFIER = `["'](?:npm:)?(?:${NPM_PACKAGES})["'/@]`;
/** `mcpName` is the package's name in the MCP registry, whatever framework it uses. */
const NPM_DEPENDENCY = new RegExp(`"(?:mcpName|${NPM_PACKAGES})"\\s*:\\s*"`);
const PYTHON_DEPENDENCY = new RegExp(`(?:^[ \\t]*|["'])(?:${PYTHON_PACKAGES})[ \\t]*(?:[[<>=~!;@"']|\\r?$)`, "im");
const SCRIPT = new RegExp(`\\b(?:from|import|require)[ (]*${NPM_SPECIFIER}|\\b(?:readOnly|destructive)Hint\\s*:`);
const PYTHON = new RegExp(`^[ \\t]*(?:(?:from|import) +(?:${PYTHON_PACKAGES})\\b|@\\w*mcp\\.tool\\b)`, "m");

const SIGNS: readonly { readonly file: RegExp; readonly text: RegExp }[] = [
  { file: /\/truehint\.json$/, text: /^/ },
  { file: /\/mindstudio\.json$/, text: /"type"\s*:\s*"mcp"/ },
  { file: /\/package\.json$/, text: NPM_DEPENDENCY },
  { file: /\/deno\.jsonc?$/, text: new RegExp(NPM_SPECIFIER) },
  { file: /\/(?:pyproject\.toml|requirements[^/]*\.txt|Pipfile|setup\.py)$/, text: PYTHON_DEPENDENCY },
];

const SOURCE_SIGNS: Readonly<Record<string, RegExp>> = {
  typescript: SCRIPT,
  typescriptreact: SCRIPT,
  javascript: SCRIPT,
  javascriptreact: SCRIPT,
  python: PYTHON,
};

const LIBRARY_FOLDERS = ["node_modules", "site-packages", ".venv", "venv", ".git"];

export const SOURCE_LANGUAGES = Object.keys(SOURCE_SIGNS);
export const MANIFEST_GLOB =
  "**/{truehint.json,mindstudio.json,package.json,deno.json,deno.jsonc,pyproject.toml,requirements*.txt,Pipfile,setup.py}";
export const LIBRARY_GLOB = `**/{${LIBRARY_FOLDERS.join(",")}}/**`;

export function isInLibrary(path: string): boolean {
  return path.split("/").some((folder) => LIBRARY_FOLDERS.includes(folder));
}

export function manifestShowsMcp(path: string, text: string): boolean {
  return SIGNS.some((sign) => sign.file.test(path) && sign.text.test(text));
}

export function sourceShowsMcp(languageId: string, text: string): boolean {
  return SOURCE_SIGNS[languageId]?.test(text) ?? false;
}
