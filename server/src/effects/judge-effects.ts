// Weighs the evidence for each kind of effect.
import type { EffectKind, Evidence, HandlerReading, Strength } from "./evidence.js";
import type { Effect } from "./verdict.js";

const GRAVEST_FIRST: readonly EffectKind[] = ["spend", "delete", "execute", "send", "start", "update", "create"];
const STRONGEST_FIRST: readonly Strength[] = ["strong", "fair", "weak"];

export function mostTellingFirst(evidence: readonly Evidence[]): Evidence[] {
  return evidence.toSorted((a, b) => STRONGEST_FIRST.indexOf(a.strength) - STRONGEST_FIRST.indexOf(b.strength));
}

export const isStrong = (item: Evidence): boolean => item.strength === "strong";
export const isTelling = (item: Evidence): boolean => item.strength !== "weak";
const isWrite = (item: Evidence): boolean => item.effect !== undefined && item.effect !== "read";
const isWords = (item: Evidence): boolean => item.source !== "handler";

function countSources(evidence: readonly Evidence[]): number {
  return new Set(evidence.filter(isTelling).map((item) => item.source)).size;
}

function isFirmWrite(kind: EffectKind, all: readonly Evidence[], handler: HandlerReading | undefined): boolean {
  const own = all.filter((item) => item.effect === kind);
  if (own.some(isStrong) || countSources(own) > 1) return true;
  if (!own.some(isTelling)) return false;
  // A fair sign that stands alone yields to a better account of the tool.
  const writes = all.filter(isWrite);
  if (writes.some(isStrong)) return false;
  if (countSources(writes) > 1) return own.some(isWords);
  const saysItReads = all.some((item) => item.effect === "read" && isWords(item) && isTelling(item));
  const isClean = handler?.isComplete === true && writes.every(isWords);
  return !saysItReads && !isClean;
}

function judgeWrite(kind: EffectKind, all: readonly Evidence[], handler: HandlerReading | undefined): Effect[] {
  const evidence = mostTellingFirst(all.filter((item) => item.effect === kind));
  if (evidence.length === 0) return [];
  const isFirm = isFirmWrite(kind, all, handler);
  const overwrites = evidence.some((item) => item.overwrites && (!isFirm || isTelling(item)));
  return [{ kind, confidence: isFirm ? "firm" : "tentative", overwrites, evidence }];
}

function judgeRead(all: readonly Evidence[], isUndisputed: boolean, handler: HandlerReading | undefined): Effect[] {
  const evidence = mostTellingFirst(all.filter((item) => item.effect === "read"));
  if (evidence.length === 0) return [];
  // That a handler reads says nothing of the calls that could not be followed.
  const isShown = handler?.isComplete === true || evidence.some((item) => isWords(item) && isTelling(item));
  return [{ kind: "read", confidence: isShown && isUndisputed ? "firm" : "tentative", overwrites: false, evidence }];
}

export function judgeEffects(all: readonly Evidence[], handler: HandlerReading | undefined): Effect[] {
  const writes = GRAVEST_FIRST.flatMap((kind) => judgeWrite(kind, all, handler));
  if (writes.some((effect) => effect.confidence === "firm")) return writes;
  return [...writes, ...judgeRead(all, writes.length === 0, handler)];
}
