import { stripVTControlCharacters } from "node:util";
import type { Transport } from "@modelcontextprotocol/client";
import type { Endpoint } from "./endpoint.js";
import { ServerProcess, type Ending } from "./process.js";

const SHOWN_STDERR_LINES = 20;
const SHOWN_LINE_LENGTH = 200;

export class StdioEndpoint implements Endpoint {
  readonly label: string;
  readonly secrets = [];
  private server?: ServerProcess;

  constructor(
    private readonly command: string,
    private readonly args: readonly string[],
  ) {
    // Arguments often carry keys.
    this.label = `\`${command}${args.length > 0 ? " …" : ""}\``;
  }

  open(): Transport {
    this.server = new ServerProcess(this.command, this.args);
    return this.server;
  }

  async close(): Promise<void> {
    await this.server?.close();
  }

  diagnose(): string | undefined {
    return this.server?.ending && this.describe(this.server.ending);
  }

  remarks(hasFailed: boolean): string[] {
    const { junk = [], errorOutput = "" } = this.server ?? {};
    const remarks: string[] = [];
    if (junk[0] !== undefined) {
      remarks.push(
        `Its standard output holds text that is not MCP, starting with "${junk[0].trim().slice(0, SHOWN_LINE_LENGTH)}".`,
        "That breaks some clients: a server must log to standard error.",
      );
    }
    const errorLines = stripVTControlCharacters(errorOutput)
      .split(/\r?\n/)
      .filter((line) => line.trim() !== "");
    if (hasFailed && errorLines.length > 0) {
      const shown = errorLines.slice(-SHOWN_STDERR_LINES).map((line) => `  | ${line.slice(0, SHOWN_LINE_LENGTH)}`);
      remarks.push("Its standard error ends:", ...shown);
    }
    return remarks;
  }

  private describe(ending: Ending): string {
    if (ending.kind === "flooded") return "it floods its standard output, so it does not seem to be an MCP server.";
    if (ending.kind === "exited") {
      const how = ending.signal ? `was ended by ${ending.signal}` : `exited with status ${ending.status}`;
      return `it ${how} before it had listed its tools.`;
    }
    if (ending.error.code === "EACCES") return "the command is not executable.";
    if (ending.error.code !== "ENOENT") return `it could not be started: ${ending.error.message}.`;
    const advice = /\s/.test(this.command)
      ? " Give the command and its arguments as separate words, without quotes."
      : "";
    return `the command was not found.${advice}`;
  }
}
