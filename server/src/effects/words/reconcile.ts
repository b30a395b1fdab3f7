// A name and a description are read in each other's light, as a person would read them.
import type { DescriptionReading } from "./description.js";
import { capped, has, isSure, strengthOf, surelyReads, writes, type Action, type Mention } from "./mention.js";
import type { NameReading } from "./name.js";
import { RUNNING_VERBS } from "./vocabulary/parts-of-speech.js";
import { MANAGES } from "./vocabulary/senses.js";

export interface Reconciled {
  readonly name: readonly Mention[];
  readonly description: readonly Mention[];
}

function isSameVerb({ verb: a }: Action, { verb: b }: Action): boolean {
  return a.lemma === b.lemma || (RUNNING_VERBS.has(a.lemma) && RUNNING_VERBS.has(b.lemma));
}

/** Of two uses of one verb, the one whose object says more speaks for both: "execute_query: Execute a SELECT query". */
function isRefinedBy(action: Action, other: Action): boolean {
  if (!isSameVerb(action, other) || !other.isSpecific || other.sense === action.sense) return false;
  return !action.isSpecific || (!isSure(action) && strengthOf(other) !== "weak");
}

/** A name that seems to write, over a description that only reads: "refund_policy: Get the refund policy". */
function doubtedName(action: Action, lead: readonly Action[]): Action[] {
  const isContradicted = lead.some((other) => surelyReads(other) && other.verb.lemma !== "return");
  if (action.verb.habit === "core") return [isContradicted && action.start > 0 ? capped(action, "fair") : action];
  if (action.verb.habit === "plain" && isSure(action)) return [capped(action, "fair")];
  // The word was a noun after all, or a verb that need not write.
  return isContradicted || lead.length === 0 ? [] : [capped(action, isSure(action) ? "fair" : "weak")];
}

function nameInContext(action: Action, { lead, answer, deniedVerbs }: DescriptionReading): Action[] {
  if (lead.some((other) => isRefinedBy(action, other))) return [];
  if (!writes(action) || lead.some((other) => isSameVerb(action, other) && writes(other))) return [action];
  if (deniedVerbs.has(action.verb.lemma) && !lead.some(writes)) return [];
  const onlyReads = !lead.some(writes) && lead.some((other) => has(other, "read") && strengthOf(other) !== "weak");
  return onlyReads || answer ? doubtedName(action, lead) : [action];
}

function leadInContext(action: Action, named: readonly Action[]): Action[] {
  if (!action.isSpecific && named.some((other) => isRefinedBy(action, other) && isSure(other))) return [];
  if (!writes(action) || named.length === 0 || !named.every(surelyReads)) return [action];
  // "get_chart: Generates a chart" is a read that describes its workings.
  if (strengthOf(action) === "weak") return [];
  const mayBeWorkings = !action.isSpecific && (has(action, "create") || has(action, "start"));
  return [mayBeWorkings ? capped(action, "fair") : action];
}

/** "Read-only" says what kind of code a tool runs, and outweighs any guess. It does not undo a plain "deletes". */
function survivesReadOnly(mention: Mention): boolean {
  return !writes(mention) || (isSure(mention) && !has(mention, "execute"));
}

/** `hasChoices` says that the tool lists its actions, which then speak in place of "manage". */
export function reconcile(named: NameReading, reading: DescriptionReading, hasChoices: boolean): Reconciled {
  const isInformative = (action: Action): boolean => action.sense !== MANAGES || !hasChoices;
  const nameActions = named.actions.filter(isInformative).flatMap((action) => nameInContext(action, reading));
  const lead = reading.lead.filter(isInformative).flatMap((action) => leadInContext(action, named.actions));
  const heads = [...nameActions, ...lead];
  const onlyReads = heads.some(surelyReads) && !heads.some(writes);
  const choices = reading.choices.map((action) => (onlyReads || !writes(action) ? capped(action, "fair") : action));

  // That a name is a noun means little once the description has a verb that writes.
  const nameAnswer = named.answer && !lead.some(writes) ? [named.answer] : [];
  const name = [...nameActions, ...nameAnswer];
  const description = [
    ...lead,
    ...(reading.answer ? [reading.answer] : []),
    ...choices,
    ...reading.sideEffects,
    ...reading.remarks,
  ];
  if (reading.readOnlyStatements.length === 0) return { name, description };
  return {
    name: name.filter(survivesReadOnly),
    description: [...description.filter(survivesReadOnly), ...reading.readOnlyStatements],
  };
}
