import type { Fix } from "../rules/finding.js";
import type { TextEdit } from "../text/location.js";
import { listed, quoted } from "../text/prose.js";
import { HINT_DEFAULTS, spell, type HintName } from "../tools/hints.js";
import type { HintChange, Tool } from "../tools/tool.js";
import { filterHints, hintEntries, hintsIn } from "./changes.js";

export function isCautious(hint: HintName, value: boolean): boolean {
  return value === HINT_DEFAULTS[hint];
}

function isSafe(tool: Tool, hint: HintName, value: boolean): boolean {
  return tool.hints[hint] === undefined && isCautious(hint, value);
}

/** The edits are worked out on first use, unless they are given: most fixes are never applied. */
export function changeFix(
  tool: Tool,
  change: HintChange,
  given: { label?: string; edits?: readonly TextEdit[] } = {},
): Fix {
  let { edits } = given;
  const written = describeChange(tool, change);
  return {
    title: given.label ? `${given.label}: set ${written}` : `Set ${written}`,
    safety: hintEntries(change.hints).every(([hint, value]) => isSafe(tool, hint, value)) ? "safe" : "unsafe",
    hints: change.hints,
    change,
    get edits() {
      if (!edits) {
        const answer = tool.edit(change);
        edits = "edits" in answer ? answer.edits : [];
      }
      return edits;
    },
  };
}

/** Nothing where a read-only claim is overruled: the rest alone would leave a tool both read-only and destructive. */
export function safePartOf(tool: Tool, { hints }: HintChange): Fix | undefined {
  if (tool.hints.readOnlyHint?.value === true && hints.readOnlyHint === false) return undefined;
  const safe = filterHints(hints, (hint, value) => isSafe(tool, hint, value));
  return hintsIn(safe).length > 0 ? changeFix(tool, { hints: safe }) : undefined;
}

function describeChange(tool: Tool, { hints, title }: HintChange): string {
  const settings = hintEntries(hints).map(([hint, value]) => `${spell(hint, tool.spelling)}: ${value}`);
  return listed(title === undefined ? settings : [`title: ${quoted(title)}`, ...settings]);
}
