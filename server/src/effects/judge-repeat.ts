// Decides whether a second, equal call does more.
import type { EffectKind, Evidence } from "./evidence.js";
import { conclude, isFirm, isTelling } from "./judge-support.js";
import type { Effect, Verdict } from "./verdict.js";

const UNREPEATABLE: readonly EffectKind[] = ["spend", "send", "start", "execute"];

function isGuard(item: Evidence): boolean {
  return item.repeats === false;
}

export function judgeRepeat(effects: readonly Effect[], all: readonly Evidence[]): Verdict["repeat"] {
  const firm = effects.filter(isFirm);
  const evidence = firm.flatMap((effect) => effect.evidence);
  if (firm.length === 0) return undefined;
  if (firm.every(({ kind }) => kind === "read")) return { doesMore: false, ...conclude(true, evidence) };

  // Statements about the whole tool, such as "idempotent" or an idempotency key.
  const stated = all.filter((item) => item.effect === undefined && item.repeats !== undefined);
  const unrepeatable = firm.filter(({ kind }) => UNREPEATABLE.includes(kind)).flatMap((effect) => effect.evidence);
  if (unrepeatable.length > 0) return { doesMore: true, ...conclude(!stated.some(isGuard), unrepeatable) };

  const creations = evidence.filter((item) => item.effect === "create");
  const guards = [...stated, ...creations].filter(isGuard);
  const repeating = [...stated, ...evidence].filter((item) => item.repeats && isTelling(item));
  if (repeating.length > 0) return { doesMore: true, ...conclude(guards.length === 0, repeating) };
  if (guards.length > 0) return { doesMore: false, ...conclude(true, guards) };
  if (creations.length > 0) return { doesMore: true, ...conclude(false, creations) };
  const isSettled = firm.every((effect) => effect.evidence.some(isGuard));
  return isSettled ? { doesMore: false, ...conclude(true, evidence.filter(isGuard)) } : undefined;
}
