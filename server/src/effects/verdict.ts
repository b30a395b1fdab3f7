import type { HintValues } from "../tools/hints.js";
import type { EffectKind, Evidence, Reach } from "./evidence.js";

/** A conclusion with its reasons, the most telling first. */
export interface Conclusion {
  /** `firm` is enough for a warning or an error; `tentative` for an info at most. */
  readonly confidence: "firm" | "tentative";
  readonly evidence: readonly Evidence[];
}

export interface Effect extends Conclusion {
  readonly kind: EffectKind;
  readonly overwrites: boolean;
}

/** What a tool does, from all the evidence. It never depends on the hints that the tool declares. */
export interface Verdict {
  /** The gravest first. A firm `read` stands alone. */
  readonly effects: readonly Effect[];
  readonly repeat?: Conclusion & { readonly doesMore: boolean };
  readonly reach?: Conclusion & { readonly world: Reach };
  /** The hints that the evidence settles, before any profile. */
  readonly suggested: HintValues;
  readonly asksUser: boolean;
}
