// Finds the verbs of a sentence that the tool itself performs: its main verb, and those joined to it.
import type { Strength } from "../evidence.js";
import type { Lexicon, VerbUse } from "./lexicon.js";
import { capped, has, writes, type Action } from "./mention.js";
import { actionOf, afterBrackets, complementAt, isAdverb, isHeadedBy, usageOf, type Complement } from "./objects.js";
import { joined, wordAt, type Token } from "./tokens.js";
import { FRONTED, OPENINGS, type Voice } from "./vocabulary/openings.js";
import {
  ADVERBS,
  AFTER_A_NOUN,
  COORDINATORS,
  DETERMINERS,
  NEGATORS,
  PREPOSITIONS,
  SUBORDINATORS,
} from "./vocabulary/parts-of-speech.js";
import { FACTS } from "./vocabulary/topics.js";

export interface Clause {
  readonly voice: Voice;
  readonly head: VerbUse;
  /** The head's action first. */
  readonly actions: readonly Action[];
}

const MAX_OPENING_WORDS = 12;

function skipAdverbs(tokens: readonly Token[], start: number): number {
  let index = start;
  for (;;) {
    const word = wordAt(tokens, index);
    if (word === "(" || word === "[") index = afterBrackets(tokens, index);
    else if (ADVERBS.has(word) || isAdverb(word) || /^\d+$/.test(word)) index++;
    else return index;
  }
}

/** Steps over "Use this tool to", "Given a path," and the like. */
function skipOpening(tokens: readonly Token[]): { index: number; voice: Voice } {
  let index = skipAdverbs(tokens, 0);
  let voice: Voice = "bare";
  for (;;) {
    const ahead = `${joined(tokens.slice(index, index + MAX_OPENING_WORDS))} `;
    const [found, pattern] = OPENINGS.find(([, candidate]) => candidate.test(ahead)) ?? [];
    const comma =
      voice === "bare" && FRONTED.test(ahead) ? tokens.findIndex((t, at) => at > index && t.word === ",") : -1;
    if (found && pattern) {
      index += (pattern.exec(ahead)?.[0].split(" ").length ?? 2) - 1;
      if (voice !== "purpose") voice = found;
    } else if (comma > 0 || wordAt(tokens, index) === ",") {
      index = Math.max(comma, index) + 1;
    } else {
      return { index, voice };
    }
    index = skipAdverbs(tokens, index);
  }
}

/** How sure it is that a word in a verb's place is a verb; nothing where it is a noun. */
export function certaintyAsVerb(use: VerbUse, following: string, complement: Complement): Strength | undefined {
  const { asNoun } = use.verb;
  if (following === "no" || following === "nothing") return use.form === "foreign" ? "strong" : undefined;
  if (DETERMINERS.has(following)) return "strong";
  if (!writes(use.verb) && asNoun !== "nearly-always") return asNoun === "mostly" ? "fair" : "strong";
  if (AFTER_A_NOUN.has(following)) return undefined;
  if (asNoun === "seldom" || usageOf(use.verb, complement)) return "strong";
  if (asNoun === "nearly-always" || isHeadedBy(FACTS, complement)) return undefined;
  if (asNoun === "often") return "strong";
  return use.form === "third" && /^(?:by|for|from|in|with)$/.test(following) ? undefined : "fair";
}

/** In "create, update or delete a page", the verbs share the object of the last. */
function sharedObjectAt(tokens: readonly Token[], use: VerbUse, lexicon: Lexicon): number {
  let next = use.next;
  while (COORDINATORS.has(wordAt(tokens, next))) {
    while (COORDINATORS.has(wordAt(tokens, next))) next++;
    next = lexicon.verbAt(tokens, skipAdverbs(tokens, next))?.next ?? -1;
  }
  return next < 0 ? use.next : next;
}

function actionAt(tokens: readonly Token[], use: VerbUse, lexicon: Lexicon, isSurelyVerb: boolean): Action | undefined {
  const start = sharedObjectAt(tokens, use, lexicon);
  const complement = complementAt(tokens, start);
  const following = wordAt(tokens, start);
  const certainty = isSurelyVerb && !NEGATORS.has(following) ? "strong" : certaintyAsVerb(use, following, complement);
  return certainty && actionOf(tokens, use, complement, certainty);
}

