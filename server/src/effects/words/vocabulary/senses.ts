// What a word or phrase can mean for a tool. The other vocabularies map words to these.
import type { EffectKind, Evidence } from "../../evidence.js";

export type Signal = Pick<Evidence, "strength" | "effect" | "overwrites" | "repeats" | "reach">;

export type Sense = readonly Signal[];

/** It may land on something that is already there. */
const MAY_CLOBBER: Signal = { effect: "update", strength: "weak", overwrites: true };

/** A verb that says nothing until its object is known. */
export const NOTHING: Sense = [];

export const READS: Sense = [{ effect: "read", strength: "strong" }];
export const COMPUTES: Sense = [{ effect: "read", strength: "fair" }];
export const MAY_READ: Sense = [{ effect: "read", strength: "weak" }];

export const CREATES: Sense = [{ effect: "create", strength: "strong", repeats: true }];
/** Adds something that can exist only once, so a repeat may well fail or do nothing. */
export const ESTABLISHES: Sense = [{ effect: "create", strength: "strong" }];
export const ENSURES: Sense = [{ effect: "create", strength: "strong", repeats: false }];
export const MAY_CREATE: Sense = [{ effect: "create", strength: "fair" }];
/** Makes something that may be stored or only returned. */
export const PRODUCES: Sense = [{ effect: "create", strength: "weak" }];
export const SAVES: Sense = [...ESTABLISHES, MAY_CLOBBER];
export const MAY_SAVE: Sense = [...MAY_CREATE, MAY_CLOBBER];
export const MAY_EXPORT: Sense = [...PRODUCES, MAY_CLOBBER];

export const SETS: Sense = [{ effect: "update", strength: "strong", repeats: false }];
export const UPSERTS: Sense = [...ENSURES, ...SETS];
export const OVERWRITES: Sense = [{ effect: "update", strength: "strong", overwrites: true, repeats: false }];
/** An update of which the word does not tell whether a repeat does more. */
export const CHANGES: Sense = [{ effect: "update", strength: "strong" }];
export const ADVANCES: Sense = [{ effect: "update", strength: "strong", repeats: true }];
export const MAY_CHANGE: Sense = [{ effect: "update", strength: "fair" }];
export const TOUCHES: Sense = [{ effect: "update", strength: "weak" }];
/** Stands for several actions, which the rest of the tool's words may list. */
export const MANAGES: Sense = [{ effect: "update", strength: "fair" }];

export const DELETES: Sense = [{ effect: "delete", strength: "strong", repeats: false }];
/** Removes whatever comes next, not a named target. */
export const CONSUMES: Sense = [{ effect: "delete", strength: "strong", repeats: true }];
export const MAY_DELETE: Sense = [{ effect: "delete", strength: "fair" }];

export const COSTS: Sense = [{ effect: "spend", strength: "strong" }];
export const PAYS: Sense = [{ effect: "spend", strength: "strong", reach: "open" }];
export const MAY_PAY: Sense = [{ effect: "spend", strength: "fair" }];
export const MAY_COST: Sense = [{ effect: "spend", strength: "weak" }];

export const SENDS: Sense = [{ effect: "send", strength: "strong", reach: "open" }];
export const MAY_SEND: Sense = [{ effect: "send", strength: "fair" }];
export const POSTS: Sense = [...CREATES, ...SENDS];
export const SUBMITS: Sense = [...CREATES, { effect: "send", strength: "weak" }];

export const STARTS: Sense = [{ effect: "start", strength: "strong" }];
export const MAY_START: Sense = [{ effect: "start", strength: "fair" }];
export const STIRS: Sense = [{ effect: "start", strength: "weak" }];
export const PROVISIONS: Sense = [...CREATES, ...STARTS];

export const EXECUTES: Sense = [{ effect: "execute", strength: "strong" }];
export const MAY_EXECUTE: Sense = [{ effect: "execute", strength: "fair" }];
export const PASSES_ON: Sense = [{ effect: "execute", strength: "weak" }];

export const REPEATS: Sense = [{ strength: "strong", repeats: true }];
export const REPEATS_SAFELY: Sense = [{ strength: "strong", repeats: false }];

export const MAY_REACH_OUT: Sense = [{ strength: "fair", reach: "open" }];
export const STAYS_IN: Sense = [{ strength: "strong", reach: "closed" }];
export const MAY_STAY_IN: Sense = [{ strength: "fair", reach: "closed" }];

/** What a word or call means that a project names in its `effects` setting. */
export const TAUGHT: Readonly<Record<EffectKind, Sense>> = {
  read: READS,
  create: CREATES,
  update: CHANGES,
  delete: DELETES,
  spend: COSTS,
  send: SENDS,
  start: STARTS,
  execute: EXECUTES,
};
