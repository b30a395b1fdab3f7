// Findings that say the same of many tools are folded into a table, so that the others stay in sight.
import { effectLabel } from "../../../explain/summary.js";
import { groupBy } from "../../../project/collections.js";
import type { CheckedTool, Finding, Report } from "../../../rules/finding.js";
import { count } from "../../../text/prose.js";
import type { Tool } from "../../../tools/tool.js";
import type { Places } from "../places.js";
import { printable, printableLine } from "../printable.js";
import { nameOf } from "../words.js";
import { renderFinding, renderLabel } from "./finding.js";
import { columnWidths, table, tableRow, truncate, widthOf, wrap } from "./layout.js";
import type { Style } from "./style.js";

const MISSING_HINTS = "missing-hints";
const MAX_UNFOLDED = 3;
const MAX_NAME_WIDTH = 64;
const MIN_QUOTE_WIDTH = 16;
const ROW_INDENT = "    ";

type ToolFinding = Finding & { readonly tool: Tool };

export interface Folded {
  readonly blocks: readonly string[][];
  /** The findings that are still to be shown in full. */
  readonly rest: readonly Finding[];
}

export function foldFindings(report: Report, places: Places, style: Style): Folded {
  const aboutTools = report.findings.filter((finding): finding is ToolFinding => finding.tool !== undefined);
  const blocks: string[][] = [];
  const folded = new Set<Finding>();
  for (const [first, ...others] of groupBy(aboutTools, foldKey).values()) {
    if (!first || others.length < MAX_UNFOLDED) continue;
    const group = [first, ...others];
    if (first.rule === MISSING_HINTS) {
      const heading = `${renderLabel(first, style)} ${count(group.length, "tool")} lack hints. By what they do:`;
      blocks.push([heading], ...renderMissingHints(group, report, places, style));
    } else {
      blocks.push(renderRepeats(first, others, places, style));
    }
    group.forEach((finding) => folded.add(finding));
  }
  return { blocks, rest: report.findings.filter((finding) => !folded.has(finding)) };
}

function foldKey({ rule, severity, message, tool, fix }: ToolFinding): string {
  const gist = rule === MISSING_HINTS ? [] : [message.replaceAll(`\`${tool.name}\``, ""), fix?.title];
  return JSON.stringify([rule, severity, ...gist]);
}

function toolCells({ tool, location }: ToolFinding, places: Places, { colors }: Style): string[] {
  const { file, line } = places.of(location);
  return [truncate(printableLine(nameOf(tool)), MAX_NAME_WIDTH), colors.cyan(printable(`${file}:${line}`))];
}

function renderRepeats(first: Finding, others: readonly ToolFinding[], places: Places, style: Style): string[] {
  const rows = others.map((finding) => toolCells(finding, places, style));
  return [
    ...renderFinding(first, places, style),
    `  ${style.colors.bold(`The same goes for ${count(others.length, "more tool")}:`)}`,
    ...table(rows, ROW_INDENT),
  ];
}

interface Row {
  readonly label: string;
  readonly remedy: string;
  readonly finding: ToolFinding;
}

/** One table for each effect and remedy, so that a person can review a group at once. Open decisions come last. */
function renderMissingHints(
  findings: readonly ToolFinding[],
  report: Report,
  places: Places,
  style: Style,
): string[][] {
  const checkedTools = new Map(report.tools.map((checked) => [checked.tool, checked]));
  const rows = findings.flatMap((finding): Row[] => {
    const checked = checkedTools.get(finding.tool);
    return checked ? [{ label: effectLabel(checked.verdict), remedy: describeRemedy(finding, checked), finding }] : [];
  });
  const isOpen = ({ finding }: Row): number => Number(!finding.fix && Boolean(finding.choices));
  const inOrder = rows.toSorted(
    (a, b) => isOpen(a) - isOpen(b) || Number(a.label > b.label) - Number(a.label < b.label),
  );
  const groups = groupBy(inOrder, ({ label, remedy }) => label + remedy);
  return [...groups.values()].map((group) => renderGroup(group, places, style));
}

function renderGroup(rows: readonly Row[], places: Places, style: Style): string[] {
  const { colors, width } = style;
  const widths = columnWidths(rows.map(({ finding }) => toolCells(finding, places, style)));
  const room = width - widthOf(ROW_INDENT + tableRow(["", "", '""'], widths));
  return rows.flatMap(({ label, remedy, finding }, index) => {
    const quote = room >= MIN_QUOTE_WIDTH ? finding.evidence[0]?.text : undefined;
    const reason = quote ? colors.dim(`"${truncate(printableLine(quote), room)}"`) : "";
    const row = ROW_INDENT + tableRow([...toolCells(finding, places, style), reason], widths);
    if (index > 0) return [row];
    const [first = "", ...rest] = wrap(
      `${colors.bold(`${label} (${rows.length})`)} ${printableLine(remedy)}`,
      width,
      ROW_INDENT,
    );
    return [first.replace(ROW_INDENT, "  "), ...rest, row];
  });
}

function describeRemedy({ fix, choices, hints, tool }: ToolFinding, { suggested }: CheckedTool): string {
  if (fix) return `· ${fix.safety === "safe" ? "fix" : "unsafe fix"}: ${fix.title}`;
  const values = hints.flatMap((hint) => (suggested[hint] === undefined ? [] : `${hint}: ${suggested[hint]}`));
  const isSettled = !choices && suggested.readOnlyHint !== undefined && values.length > 0;
  const wanted = isSettled ? `· should have ${values.join(", ")}` : "· needs your decision";
  const edit = tool.edit({ hints: suggested });
  return "obstacle" in edit && edit.obstacle.kind !== "no-source" ? `${wanted}. ${edit.obstacle.advice}` : wanted;
}
