// Finds a description's main statement, behind whatever labels and boilerplate come first.
import type { Lexicon } from "./lexicon.js";
import { capped, writes, type Action, type Mention } from "./mention.js";
import { complementAt, isHeadedBy, mentions, spanOf } from "./objects.js";
import { foreignActions } from "./other-languages.js";
import { isOwn, type ParsedSentence } from "./sentences.js";
import { joined, wordAt } from "./tokens.js";
import { ARTICLES, DETERMINERS, OPENS_AN_ANSWER, PARTICLES, SIGNATURE_VERBS } from "./vocabulary/parts-of-speech.js";
import { COMPUTES } from "./vocabulary/senses.js";
import { RETURNED_THINGS } from "./vocabulary/topics.js";

export interface Lead {
  readonly sentence?: ParsedSentence;
  readonly actions: readonly Action[];
  /** A statement without a verb that names what the tool returns: "Order history for a customer". */
  readonly answer?: Mention;
  /** What a first sentence without a verb is about: "departures" in "Next departures from a station", or "a commit". */
  readonly topic?: string;
  /** The first sentence opens with a verb that the lexicon lacks, so it may say anything. */
  readonly hasUnknownVerb?: boolean;
}

/** The main statement is among the first few sentences, or there is none. */
const MAX_SENTENCES = 5;
const MAX_ANSWER_WORDS = 6;

const NAMES_AN_ARGUMENT = /[_`"=]|\b(?:true|false|first|this|parameter)\b/;
const PLACEHOLDER = /\b(?:not available|no description|todo|deprecated)\b/;

/** Such a sentence speaks of an activity even without a verb of its own. */
const NAMES_AN_ACTIVITY =
  /\b(?:tool|function|endpoint|management|operations?|(?:for|by) \w+ing|(?:and|then) \w+ (?:it|them|the))\b/;
const QUALIFIES_A_NOUN = /\b(?:of|for|from|in|with|by|at|between|per|that)\b/;

function opensWithUnknownVerb({ tokens, clause }: ParsedSentence): boolean {
  return !clause && !OPENS_AN_ANSWER.has(wordAt(tokens, 0)) && DETERMINERS.has(wordAt(tokens, 1));
}

function topicOf(sentence: ParsedSentence): string | undefined {
  const words = joined(sentence.tokens);
  if (sentence.clause || opensWithUnknownVerb(sentence) || PLACEHOLDER.test(words)) return undefined;
  if (sentence.tokens.some((token) => token.isGloss)) return undefined;
  if (NAMES_AN_ACTIVITY.test(words) || !QUALIFIES_A_NOUN.test(words)) return undefined;
  const { object } = complementAt(sentence.tokens, 0);
  // In "Billing refund a charge" a verb follows a label.
  if (mentions(ARTICLES, object.slice(1))) return undefined;
  return ARTICLES.has(wordAt(object, 0)) ? joined(object) : object.at(-1)?.word;
}

function answerIn({ tokens }: ParsedSentence): Mention | undefined {
  if (PLACEHOLDER.test(joined(tokens)) || tokens.some(({ word }) => word === "management")) return undefined;
  if (PARTICLES.has(wordAt(tokens, tokens.length - 1))) return undefined;
  const opensAnswer = OPENS_AN_ANSWER.has(wordAt(tokens, 0)) && !tokens.some(({ word }) => word === "tool");
  const hasUnknownVerb = DETERMINERS.has(wordAt(tokens, 1));
  const phrase = complementAt(
    tokens.filter(({ word }) => word !== "tool"),
    0,
  );
  const isAnswer = opensAnswer || (!hasUnknownVerb && isHeadedBy(RETURNED_THINGS, phrase));
  return isAnswer ? { ...spanOf(tokens.slice(0, MAX_ANSWER_WORDS)), sense: COMPUTES, certainty: "fair" } : undefined;
}

/** "DEPLOY:" and "Release:" before a statement only file it under a category. */
function isCategory(text: string, sentence: ParsedSentence, next: ParsedSentence | undefined): boolean {
  const isShouted = !/[a-z\u3040-\ud7af]/.test(text.slice(sentence.start, sentence.end));
  return sentence.isLabel && (sentence.tokens.length === 1 || isShouted) && next?.clause !== undefined;
}

function actionsIn(text: string, sentence: ParsedSentence, lexicon: Lexicon): readonly Action[] {
  const { clause, tokens } = sentence;
  const isGlossed = tokens.some((token) => token.isGloss) && (clause?.head.form ?? "foreign") === "foreign";
  return clause && !isGlossed ? clause.actions : foreignActions(text, sentence, lexicon);
}

/** Past the first sentence, an imperative may be advice to the caller, and "Returns" is said of any tool. */
function asBelatedLead(actions: readonly Action[], { clause, tokens }: ParsedSentence): readonly Action[] {
  if (!clause) return actions.filter(writes).map((action) => capped(action, "fair"));
  if (clause.voice !== "bare") return actions;
  const { form, verb } = clause.head;
  if (SIGNATURE_VERBS.has(verb.lemma)) return [];
  if (form === "base" && (verb.lemma === "provide" || NAMES_AN_ARGUMENT.test(joined(tokens)))) return [];
  return actions.map((action) => capped(action, "fair"));
}

export function findLead(text: string, sentences: readonly ParsedSentence[], lexicon: Lexicon): Lead {
  const own = sentences.filter(isOwn).slice(0, MAX_SENTENCES);
  const purpose = sentences.find(({ section }) => section === "purpose");
  const candidates = purpose?.clause && !own[0]?.clause ? [purpose] : own;
  let isFirst = true;
  for (const [index, sentence] of candidates.entries()) {
    const next = candidates[index + 1];
    if (sentence.tokens.length === 0 || isCategory(text, sentence, next)) continue;
    const stated = actionsIn(text, sentence, lexicon);
    const actions = isFirst ? stated : asBelatedLead(stated, sentence);
    if (actions.length > 0) return { sentence, actions };
    const isQuestion = wordAt(sentence.tokens, 0) === "what" && !joined(sentence.tokens).endsWith(" does");
    const isOnlyLabel = sentence.isLabel && next?.clause !== undefined && !next.isItem && !isQuestion;
    const answer = isFirst && !isOnlyLabel ? answerIn(sentence) : undefined;
    if (answer) return { sentence, actions: [], answer };
    isFirst &&= sentence.isLabel;
  }
  const sentence = sentences.find(({ section, clause }) => section === "usage" && clause);
  if (sentence?.clause) return { sentence, actions: sentence.clause.actions.map((action) => capped(action, "fair")) };
  const [first] = own;
  return first ? { actions: [], topic: topicOf(first), hasUnknownVerb: opensWithUnknownVerb(first) } : { actions: [] };
}
