// Phrases that several formats share.
import type { Finding, Report, Severity } from "../../rules/finding.js";
import { count } from "../../text/prose.js";
import type { Tool } from "../../tools/tool.js";
import type { Places } from "./places.js";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "info"];

export function nameOf(tool: Tool): string {
  return tool.name ?? "(unknown name)";
}

/** "2 errors, 1 warning", or nothing for no findings. */
export function countBySeverity(findings: readonly Finding[]): string {
  return SEVERITIES.flatMap((severity) => {
    const amount = findings.filter((finding) => finding.severity === severity).length;
    if (amount === 0) return [];
    return severity === "info" ? `${amount} info` : count(amount, severity);
  }).join(", ");
}

/** A run that found nothing, or could not read everything, never sounds like a clean pass. */
export function describeTotals({ tools, findings, skipped }: Report): string {
  const found = countBySeverity(findings);
  const caveat = skipped.length > 0 ? ` ${count(skipped.length, "file")} could not be fully analysed.` : "";
  if (tools.length === 0) return `Found no MCP tools${found && `, and ${found}`}.${caveat}`;
  return `Checked ${count(tools.length, "tool")}: ${found || "no problems"}.${caveat}`;
}

export function describeSkipped(skipped: Report["skipped"], places: Places): string[] {
  return skipped.map(({ file, reason }) => `Not analysed: ${places.path(file)}: ${reason}`);
}
