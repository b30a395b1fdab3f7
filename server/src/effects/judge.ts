import type { HintValues } from "../tools/hints.js";
import type { Tool } from "../tools/tool.js";
import type { EffectKind, Teaching } from "./evidence.js";
import type { Effect, Verdict } from "./verdict.js";
import { readWords } from "./words/index.js";

const GRAVEST_FIRST: readonly EffectKind[] = ["spend", "delete", "execute", "send", "start", "update", "create"];
const UNREPEATABLE: readonly EffectKind[] = ["spend", "execute", "send", "start", "create"];

/** What a tool does, from its words and its code together. */
export function judge(tool: Tool, teaching: Teaching): Verdict {
  const handler = tool.readHandler(teaching);
  const all = [...readWords(tool, teaching), ...(handler?.evidence ?? [])];
  const effectsAmong = (kinds: readonly EffectKind[]): Effect[] =>
    kinds.flatMap((kind) => {
      const evidence = all.filter((item) => item.effect === kind);
      const confidence = evidence.some((item) => item.strength === "strong") ? "firm" : "tentative";
      return evidence.length ? [{ kind, confidence, evidence, overwrites: evidence.some((e) => e.overwrites) }] : [];
    });
  const writes = effectsAmong(GRAVEST_FIRST);
  const effects = writes.length > 0 ? writes : effectsAmong(["read"]);
  const firm = effects.filter((effect) => effect.confidence === "firm");
  const repeating = firm.find((effect) => UNREPEATABLE.includes(effect.kind));
  const suggested: HintValues =
    firm.length === 0
      ? {}
      : {
          readOnlyHint: writes.length === 0,
          destructiveHint: writes.some((effect) => effect.kind !== "create"),
          idempotentHint: !repeating,
        };
  const repeat = repeating && { confidence: repeating.confidence, evidence: repeating.evidence, doesMore: true };
  return { effects, repeat, suggested, asksUser: handler?.asksUser ?? false };
}
