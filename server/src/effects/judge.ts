import type { HintValues } from "../tools/hints.js";
import type { Tool } from "../tools/tool.js";
import type { EffectKind, Evidence, HandlerReading, Teaching } from "./evidence.js";
import { isStrong, isTelling, judgeEffects, mostTellingFirst } from "./judge-effects.js";
import type { Effect, Verdict } from "./verdict.js";
import { readWords } from "./words/index.js";

const UNREPEATABLE: readonly EffectKind[] = ["spend", "send", "start", "execute"];

const isFirm = (effect: Effect): boolean => effect.confidence === "firm";

function judgeRepeat(effects: readonly Effect[], all: readonly Evidence[]): Verdict["repeat"] {
  const firm = effects.filter(isFirm);
  const stated = all.filter((item) => item.effect === undefined && item.repeats !== undefined);
  const [first] = firm;
  if (!first) return undefined;
  if (first.kind === "read") return { doesMore: false, confidence: "firm", evidence: first.evidence };

  const evidence = firm.flatMap((effect) => effect.evidence).filter(isTelling);
  const guards = [...stated, ...evidence.filter((item) => item.effect === "create")].filter(
    (item) => item.repeats === false,
  );
  const unrepeatable = firm.filter(({ kind }) => UNREPEATABLE.includes(kind)).flatMap((effect) => effect.evidence);
  const repeating = mostTellingFirst([...unrepeatable, ...[...stated, ...evidence].filter((item) => item.repeats)]);
  if (repeating.length > 0) {
    const isDisputed = unrepeatable.length > 0 ? stated.some((item) => item.repeats === false) : guards.length > 0;
    return { doesMore: true, confidence: isDisputed ? "tentative" : "firm", evidence: repeating };
  }
  if (guards.length > 0) return { doesMore: false, confidence: "firm", evidence: guards };
  const creation = firm.find(({ kind }) => kind === "create");
  if (creation) return { doesMore: true, confidence: "tentative", evidence: creation.evidence };
  const settled = firm.every((effect) => effect.evidence.some((item) => item.repeats === false));
  return settled ? { doesMore: false, confidence: "firm", evidence } : undefined;
}

function judgeReach(
  effects: readonly Effect[],
  all: readonly Evidence[],
  handler: HandlerReading | undefined,
): Verdict["reach"] {
  // A send reaches other people only if there is a send.
  const holds = (item: Evidence): boolean =>
    item.source === "handler" ||
    !item.effect ||
    effects.some((effect) => effect.kind === item.effect && isFirm(effect));
  const [open, service, closed] = (["open", "service", "closed"] as const).map((world) =>
    mostTellingFirst(all.filter((item) => item.reach === world && holds(item))),
  ) as [Evidence[], Evidence[], Evidence[]];
  const staysIn = handler?.isComplete === true && ![...open, ...service].some((item) => item.source === "handler");
  if (open.length > 0) {
    const isUndisputed = open.some(isTelling) && closed.length === 0 && !staysIn;
    return { world: "open", confidence: open.some(isStrong) || isUndisputed ? "firm" : "tentative", evidence: open };
  }
  if (service.length > 0)
    return { world: "service", confidence: service.some(isTelling) ? "firm" : "tentative", evidence: service };
  if (closed.length === 0) return undefined;
  return {
    world: "closed",
    confidence: staysIn || closed.some((item) => isStrong(item) && item.source !== "handler") ? "firm" : "tentative",
    evidence: closed,
  };
}

function suggest({ effects, repeat, reach }: Pick<Verdict, "effects" | "repeat" | "reach">): HintValues {
  const hints: HintValues = {};
  const firm = effects.filter(isFirm);
  if (firm.length > 0) {
    hints.readOnlyHint = firm.every(({ kind }) => kind === "read");
    const harmful = effects.filter(({ kind }) => kind !== "read" && kind !== "create");
    if (harmful.length === 0 || harmful.some(isFirm)) hints.destructiveHint = harmful.length > 0;
    if (repeat) hints.idempotentHint = !repeat.doesMore;
  }
  if (reach?.confidence === "firm" && reach.world !== "service") hints.openWorldHint = reach.world === "open";
  return hints;
}

/** What a tool does, from its words and its code together. */
export function judge(tool: Tool, teaching: Teaching): Verdict {
  const handler = tool.readHandler(teaching);
  const all = [...readWords(tool, teaching), ...(handler?.evidence ?? [])];
  const effects = judgeEffects(all, handler);
  const conclusions = { effects, repeat: judgeRepeat(effects, all), reach: judgeReach(effects, all, handler) };
  return { ...conclusions, suggested: suggest(conclusions), asksUser: handler?.asksUser ?? false };
}
