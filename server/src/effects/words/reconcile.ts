// A name and a description are read in each other's light, as a person would read them.
import type { DescriptionReading } from "./description.js";
import { capped, has, strengthOf, surelyReads, writes, type Action, type Mention } from "./mention.js";
import { MANAGES } from "./vocabulary/senses.js";

export interface Reconciled {
  readonly name: readonly Mention[];
  readonly description: readonly Mention[];
}

/** Verbs that lean so heavily on their object that they stand in for one another. */
const RUNNING = new Set(["run", "execute", "exec", "invoke", "call", "perform"]);

function isSameVerb(a: Action, b: Action): boolean {
  return a.verb === b.verb || (RUNNING.has(a.verb) && RUNNING.has(b.verb));
}

/** Of two uses of one verb, the one whose object settles its sense speaks for both. */
function isRefined(action: Action, others: readonly Action[]): boolean {
  const isVague = !action.isSpecific || strengthOf(action) !== "strong";
  return (
    isVague &&
    others.some(
      (other) =>
        isSameVerb(action, other) &&
        other.isSpecific &&
        other.sense !== action.sense &&
        (!action.isSpecific || strengthOf(other) !== "weak"),
    )
  );
}

function nameInContext(action: Action, { lead, deniedVerbs }: DescriptionReading): Action[] {
  if (isRefined(action, lead)) return [];
  const isConfirmed = lead.some(({ verb }) => verb === action.verb);
  if (isConfirmed || !writes(action)) return [action];
  if (deniedVerbs.has(action.verb) && !lead.some(writes)) return [];
  const onlyReads = lead.length > 0 && lead.every((other) => has(other, "read") && strengthOf(other) !== "weak");
  if (!onlyReads) return [action];
  // The word was a noun after all, or a verb that need not write: "build_report: Get a report on ...".
  if (strengthOf(action) !== "strong") return lead.some(surelyReads) ? [] : [capped(action, "weak")];
  return [action.start === 0 ? action : capped(action, "fair")];
}

function leadInContext(action: Action, name: readonly Action[]): Action[] {
  if (!action.isSpecific && isRefined(action, name)) return [];
  const isNamedRead = name.length > 0 && name.every(surelyReads);
  if (!isNamedRead || !writes(action) || action.isSpecific) return [action];
  // "get_chart: Generates a chart" is a read that describes its workings.
  if (strengthOf(action) === "weak") return [];
  return [has(action, "create") || has(action, "start") ? capped(action, "fair") : action];
}

/** "Read-only" says what kind of code a tool runs, and outweighs any guess. It does not undo a plain "deletes". */
function despiteReadOnly(mention: Mention): boolean {
  return !writes(mention) || (strengthOf(mention) === "strong" && !has(mention, "execute"));
}

export function reconcile(named: readonly Action[], reading: DescriptionReading, hasChoices: boolean): Reconciled {
  // "Manage" gives way to the list of what is managed.
  const isInformative = (action: Action): boolean => action.sense !== MANAGES || !hasChoices;
  const name = named.filter(isInformative).flatMap((action) => nameInContext(action, reading));
  const lead = reading.lead.filter(isInformative).flatMap((action) => leadInContext(action, named));
  const onlyReads = [...name, ...lead].some(surelyReads) && ![...name, ...lead].some(writes);
  const offered = reading.offered.filter(writes).map((action) => (onlyReads ? capped(action, "fair") : action));
  const description = [...lead, ...offered, ...reading.later, ...reading.remarks];
  if (reading.readOnlyStatements.length === 0) return { name, description };
  return {
    name: name.filter(despiteReadOnly),
    description: [...description.filter(despiteReadOnly), ...reading.readOnlyStatements],
  };
}