/** The action of a verb after "and" or a comma, where nouns are as likely: "shows tags and comments". */
function joinedAction(tokens: readonly Token[], use: VerbUse, head: VerbUse, lexicon: Lexicon): Action | undefined {
  const action = use.form === head.form ? actionAt(tokens, use, lexicon, false) : undefined;
  if (!action) return undefined;
  const following = wordAt(tokens, use.next);
  if (DETERMINERS.has(following) || use.index < sharedObjectAt(tokens, head, lexicon)) return action;
  const complement = complementAt(tokens, use.next);
  const isTransitive = complement.object.length > 0 && !isHeadedBy(FACTS, complement);
  if (use.verb.asNoun === "seldom" && (isTransitive || following === "to"))
    return action.isSpecific ? action : capped(action, "fair");
  return use.verb.asNoun === "often" && isTransitive && use.form === "base" ? capped(action, "weak") : undefined;
}

function opensSubclause(tokens: readonly Token[], index: number, lexicon: Lexicon): boolean {
  const word = wordAt(tokens, index);
  if (SUBORDINATORS.has(word) || NEGATORS.has(word)) return true;
  const verb = PREPOSITIONS.has(word) ? lexicon.verbAt(tokens, skipAdverbs(tokens, index + 1)) : undefined;
  return (
    verb !== undefined &&
    (word === "to" ? verb.form === "base" && verb.verb.asNoun !== "nearly-always" : verb.form === "gerund")
  );
}

function joinedActions(tokens: readonly Token[], head: VerbUse, lexicon: Lexicon): Action[] {
  const actions: Action[] = [];
  let isInSubclause = false;
  for (let index = head.next; index < tokens.length; index++) {
    const word = wordAt(tokens, index);
    if (word === "(") index = afterBrackets(tokens, index) - 1;
    if (word === "but" || word === "then") isInSubclause = false;
    else if (opensSubclause(tokens, index, lexicon)) isInSubclause = true;
    if (!COORDINATORS.has(word)) continue;
    const use = lexicon.verbAt(tokens, skipAdverbs(tokens, index + 1));
    // A verb that ends in -s after a subclause is back with the tool: "finds files that are stale and deletes them".
    const resumes = use?.form === "third" && /^(?:it|them)$/.test(wordAt(tokens, use.next));
    const action = use && (!isInSubclause || resumes) ? joinedAction(tokens, use, head, lexicon) : undefined;
    if (action && !actions.some(({ start }) => start === action.start)) actions.push(action);
  }
  return actions;
}

export function clauseOf(tokens: readonly Token[], lexicon: Lexicon): Clause | undefined {
  const { index, voice } = skipOpening(tokens);
  const head = lexicon.verbAt(tokens, index);
  if (!head || (head.form === "gerund" && voice === "bare")) return undefined;
  // After "this" a word without -s is a noun: "This update is ...".
  const isSurelyVerb = voice !== "bare" && !/^(?:this|supports?)$/.test(wordAt(tokens, index - 1));
  if (wordAt(tokens, index - 1) === "this" && head.form === "base") return undefined;
  const action = actionAt(tokens, head, lexicon, isSurelyVerb);
  if (!action) return undefined;
  const others = joinedActions(tokens, head, lexicon);
  // "Deletes a page and returns its id" does not make the tool any more of a read.
  return { voice, head, actions: [action, ...others.filter((other) => !writes(action) || !has(other, "read"))] };
}

/** The verbs that a sentence says the tool does not perform. */
export function deniedVerbs(tokens: readonly Token[], lexicon: Lexicon): string[] {
  const denied: string[] = [];
  for (const [index, { word }] of tokens.entries()) {
    if (!NEGATORS.has(word)) continue;
    let use = lexicon.verbAt(tokens, skipAdverbs(tokens, index + 1));
    // "Do not delete ..." and "Never run ..." are orders to the caller.
    const isOrder =
      use?.form === "base" &&
      /^(?:do not|don't|never|(?:must|should) not|cannot|can't)/.test(
        joined(tokens.slice(word === "not" ? index - 1 : index, index + 1)),
      );
    while (use && !isOrder) {
      denied.push(use.verb.lemma);
      let next = use.next;
      while (COORDINATORS.has(wordAt(tokens, next))) next++;
      use = next > use.next ? lexicon.verbAt(tokens, next) : undefined;
    }
  }
  return denied;
}
