import { distance } from "fastest-levenshtein";
import { HINT_NAMES, type HintName } from "./hints.js";

const MAX_TYPOS = 2;

function letters(key: string): string {
  return key.toLowerCase().replace(/[^a-z]/g, "");
}

/** The hint that a key was meant to be, or nothing for a project's own extra key. */
export function intendedHint(key: string): HintName | undefined {
  const written = letters(key).replace(/^is/, "");
  return HINT_NAMES.find((hint) => {
    const right = letters(hint);
    return written === right.replace(/hint$/, "") || distance(written, right) <= MAX_TYPOS;
  });
}
