import { setTimeout as delay } from "node:timers/promises";
import { SdkError, SdkErrorCode, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import { UserError } from "../project/errors.js";
import type { Endpoint } from "./endpoint.js";

const GOODBYE_MS = 1000;
const HEADER = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([\t -~]*)$/;

const NETWORK_FAULTS: Readonly<Record<string, string>> = {
  ECONNREFUSED: "the connection was refused. Is the server running?",
  ECONNRESET: "the server dropped the connection.",
  UND_ERR_SOCKET: "the server dropped the connection.",
  ENOTFOUND: "the host was not found.",
  EAI_AGAIN: "the host was not found.",
};

export class HttpEndpoint implements Endpoint {
  readonly label: string;
  readonly secrets: readonly string[];
  private readonly url: URL;
  private readonly headers: [string, string][];
  private transport?: StreamableHTTPClientTransport;
  private lastStatus?: number;

  /** Each header is written `Name: value`. */
  constructor(address: string, headers: readonly string[]) {
    this.url = parseUrl(address);
    this.headers = headers.map(parseHeader);
    // The query often carries a key.
    this.label = this.url.origin + this.url.pathname;
    const values = this.headers.map(([, value]) => value);
    const credentials = values.map((value) => value.replace(/^\w+ +/, ""));
    this.secrets = [...values, ...credentials, ...this.url.searchParams.values()];
  }

  open(): Transport {
    this.transport = new StreamableHTTPClientTransport(this.url, {
      requestInit: { headers: this.headers },
      fetch: async (url, init) => {
        const response = await fetch(url, init);
        if (init?.method === "POST") this.lastStatus = response.status;
        return response;
      },
    });
    return this.transport;
  }

  async close(): Promise<void> {
    // A server need not support the ending of a session.
    const goodbye = this.transport?.terminateSession().catch(() => undefined);
    await Promise.race([goodbye, delay(GOODBYE_MS, undefined, { ref: false })]);
    await this.transport?.close();
  }

  diagnose(error: unknown): string | undefined {
    if (error instanceof TypeError && error.cause instanceof Error) {
      const { code = "", message } = error.cause as NodeJS.ErrnoException;
      return NETWORK_FAULTS[code] ?? `the connection failed: ${message}.`;
    }
    const isJunk = error instanceof SdkError && error.code === SdkErrorCode.ClientHttpUnexpectedContent;
    if (isJunk || error instanceof SyntaxError)
      return "its answer is not MCP. Is this the address of the MCP endpoint?";
    return this.lastStatus === undefined ? undefined : this.describeStatus(this.lastStatus);
  }

  remarks(): string[] {
    return [];
  }

  private describeStatus(status: number): string | undefined {
    if (status === 401 || status === 403) {
      return this.headers.length > 0
        ? `it refused the authorisation that was sent (HTTP ${status}). Check the values of --header.`
        : `it wants authorisation (HTTP ${status}). Pass it with --header "Authorization: Bearer $TOKEN".`;
    }
    if (status === 404 || status === 405) {
      return `it has no Streamable HTTP endpoint at this path (HTTP ${status}). The usual path is /mcp.`;
    }
    if (status >= 300 && status < 400)
      return `it redirects elsewhere (HTTP ${status}). Pass the final address as --url.`;
    return status > 400 ? `it answered with HTTP ${status}.` : undefined;
  }
}

function parseUrl(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new UserError("--url must be an address that starts with http:// or https://.");
  }
  if (url.username || url.password) throw new UserError("--url cannot hold a user or password. Use --header.");
  return url;
}

function parseHeader(header: string, index: number): [string, string] {
  const [, name, value] = HEADER.exec(header.trim()) ?? [];
  if (name === undefined || value === undefined) {
    throw new UserError(`--header number ${index + 1} must have the form "Name: value", in ASCII and on one line.`);
  }
  return [name, value];
}
