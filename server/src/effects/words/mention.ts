import type { Span } from "../../text/location.js";
import type { EffectKind, Strength } from "../evidence.js";
import type { Verb } from "./lexicon.js";
import type { Complement } from "./objects.js";
import type { Sense, Signal } from "./vocabulary/senses.js";

/** A stretch of text that means something for the tool. */
export interface Mention extends Span {
  readonly sense: Sense;
  /** How sure the grammar is of this reading. No signal of the sense counts for more. */
  readonly certainty: Strength;
}

/** A verb with its object. */
export interface Action extends Mention {
  readonly verb: Verb;
  readonly complement: Complement;
  /** The object chose the sense, as against the verb alone. */
  readonly isSpecific: boolean;
}

const RANK: Readonly<Record<Strength, number>> = { weak: 0, fair: 1, strong: 2 };

export function weaker(a: Strength, b: Strength): Strength {
  return RANK[a] <= RANK[b] ? a : b;
}

export function capped<T extends Mention>(mention: T, limit: Strength): T {
  return { ...mention, certainty: weaker(mention.certainty, limit) };
}

export function has(mention: Pick<Mention, "sense">, effect: EffectKind): boolean {
  return mention.sense.some((signal) => signal.effect === effect);
}

export function writes(mention: Pick<Mention, "sense">): boolean {
  return mention.sense.some(({ effect }) => effect !== undefined && effect !== "read");
}

/** The strength of the mention's main signal. */
export function strengthOf(mention: Mention): Strength {
  return weaker(mention.sense[0]?.strength ?? "weak", mention.certainty);
}

export function isSure(mention: Mention): boolean {
  return strengthOf(mention) === "strong";
}

export function surelyReads(mention: Mention): boolean {
  return has(mention, "read") && isSure(mention);
}

export function signalsOf({ sense, certainty }: Pick<Mention, "sense" | "certainty">): Signal[] {
  return sense.map((signal) => ({ ...signal, strength: weaker(signal.strength, certainty) }));
}
