// The end of a text report: what was skipped, the totals, and what to do next.
import type { Finding, Report } from "../../../rules/finding.js";
import { count } from "../../../text/prose.js";
import type { Places } from "../places.js";
import { printableLine } from "../printable.js";
import { describeTotals, nameOf, SEVERITIES } from "../words.js";
import { highlightCode, wrap } from "./layout.js";
import { paintFor, type Style } from "./style.js";

const MAX_NAMES = 30;

export function renderSkipped({ skipped }: Report, places: Places, { colors, width }: Style): string[] {
  return skipped.flatMap(({ file, reason }) =>
    wrap(printableLine(`${places.path(file)}: ${reason}`), width, `${colors.yellow("not analysed")} `),
  );
}

export function renderSummary(report: Report, notes: readonly string[], style: Style): string[] {
  const { colors, width } = style;
  const sentence = (text: string, prefix: string): string[] =>
    wrap(highlightCode(printableLine(text), colors.bold), width, prefix);
  return [
    ...notes.flatMap((note) => sentence(note, `${colors.dim("•")} `)),
    ...renderTotals(report, style),
    ...nextSteps(report).flatMap((step) => sentence(step, `  ${colors.dim("→")} `)),
  ];
}

export function renderTotals(report: Report, { colors, width }: Style): string[] {
  const { tools, findings, skipped } = report;
  const gravest = SEVERITIES.find((severity) => findings.some((finding) => finding.severity === severity));
  let sign = tools.length > 0 && skipped.length === 0 ? colors.green("✔") : colors.yellow("!");
  if (gravest && gravest !== "info") sign = paintFor(gravest, colors)("✖");
  return wrap(describeTotals(report), width, `${sign} `).map(colors.bold);
}

function nextSteps({ tools, findings }: Report): string[] {
  if (tools.length === 0 && findings.length === 0) {
    return [
      "Tests, examples, build output and ignored files are passed over: name such a path to check it.",
      "For tools that are made at run time, check the running server: `truehint audit -- COMMAND`.",
    ];
  }
  const gravest = SEVERITIES.flatMap((severity) => findings.find((finding) => finding.severity === severity) ?? [])[0];
  return [
    ...fixSteps(findings),
    ...decisionSteps(findings),
    ...(gravest ? [`To learn more, run \`truehint explain ${gravest.rule}\`.`] : []),
  ];
}

function fixSteps(findings: readonly Finding[]): string[] {
  const safe = findings.filter(({ fix }) => fix?.safety === "safe").length;
  const unsafe = findings.filter(({ fix }) => fix?.safety === "unsafe").length;
  const steps: string[] = [];
  if (safe > 0) steps.push(`\`--fix\` mends ${count(safe, "finding")} safely.`);
  if (unsafe > 0) {
    const amount = safe > 0 ? `${unsafe} more` : count(unsafe, "finding");
    steps.push(
      `\`--fix --unsafe-fixes\` mends ${amount}. That can relax a client or overrule a stated hint, ` +
        "so look first with `--diff --unsafe-fixes`.",
    );
  }
  return steps;
}

function decisionSteps(findings: readonly Finding[]): string[] {
  const undecided = findings.filter(({ fix, choices, severity }) => !fix && choices?.length && severity !== "info");
  const names = [...new Set(undecided.flatMap(({ tool }) => tool ?? []))].map(nameOf);
  if (names.length === 0) return [];
  const shown = names.slice(0, MAX_NAMES).join(", ");
  const others = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "";
  const verb = names.length === 1 ? "needs" : "need";
  return [
    `${count(names.length, "tool")} ${verb} your decision, as the evidence does not settle it: ${shown}${others}.`,
  ];
}
