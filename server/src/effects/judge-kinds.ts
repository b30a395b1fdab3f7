// Weighs the evidence for each kind of effect.
import type { EffectKind, Evidence } from "./evidence.js";
import { conclude, isFirm, isFromWords, isStrong, isTelling } from "./judge-support.js";
import type { Effect } from "./verdict.js";

const GRAVEST_FIRST: readonly EffectKind[] = ["spend", "delete", "execute", "send", "start", "update", "create"];

/** What a handler does on the way to another write: an append that rewrites its file, an update that inserts a row. */
const SIDE_STEPS: readonly EffectKind[] = ["create", "update", "start"];

function isWrite(item: Evidence): boolean {
  return item.effect !== undefined && item.effect !== "read";
}

/** Whether two of the name, description, parameters, tags and handler agree. */
function isCorroborated(evidence: readonly Evidence[]): boolean {
  return new Set(evidence.filter(isTelling).map((item) => item.source)).size > 1;
}

function isSideStep(kind: EffectKind, all: readonly Evidence[]): boolean {
  const stated = all.filter((item) => isFromWords(item) && isWrite(item));
  return SIDE_STEPS.includes(kind) && stated.some(isStrong) && !stated.some((item) => item.effect === kind);
}

function isEstablished(kind: EffectKind, all: readonly Evidence[], isHandlerComplete: boolean): boolean {
  const writes = all.filter(isWrite);
  const own = writes.filter((item) => item.effect === kind);
  if (isSideStep(kind, all)) return false;
  // "Creates a buffer" may only return one, as a handler shows that stays in and writes nothing.
  const staysIn = isHandlerComplete && all.every((item) => isFromWords(item) || item.reach === "closed");
  if (staysIn && SIDE_STEPS.includes(kind) && writes.every(isFromWords)) return false;
  if (own.some(isStrong) || isCorroborated(own)) return true;
  if (!own.some(isTelling)) return false;

  // What is left is one fair sign. It yields to a better account of the tool, or to a handler that shows no write.
  if (writes.some(isStrong)) return false;
  if (all.some((item) => item.effect === "read" && isFromWords(item) && isTelling(item))) return false;
  if (isCorroborated(writes)) return own.some(isFromWords);
  return !(isHandlerComplete && writes.every(isFromWords));
}

/** A field update is often carried out by writing the whole record back, so the words decide where they can. */
function overwrites(evidence: readonly Evidence[]): boolean {
  const stated = evidence.filter((item) => isFromWords(item) && isStrong(item));
  const deciding = [stated, evidence.filter(isTelling), evidence].find((items) => items.length > 0) ?? [];
  return deciding.some((item) => item.overwrites);
}

function judgeWrite(kind: EffectKind, all: readonly Evidence[], isHandlerComplete: boolean): Effect[] {
  const evidence = all.filter((item) => item.effect === kind);
  if (evidence.length === 0 || (isSideStep(kind, all) && !evidence.some(isStrong))) return [];
  const conclusion = conclude(isEstablished(kind, all, isHandlerComplete), evidence);
  return [{ kind, overwrites: overwrites(evidence), ...conclusion }];
}

function judgeRead(all: readonly Evidence[], isHandlerComplete: boolean): Effect[] {
  const evidence = all.filter((item) => item.effect === "read");
  if (evidence.length === 0) return [];
  // That a handler reads says nothing of the calls that could not be followed.
  const isShown = isHandlerComplete || evidence.some((item) => isFromWords(item) && isTelling(item));
  return [{ kind: "read", overwrites: false, ...conclude(isShown && !all.some(isWrite), evidence) }];
}

export function judgeKinds(all: readonly Evidence[], isHandlerComplete: boolean): Effect[] {
  const writes = GRAVEST_FIRST.flatMap((kind) => judgeWrite(kind, all, isHandlerComplete));
  return writes.some(isFirm) ? writes : [...writes, ...judgeRead(all, isHandlerComplete)];
}
