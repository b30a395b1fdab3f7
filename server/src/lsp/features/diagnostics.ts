import { DiagnosticSeverity, DiagnosticTag, type Diagnostic } from "vscode-languageserver";
import { nameOf } from "../../project/paths.js";
import type { Finding, Severity, SkippedFile } from "../../rules/finding.js";
import { excerpt } from "../../text/prose.js";
import type { Document } from "../document.js";
import { rulePageUri } from "../pages.js";
import { CLIENT_COMMANDS, commandLink } from "../protocol.js";
import { rangeOf } from "../ranges.js";
import type { Snapshot } from "../snapshot.js";

const SOURCE = "truehint";

const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
};

export function diagnosticsFor(snapshot: Snapshot, document: Document): Diagnostic[] {
  return [
    ...snapshot.report.skipped.map((entry) => notice(entry, document)),
    ...snapshot.findingsIn(document.file).flatMap((finding) => diagnosticOf(snapshot, finding) ?? []),
  ];
}

export function diagnosticOf(snapshot: Snapshot, finding: Finding): Diagnostic | undefined {
  const { rule, severity, location, message, evidence } = finding;
  const { client } = snapshot;
  const range = snapshot.rangeOf(location);
  if (!range) return undefined;
  const related = evidence
    .filter((quote) => snapshot.spanOf(quote.location))
    .map((quote) => ({ location: snapshot.locationOf(quote.location), message: excerpt(quote.text) }));
  return {
    range,
    message,
    source: SOURCE,
    severity: SEVERITIES[severity],
    code: rule,
    codeDescription: { href: client.isExtension ? commandLink(CLIENT_COMMANDS.explain, rule) : rulePageUri(rule) },
    ...(client.showsRelatedInformation && { relatedInformation: related }),
    ...(rule === "unused-ignore" && { tags: [DiagnosticTag.Unnecessary] }),
  };
}

/** Silence would be taken for approval. */
function notice({ file, reason }: SkippedFile, document: Document): Diagnostic {
  const isOwn = file === document.file;
  return {
    range: rangeOf(document.lines, document.lines.lineSpan(0)),
    message: isOwn
      ? `This file was not analysed in full, so it may have faults that are not shown: ${reason}.`
      : `The tools here depend on ${nameOf(file)}, which was not analysed in full: ${reason}.`,
    source: SOURCE,
    severity: isOwn ? DiagnosticSeverity.Warning : DiagnosticSeverity.Information,
    code: "not-analysed",
  };
}
