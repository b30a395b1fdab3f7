// One finding in full: its message, a frame with the evidence, and its fix.
import type { Finding } from "../../../rules/finding.js";
import { contains } from "../../../text/location.js";
import type { Places } from "../places.js";
import { printable, printableLine } from "../printable.js";
import { renderFrame, type Mark } from "./frame.js";
import { highlightCode, wrap } from "./layout.js";
import { paintFor, type Style } from "./style.js";

const MAX_EVIDENCE = 6;

export function renderFinding(finding: Finding, places: Places, style: Style): string[] {
  const { colors, width } = style;
  return [
    `${renderLabel(finding, style)} ${colors.cyan(printable(places.link(finding.location)))}`,
    ...wrap(highlightCode(printableLine(finding.message), colors.bold), width, "  "),
    ...renderFrame(marksOf(finding, style), places, style),
    ...renderRemedy(finding, style),
  ];
}

export function renderLabel({ severity, rule }: Finding, { colors }: Style): string {
  return colors.bold(paintFor(severity, colors)(`${severity}[${rule}]`));
}

function marksOf({ location, severity, evidence }: Finding, { colors }: Style): Mark[] {
  const marks: Mark[] = [{ location, underline: "^", label: "", paint: paintFor(severity, colors) }];
  for (const quote of evidence.slice(0, MAX_EVIDENCE)) {
    const isMarked = marks.some(
      (mark) => mark.location.file === quote.location.file && contains(mark.location, quote.location),
    );
    if (!isMarked) marks.push({ location: quote.location, underline: "─", label: "evidence", paint: colors.magenta });
  }
  return marks;
}

function renderRemedy({ fix, choices }: Finding, { colors, width }: Style): string[] {
  if (fix) {
    const label = fix.safety === "safe" ? "fix:" : "unsafe fix:";
    return wrap(printableLine(fix.title), width, `  ${colors.green(label)} `);
  }
  return (choices ?? []).flatMap((choice, index) => {
    const prefix = index === 0 ? `  ${colors.green("choose:")} ` : " ".repeat("  choose: ".length);
    return wrap(printableLine(choice.title), width, prefix);
  });
}
