import { HINT_NAMES, type HintName, type HintValues } from "../tools/hints.js";
import type { Tool } from "../tools/tool.js";

/** The hints that say what a call does, as against where it reaches. */
export const EFFECT_HINTS: readonly HintName[] = ["readOnlyHint", "destructiveHint", "idempotentHint"];

/** In the specification's order. */
export function hintEntries(hints: HintValues): [HintName, boolean][] {
  return HINT_NAMES.flatMap((hint): [HintName, boolean][] => {
    const value = hints[hint];
    return value === undefined ? [] : [[hint, value]];
  });
}

export function hintsIn(hints: HintValues): HintName[] {
  return hintEntries(hints).map(([hint]) => hint);
}

export function filterHints(hints: HintValues, keep: (hint: HintName, value: boolean) => boolean): HintValues {
  return Object.fromEntries(hintEntries(hints).filter(([hint, value]) => keep(hint, value)));
}

/** The wanted values that the tool does not state yet. A hint that is worked out at run time is never replaced. */
export function changesFor(tool: Tool, wanted: HintValues, among: readonly HintName[] = HINT_NAMES): HintValues {
  return filterHints(wanted, (hint, value) => {
    const stated = tool.hints[hint]?.value;
    return among.includes(hint) && stated !== value && stated !== "unknown";
  });
}
