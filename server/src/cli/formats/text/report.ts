import type { Report } from "../../../rules/finding.js";
import type { Places } from "../places.js";
import { renderFinding } from "./finding.js";
import { foldFindings } from "./folds.js";
import { joinBlocks } from "./layout.js";
import type { Style } from "./style.js";
import { renderSkipped, renderSummary } from "./summary.js";

export interface TextOptions {
  /** Sentences that stand before the totals, such as what was fixed. */
  readonly notes: readonly string[];
  readonly style: Style;
  /** Shows every finding in full. */
  readonly verbose?: boolean;
}

/** The folded tables come first, so that the particular findings are the ones left on the screen. */
export function formatText(report: Report, places: Places, options: TextOptions): string {
  const { style, verbose, notes } = options;
  const { blocks, rest } = verbose ? { blocks: [], rest: report.findings } : foldFindings(report, places, style);
  return joinBlocks([
    ...blocks,
    ...rest.map((finding) => renderFinding(finding, places, style)),
    renderSkipped(report, places, style),
    renderSummary(report, notes, style),
  ]);
}
