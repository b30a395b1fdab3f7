import * as vscode from "vscode";
import type { Detector } from "./detector.js";

// The API arrived in VS Code 1.101, after the oldest version that the extension supports.
interface StdioServerDefinition {
  readonly label: string;
  readonly command: string;
  readonly args: string[];
  readonly env: Record<string, string>;
  cwd?: vscode.Uri;
}

export interface ServerDefinitionProvider {
  readonly onDidChangeMcpServerDefinitions: vscode.Event<void>;
  provideMcpServerDefinitions(): StdioServerDefinition[];
}

interface McpApi {
  readonly lm?: {
    registerMcpServerDefinitionProvider?(id: string, provider: ServerDefinitionProvider): vscode.Disposable;
  };
  readonly McpStdioServerDefinition?: new (
    label: string,
    command: string,
    args: string[],
    env: Record<string, string>,
    version: string,
  ) => StdioServerDefinition;
}

/** Offers `truehint mcp` to agent mode, once for each folder with MCP code, since it reads only under its own. */
export function offerToAgents(
  context: vscode.ExtensionContext,
  detector: Detector,
): ServerDefinitionProvider | undefined {
  const { lm, McpStdioServerDefinition } = vscode as McpApi;
  if (!lm?.registerMcpServerDefinitionProvider || !McpStdioServerDefinition) return undefined;

  const { version } = context.extension.packageJSON as { version: string };
  const args = [context.asAbsolutePath("dist/cli.js"), "mcp"];
  const provider: ServerDefinitionProvider = {
    onDidChangeMcpServerDefinitions: detector.onDidChange,
    provideMcpServerDefinitions: () =>
      detector.folders.map((folder, _, all) => {
        const label = all.length > 1 ? `TrueHint (${folder.name})` : "TrueHint";
        // The editor's own runtime, so that Node need not be installed.
        const server = new McpStdioServerDefinition(
          label,
          process.execPath,
          args,
          { ELECTRON_RUN_AS_NODE: "1" },
          version,
        );
        server.cwd = folder.uri;
        return server;
      }),
  };
  context.subscriptions.push(lm.registerMcpServerDefinitionProvider("truehint", provider));
  return provider;
}
