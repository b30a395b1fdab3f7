import { distance } from "fastest-levenshtein";

const MAX_LENGTH_COMPARED = 100;

/** The valid spelling that is closest, whatever the case. One that was merely cut short wins. */
export function nearest(written: string, valid: readonly string[]): string {
  const target = written.slice(0, MAX_LENGTH_COMPARED).toLowerCase();
  const gapTo = (candidate: string): number => (candidate.startsWith(target) ? 0 : distance(target, candidate));
  const gaps = valid.map((candidate) => gapTo(candidate.toLowerCase()));
  return valid[gaps.indexOf(Math.min(...gaps))] ?? written;
}
