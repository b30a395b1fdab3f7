// A verb's object, and what the two mean together.
import type { Span } from "../../text/location.js";
import type { Strength } from "../evidence.js";
import type { Verb, VerbUse } from "./lexicon.js";
import type { Action } from "./mention.js";
import { isAbout, wordAt, type Token } from "./tokens.js";
import { COORDINATORS, NEGATORS, PREPOSITIONS, QUANTITIES, SUBORDINATORS } from "./vocabulary/parts-of-speech.js";
import type { Usage } from "./vocabulary/usages.js";
import type { WordSet } from "./vocabulary/word-list.js";

export interface Complement {
  /** The noun phrase, whose last word is its head. */
  readonly object: readonly Token[];
  /** The object and what follows it in the clause. */
  readonly nearby: readonly Token[];
}

const MAX_OBJECT_WORDS = 8;
const MAX_NEARBY_WORDS = 14;

export function isAdverb(word: string): boolean {
  return (
    (word.length > 4 &&
      word.endsWith("ly") &&
      !/(?:pply|eply|iply|ally|-only|donly|family|anomaly|assembly)$/.test(word)) ||
    /(?:ic|on|u|ti|nt|c|b)ally$/.test(word)
  );
}

/** The index after the bracket that closes the one at `index`. */
export function afterBrackets(tokens: readonly Token[], index: number): number {
  let depth = 0;
  for (let at = index; at < tokens.length; at++) {
    const word = wordAt(tokens, at);
    if (word === "(" || word === "[") depth++;
    if ((word === ")" || word === "]") && --depth === 0) return at + 1;
  }
  return tokens.length;
}

function endsObject(word: string): boolean {
  return (
    [PREPOSITIONS, SUBORDINATORS, COORDINATORS, NEGATORS].some((words) => words.has(word)) || /^[()[\]]/.test(word)
  );
}

/** "One or more" and "a batch of" only lead up to the object. */
function leadsUp(tokens: readonly Token[], index: number): boolean {
  const [before, word, after] = [-1, 0, 1].map((step) => wordAt(tokens, index + step));
  if (word === "of") return QUANTITIES.has(before ?? "") || before === "one";
  if (word === "given") return before === "the" || before === "a";
  return word === "or" && (after === "more" || after === "multiple");
}

export function complementAt(tokens: readonly Token[], start: number): Complement {
  const object: Token[] = [];
  for (const [offset, token] of tokens.slice(start, start + MAX_OBJECT_WORDS).entries()) {
    if (endsObject(token.word) && !leadsUp(tokens, start + offset)) break;
    if (!isAdverb(token.word)) object.push(token);
  }
  const nearby = tokens.slice(start, start + MAX_NEARBY_WORDS);
  const negation = nearby.findIndex((token) => NEGATORS.has(token.word));
  return { object, nearby: negation < 0 ? nearby : nearby.slice(0, negation) };
}

export function mentions(topic: WordSet, tokens: readonly Token[]): boolean {
  return tokens.some((token) => isAbout(topic, token.word));
}

export function isHeadedBy(topic: WordSet, { object }: Complement): boolean {
  return mentions(topic, object.slice(-1));
}

export function usageOf(verb: Verb, complement: Complement): Usage | undefined {
  return verb.usages.find(
    ({ head, object, nearby }) =>
      (!head || isHeadedBy(head, complement)) &&
      (!object || mentions(object, complement.object)) &&
      (!nearby || mentions(nearby, complement.nearby)),
  );
}

export function spanOf(tokens: readonly Token[]): Span {
  return { start: Math.min(...tokens.map(({ start }) => start)), end: Math.max(...tokens.map(({ end }) => end)) };
}

export function actionOf(tokens: readonly Token[], use: VerbUse, complement: Complement, certainty: Strength): Action {
  const usage = usageOf(use.verb, complement);
  return {
    ...spanOf([...tokens.slice(use.index, use.next), ...complement.object]),
    verb: use.verb.lemma,
    sense: usage?.means ?? use.verb.sense,
    isSpecific: usage !== undefined,
    certainty,
  };
}
