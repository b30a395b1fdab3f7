// The questions that every part of a verdict asks of evidence.
import type { Evidence, Strength } from "./evidence.js";
import type { Conclusion } from "./verdict.js";

const STRONGEST_FIRST: readonly Strength[] = ["strong", "fair", "weak"];

export function isStrong(item: Evidence): boolean {
  return item.strength === "strong";
}

/** Fair or strong: more than a reason for caution. */
export function isTelling(item: Evidence): boolean {
  return item.strength !== "weak";
}

export function isFromWords(item: Evidence): boolean {
  return item.source !== "handler";
}

export function isFirm(conclusion: Conclusion): boolean {
  return conclusion.confidence === "firm";
}

export function conclude(isEstablished: boolean, evidence: readonly Evidence[]): Conclusion {
  const rank = (item: Evidence): number => STRONGEST_FIRST.indexOf(item.strength);
  return { confidence: isEstablished ? "firm" : "tentative", evidence: evidence.toSorted((a, b) => rank(a) - rank(b)) };
}
