import { IGNORE_MARKER, lineStart } from "../config/directives.js";
import { isIgnorable } from "../rules/catalog.js";
import type { Finding } from "../rules/finding.js";
import type { TextEdit } from "../text/location.js";

const COMMENT_OPENERS = [
  { files: /\.[cm]?[jt]sx?$/i, opener: "//" },
  { files: /\.py$/i, opener: "#" },
];

/** Adds a comment that silences a finding, on a line of its own above the tool. JSON and Markdown cannot hold one. */
export function ignoreEdit(finding: Finding, textOf: (file: string) => string | undefined): TextEdit | undefined {
  const { file, start: offset } = finding.tool?.extent ?? finding.location;
  const opener = COMMENT_OPENERS.find(({ files }) => files.test(file))?.opener;
  const text = textOf(file);
  if (opener === undefined || text === undefined || !isIgnorable(finding.rule)) return undefined;

  const start = lineStart(text, offset);
  const rest = text.slice(start);
  const indent = /^[ \t]*/.exec(rest)?.[0] ?? "";
  const lineBreak = (/\r\n|\r|\n/.exec(rest) ?? /\r\n|\r|\n/.exec(text))?.[0] ?? "\n";
  return { file, start, end: start, text: `${indent}${opener} ${IGNORE_MARKER}[${finding.rule}]${lineBreak}` };
}
