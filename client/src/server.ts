import { randomUUID } from "node:crypto";
import {
  commands,
  EventEmitter,
  Uri,
  window,
  type CancellationToken,
  type Disposable,
  type DocumentFilter,
  type LogOutputChannel,
} from "vscode";
import type { ErrorHandler, LanguageClient, WorkDoneProgressReport } from "vscode-languageclient/node";
import { RESULTS_CHANGED, type InitializationOptions, type Requests } from "../../server/src/lsp/protocol.js";
import { SCHEMES } from "./detector.js";
import { SOURCE_LANGUAGES } from "./signs.js";

export const DOCUMENTS = [
  ...SCHEMES.flatMap((scheme) => SOURCE_LANGUAGES.map((language) => ({ scheme, language }))),
  { scheme: "file", pattern: "**/{truehint.json,mindstudio.json,interface.json,mcp.md}" },
  // MindStudio keeps each tool's description in a file of its own.
  { scheme: "file", pattern: "**/interfaces/mcp/**/*.md" },
] satisfies DocumentFilter[];

export type ServerState = "off" | "starting" | "running" | "failed";

export interface RequestOptions {
  readonly token?: CancellationToken;
  readonly onProgress?: (report: WorkDoneProgressReport) => void;
}

/** The language server's process. Nothing is loaded or shown until it is first wanted. */
export class Server implements Disposable {
  private readonly changed = new EventEmitter<void>();
  /** Its state, or its results, changed. */
  readonly onDidChange = this.changed.event;

  state: ServerState = "off";
  private client: LanguageClient | undefined;
  private channel: LogOutputChannel | undefined;
  private isWanted = false;
  private transitions: Promise<void> = Promise.resolve();

  constructor(private readonly extensionUri: Uri) {}

  get log(): LogOutputChannel {
    return (this.channel ??= window.createOutputChannel("TrueHint", { log: true }));
  }

  get running(): LanguageClient {
    if (!this.client?.isRunning()) throw new Error("TrueHint is not running: no MCP code is open, or it is disabled.");
    return this.client;
  }

  setWanted(isWanted: boolean): Promise<void> {
    if (isWanted === this.isWanted) return this.transitions;
    this.isWanted = isWanted;
    return this.restart();
  }

  restart(): Promise<void> {
    this.transitions = this.transitions.then(async () => {
      await this.stop();
      if (this.isWanted) await this.start();
      else this.enter("off");
    });
    return this.transitions;
  }

  async request<Method extends keyof Requests>(
    method: Method,
    params: Requests[Method]["params"],
    { token, onProgress }: RequestOptions = {},
  ): Promise<Requests[Method]["result"]> {
    const { WorkDoneProgress } = await import("vscode-languageclient/node");
    const workDoneToken = onProgress && randomUUID();
    const listener =
      workDoneToken === undefined
        ? undefined
        : this.running.onProgress(WorkDoneProgress.type, workDoneToken, (value) => {
            if (value.kind === "report") onProgress?.(value);
          });
    try {
      return await this.running.sendRequest(method, { ...params, workDoneToken }, ...(token ? [token] : []));
    } finally {
      listener?.dispose();
    }
  }

  dispose(): void {
    this.changed.dispose();
    this.channel?.dispose();
  }

  private async start(): Promise<void> {
    this.enter("starting");
    try {
      this.client = await this.createClient();
      await this.client.start();
    } catch (error) {
      this.log.error("The language server did not start.", error);
      this.enter("failed");
    }
  }

  private async createClient(): Promise<LanguageClient> {
    const { ErrorAction, LanguageClient, RevealOutputChannelOn, State, TransportKind } =
      await import("vscode-languageclient/node");
    const module = Uri.joinPath(this.extensionUri, "dist", "server.js").fsPath;
    const client = new LanguageClient(
      "truehint",
      "TrueHint",
      { module, transport: TransportKind.stdio },
      {
        documentSelector: DOCUMENTS,
        initializationOptions: { isExtension: true } satisfies InitializationOptions,
        outputChannel: this.log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        errorHandler: {
          // A write to a server that has just died fails. By default that stops the client, which then never restarts it.
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => restarts.closed(),
        },
      },
    );
    const restarts: ErrorHandler = client.createDefaultErrorHandler();
    client.onNotification(RESULTS_CHANGED, () => this.changed.fire());
    client.onDidChangeState(({ newState }) => {
      if (client !== this.client) return;
      if (newState === State.Running) this.enter("running");
      else this.enter(newState === State.Starting ? "starting" : "failed");
    });
    return client;
  }

  private async stop(): Promise<void> {
    const { client } = this;
    if (!client) return;
    this.client = undefined;
    this.state = "starting";
    try {
      await client.dispose();
    } catch (error) {
      this.log.warn("The language server did not stop cleanly.", error);
    }
  }

  private enter(state: ServerState): void {
    this.state = state;
    void commands.executeCommand("setContext", "truehint.running", state !== "off");
    this.changed.fire();
  }
}
