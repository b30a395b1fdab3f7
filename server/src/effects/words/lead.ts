// Finds a description's main statement, behind whatever labels and boilerplate come first.
import type { Lexicon } from "./lexicon.js";
import { capped, writes, type Action, type Mention } from "./mention.js";
import { foreignActions } from "./other-languages.js";
import { isOwn, type ParsedSentence } from "./sentences.js";
import { joined, wordAt } from "./tokens.js";
import { answerIn, opensWithUnknownVerb, topicOf } from "./verbless.js";
import { SIGNATURE_VERBS } from "./vocabulary/parts-of-speech.js";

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

const NAMES_AN_ARGUMENT = /[_`"=]|\b(?:true|false|first|this|parameter)\b/;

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
  // "Trigger when the user asks" is about calling the tool.
  const transitive = actions.filter(({ complement }) => form !== "base" || complement.object.length > 0);
  return transitive.map((action) => capped(action, "fair"));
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
