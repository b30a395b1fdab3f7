// Senses that only code has, and ways to adjust any sense.
import type { Reach, Strength } from "../evidence.js";
import { weaker } from "../words/mention.js";
import type { Sense, Signal } from "../words/vocabulary/senses.js";

/** A write that names neither what it makes nor what it changes. */
export const MAY_WRITE: Sense = [{ effect: "create", strength: "weak" }];

/** The caller's own SQL or the like. It gives way to a read-only guard anywhere in the handler. */
export const RUNS_STATEMENT: Sense = [{ effect: "execute", strength: "strong", repeats: true }];

export function atMost(limit: Strength, sense: Sense): Sense {
  return sense.map((signal) => ({ ...signal, strength: weaker(signal.strength, limit) }));
}

export function reaching(reach: Reach | undefined, sense: Sense): Sense {
  return reach && sense.length > 0 ? sense.map((signal) => ({ reach, ...signal })) : sense;
}

export function isWrite({ effect }: Signal): boolean {
  return effect !== undefined && effect !== "read";
}

/** The sense of a call that may take any of several forms. One form that is not understood spoils only a read. */
export function anyOfSenses(senses: readonly (Sense | undefined)[]): Sense | undefined {
  const signals = senses.flatMap((sense) => sense ?? []);
  const isUnderstood = senses.length > 0 && !senses.includes(undefined);
  return isUnderstood || signals.some(isWrite) ? signals : undefined;
}

/** A signal with the few words that show why it was given, such as a request's method and path. */
export interface Explained extends Signal {
  readonly gist?: string;
}

export function explained(gist: string, sense: Sense): Explained[] {
  return sense.map((signal) => ({ ...signal, gist }));
}
