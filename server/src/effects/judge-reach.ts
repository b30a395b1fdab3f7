// Decides how far a tool reaches.
import type { Evidence, Reach } from "./evidence.js";
import { conclude, isFirm, isFromWords, isStrong, isTelling } from "./judge-support.js";
import type { Effect, Verdict } from "./verdict.js";

export function judgeReach(
  effects: readonly Effect[],
  all: readonly Evidence[],
  isHandlerComplete: boolean,
): Verdict["reach"] {
  // A word that may mean a send reaches other people only if there is a send.
  const holds = (item: Evidence): boolean =>
    !isFromWords(item) || !item.effect || effects.some((effect) => effect.kind === item.effect && isFirm(effect));
  const reaching = (world: Reach): Evidence[] => all.filter((item) => item.reach === world && holds(item));
  const [open, service, closed] = [reaching("open"), reaching("service"), reaching("closed")];
  const handlerStaysIn = isHandlerComplete && [...open, ...service].every(isFromWords);

  if (open.length > 0) {
    const isUndisputed = open.some(isTelling) && !closed.some(isFromWords) && !handlerStaysIn;
    return { world: "open", ...conclude(open.some(isStrong) || isUndisputed, open) };
  }
  if (service.length > 0) return { world: "service", ...conclude(service.some(isTelling), service) };
  if (closed.length === 0) return undefined;
  // A call without a known reach, such as a subprocess, may go anywhere.
  const isShown = handlerStaysIn && all.every((item) => isFromWords(item) || item.reach === "closed");
  const saysSo = closed.some((item) => isFromWords(item) && isStrong(item));
  return { world: "closed", ...conclude(isShown || saysSo, closed) };
}
