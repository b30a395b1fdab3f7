import { CancellationTokenSource, ProgressLocation, window } from "vscode";
import type { RequestOptions } from "./server.js";

const QUIET_MS = 700;

/**
 * Runs a request that reads the whole workspace. If it lasts, a notification shows its progress and can cancel it.
 * Gives nothing when it was cancelled.
 */
export async function withScanProgress<T>(request: (options: RequestOptions) => Promise<T>): Promise<T | undefined> {
  const cancellation = new CancellationTokenSource();
  let show: RequestOptions["onProgress"];
  const result = request({ token: cancellation.token, onProgress: (report) => show?.(report) });

  const timer = setTimeout(() => {
    const options = { location: ProgressLocation.Notification, title: "Looking for MCP tools", cancellable: true };
    void window.withProgress(options, async (progress, token) => {
      let shown = 0;
      show = ({ message, percentage = shown }) => {
        progress.report({ message, increment: percentage - shown });
        shown = percentage;
      };
      token.onCancellationRequested(() => cancellation.cancel());
      await Promise.allSettled([result]);
    });
  }, QUIET_MS);

  try {
    return await result;
  } catch (error) {
    if (cancellation.token.isCancellationRequested) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    cancellation.dispose();
  }
}
