// What the rules about hints have in common.
import type { Conclusion, Effect, Verdict } from "../effects/verdict.js";
import { leadingEffect, quotesOf } from "../explain/reasons.js";
import { changesFor, hintsIn } from "../fixes/changes.js";
import { code } from "../text/prose.js";
import { HINT_NAMES, spell, type HintName, type HintValues } from "../tools/hints.js";
import type { Tool } from "../tools/tool.js";
import type { Problem, ToolContext } from "./rule.js";

/** The subject of a message. */
export function nameOf(tool: Tool): string {
  return tool.name ? code(tool.name) : "This tool";
}

/** A hint as this tool's SDK spells it. */
export function keyOf(tool: Tool, hint: HintName): string {
  return code(spell(hint, tool.spelling));
}

export function isWrite(effect: Effect): boolean {
  return effect.kind !== "read";
}

export function isBare(tool: Tool): boolean {
  return tool.faults.length === 0 && HINT_NAMES.every((hint) => tool.hints[hint] === undefined);
}

/** Weak signs alone withhold `readOnlyHint: true`, but are no reason to question what an author has stated. */
export function isWorthRaising({ confidence, evidence }: Conclusion): boolean {
  return confidence === "firm" || evidence.some(({ strength }) => strength !== "weak");
}

/** The gravest effect that passes the test and speaks against a stated hint. */
export function contraryEffect(verdict: Verdict, test: (effect: Effect) => boolean): Effect | undefined {
  return leadingEffect(verdict, (effect) => test(effect) && isWorthRaising(effect));
}

/** The read that justifies `readOnlyHint: true`, if there is one. */
export function clearRead({ verdict, suggested }: ToolContext): Effect | undefined {
  if (suggested.readOnlyHint !== true) return undefined;
  return verdict.effects.find(({ kind, confidence }) => kind === "read" && confidence === "firm");
}

/** The tool makes a claim that counts only for writes, and no other rule has reported it. */
export function claimsAsWriter(context: ToolContext, hint: HintName, value: boolean): boolean {
  const { stated, isReported } = context;
  return stated("readOnlyHint") !== true && stated(hint) === value && !isReported(hint);
}

/** A problem with stated hints. It sits on the first of them that is wrong, and its fix writes the wanted values. */
export function falseClaim(tool: Tool, wanted: HintValues, grounds: Conclusion, message: string): Problem {
  const change = { hints: changesFor(tool, wanted) };
  const hints = hintsIn(change.hints);
  const wrong = hints.map((hint) => tool.hints[hint]).find((stated) => stated !== undefined);
  return {
    message,
    location: wrong?.location ?? tool.location,
    hints,
    evidence: quotesOf(grounds),
    isDoubtful: grounds.confidence !== "firm",
    change,
  };
}
