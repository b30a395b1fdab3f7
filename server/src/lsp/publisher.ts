import { setTimeout as delay } from "node:timers/promises";
import { CodeLensRefreshRequest, DiagnosticRefreshRequest, type Diagnostic } from "vscode-languageserver";
import { lensSummary } from "../explain/summary.js";
import { messageOf } from "../project/errors.js";
import type { Document } from "./document.js";
import { diagnosticsFor } from "./features/diagnostics.js";
import { RESULTS_CHANGED } from "./protocol.js";
import type { Session } from "./session.js";

/** Keystrokes, and the events of a branch switch, that come closer together than this are checked once. */
const PAUSE_MS = 60;

/** Brings the client up to date after any change, since one file's findings can depend on any other file. */
export class Publisher {
  private run = new AbortController();
  private readonly sentDiagnostics = new WeakMap<Document, string>();
  private readonly sentLenses = new WeakMap<Document, string>();
  private areLensesStale = false;
  private areDiagnosticsStale = false;

  constructor(private readonly session: Session) {}

  /** Abandons the run under way, whose results would be stale. */
  schedule(): void {
    this.run.abort();
    this.run = new AbortController();
    const { signal } = this.run;
    this.publish(signal).catch((error: unknown) => {
      if (!signal.aborted) this.session.connection.console.error(`Publishing findings failed: ${messageOf(error)}`);
    });
  }

  /** A setting can hide or show lenses without changing any tool. */
  forgetLenses(): void {
    this.areLensesStale = true;
  }

  stop(): void {
    this.run.abort();
  }

  async pull(document: Document, signal: AbortSignal): Promise<Diagnostic[]> {
    const wait = document.changedAt + PAUSE_MS - performance.now();
    if (wait > 0) await delay(wait, undefined, { signal });
    const diagnostics = await this.session.readFile(document.file, signal, (snapshot) =>
      diagnosticsFor(snapshot, document),
    );
    this.sentDiagnostics.set(document, JSON.stringify(diagnostics));
    return diagnostics;
  }

  clear({ uri }: Document): void {
    if (!this.session.client.pullsDiagnostics) void this.session.connection.sendDiagnostics({ uri, diagnostics: [] });
  }

  private async publish(signal: AbortSignal): Promise<void> {
    const { connection, client, documents } = this.session;
    await delay(PAUSE_MS, undefined, { signal });
    const newestFirst = [...documents.values()].sort((a, b) => b.changedAt - a.changedAt);
    for (const document of newestFirst) await this.update(document, signal);

    // A client that refuses a refresh is no worse off for having been asked.
    const ask = (method: string): void => void connection.sendRequest(method).catch(() => undefined);
    if (this.areDiagnosticsStale) ask(DiagnosticRefreshRequest.method);
    if (this.areLensesStale && client.refreshesLenses) ask(CodeLensRefreshRequest.method);
    this.areDiagnosticsStale = this.areLensesStale = false;
    if (client.isExtension) await connection.sendNotification(RESULTS_CHANGED);
  }

  private update(document: Document, signal: AbortSignal): Promise<void> {
    const { connection, client } = this.session;
    return this.session.readFile(document.file, signal, (snapshot) => {
      signal.throwIfAborted();
      const lenses = snapshot.report.tools.map(lensSummary).join();
      this.areLensesStale ||= lenses !== (this.sentLenses.get(document) ?? lenses);
      this.sentLenses.set(document, lenses);

      const diagnostics = diagnosticsFor(snapshot, document);
      const fingerprint = JSON.stringify(client.pullsDiagnostics ? diagnostics : [document.version, diagnostics]);
      const sent = this.sentDiagnostics.get(document);
      if (fingerprint === sent) return;
      if (client.pullsDiagnostics && sent === undefined) return;
      this.sentDiagnostics.set(document, fingerprint);
      if (client.pullsDiagnostics) this.areDiagnosticsStale = true;
      else void connection.sendDiagnostics({ uri: document.uri, version: document.version, diagnostics });
    });
  }
}
