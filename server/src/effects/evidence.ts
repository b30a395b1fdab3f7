import type { Location } from "../text/location.js";

export const EFFECT_KINDS = ["read", "create", "update", "delete", "spend", "send", "start", "execute"] as const;

export type EffectKind = (typeof EFFECT_KINDS)[number];

/** `strong` is enough to warn on alone, `fair` needs support or silence elsewhere, and `weak` only withholds `readOnlyHint: true`. */
export type Strength = "weak" | "fair" | "strong";

/** `open` is the public web, a caller's URL or other people. `service` is one fixed outside API, for which either hint is accepted. */
export type Reach = "open" | "service" | "closed";

/** A piece of source with the words that stand there. */
export interface Quote {
  readonly text: string;
  readonly location: Location;
}

/** One observation about a tool. It speaks of an effect, a reach, a repeat, or several of them. */
export interface Evidence extends Quote {
  readonly source: "name" | "title" | "description" | "tag" | "parameter" | "handler";
  readonly strength: Strength;
  readonly effect?: EffectKind;
  /** It replaces existing content wholesale, as against changing a field. */
  readonly overwrites?: boolean;
  /** Whether a second, equal call does more. */
  readonly repeats?: boolean;
  readonly reach?: Reach;
  /** For handler evidence, the calls that lead to this one, outermost first. */
  readonly chain?: readonly Quote[];
}

export interface HandlerReading {
  readonly evidence: readonly Evidence[];
  /** Every call was followed or known, so the lack of a write means something. */
  readonly isComplete: boolean;
  /** It asks the user through elicitation. */
  readonly asksUser: boolean;
}

/** A project's own calls and words, from the `effects` setting. */
export interface Teaching {
  readonly calls: Readonly<Record<string, EffectKind>>;
  readonly words: Readonly<Record<string, EffectKind>>;
}
