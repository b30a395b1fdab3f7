import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { onTestFinished } from "vitest";
import { CLI } from "../support/cli.js";

/** Starts `truehint mcp` in a folder, and gives a function that calls its tools. */
export async function connect(folder) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], cwd: folder }));
  onTestFinished(() => client.close());
  return async (name, input = {}) => {
    const { structuredContent, content, isError = false } = await client.callTool({ name, arguments: input });
    return { ...structuredContent, text: content[0].text, isError };
  };
}
