// What the sentences after the lead say that the tool also does.
import { capped, has, isSure, strengthOf, writes, type Action } from "./mention.js";
import { isHeadedBy, mentions } from "./objects.js";
import { isOwn, type ParsedSentence } from "./sentences.js";
import { isAdverb, joined, wordAt } from "./tokens.js";
import { SIDE_EFFECT_VERBS } from "./vocabulary/parts-of-speech.js";
import { DISK, REPLY, STORED_THINGS } from "./vocabulary/topics.js";

const EMPHASIS = /\b(?:also|additionally|permanently|irreversibly|side effect)\b/;

/** "Updates every minute" and "starts at line 1" have no object. */
const INTRANSITIVE = /^(?:and|as|every|at|in|on|from|after|when|with|once|daily|hourly|automatically|)$/;

/** An imperative speaks to the caller. A verb in -s, or one with the tool as its subject, speaks of the tool. */
function speaksOfTool(sentence: ParsedSentence): boolean {
  const { clause, section, tokens } = sentence;
  if (!clause || section === "foreign") return false;
  if (clause.voice === "self") return isOwn(sentence) || wordAt(tokens, 1) === "tool";
  const isStatement = clause.head.form === "third" || wordAt(tokens, 0) === "optionally";
  return clause.voice === "bare" && isStatement && isOwn(sentence);
}

/** "Adds a total to the output", "marks folders with a slash", "merges them into one list". */
function shapesTheReply({ verb, complement: { goal, place, nearby } }: Action): boolean {
  if (verb.lemma === "mark")
    return !nearby.some(({ word }) => word === "as") && nearby.some(({ word }) => word === "with");
  return mentions(REPLY, [...goal, ...place]) || (verb.lemma === "merge" && goal.at(-1)?.word === "list");
}

/** A read describes its own workings with verbs of writing ("builds an index", "runs a query"), so most count for little. */
function weigh(action: Action, isEmphatic: boolean): Action[] {
  const { verb, complement } = action;
  const following = complement.nearby.find(({ word }) => !isAdverb(word))?.word ?? "";
  if (!SIDE_EFFECT_VERBS.has(verb.lemma) || INTRANSITIVE.test(following)) return [];
  if (strengthOf(action) === "weak" || shapesTheReply(action)) return [];
  const isLasting = isHeadedBy(STORED_THINGS, complement) || mentions(DISK, complement.goal);
  const isTelling = isEmphatic || isLasting || action.isSpecific || verb.lemma === "overwrite";
  const isWorkings = has(action, "execute") || (has(action, "start") && !action.isSpecific);
  return [isTelling && isSure(action) && !isWorkings ? action : capped(action, "fair")];
}

/** In "Gets the script to create a table. This creates an index too." it is the script that creates. */
function continuesPurpose({ verb }: Action, lead: ParsedSentence | undefined): boolean {
  const reads = lead?.clause?.voice === "bare" && !lead.clause.actions.some(writes);
  return reads && `${joined(lead.tokens)} `.includes(` to ${verb.lemma} `);
}

export function sideEffectsIn(sentence: ParsedSentence, lead: ParsedSentence | undefined): Action[] {
  if (!speaksOfTool(sentence)) return [];
  const isEmphatic = sentence.section === "side-effects" || EMPHASIS.test(joined(sentence.tokens));
  const actions = sentence.clause?.actions.filter(writes).flatMap((action) => weigh(action, isEmphatic)) ?? [];
  return actions.map((action) => (continuesPurpose(action, lead) ? capped(action, "fair") : action));
}
