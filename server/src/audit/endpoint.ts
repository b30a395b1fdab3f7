import type { Transport } from "@modelcontextprotocol/client";

/** A server that can be reached, by whatever means. */
export interface Endpoint {
  /** How messages name it. This holds no credential. */
  readonly label: string;
  /** Values that must never be printed. */
  readonly secrets: readonly string[];
  /** Starts a fresh connection. */
  open(): Transport;
  /** Ends the connection and all that it started. */
  close(): Promise<void>;
  /** Says what went wrong and what to try, where the means of connection can tell. */
  diagnose(error: unknown): string | undefined;
  /** What else was noticed about the server, a line each. */
  remarks(hasFailed: boolean): string[];
}
