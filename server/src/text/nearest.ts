import { closest } from "fastest-levenshtein";

/** The valid spelling that is fewest edits away, whatever its case. */
export function nearest(written: string, valid: readonly string[]): string {
  return closest(written.slice(0, 100).toLowerCase(), valid);
}
