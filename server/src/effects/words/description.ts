// Reads a description: what it says first and foremost, what it adds later, and what it only mentions.
import { clauseOf, deniedVerbs, type Clause } from "./clauses.js";
import type { Lexicon } from "./lexicon.js";
import { capped, has, strengthOf, writes, type Action, type Mention } from "./mention.js";
import { readName } from "./name.js";
import { actionOf, complementAt, isHeadedBy, mentions, spanOf } from "./objects.js";
import { foreignActions } from "./other-languages.js";
import { remarksIn, type Remark } from "./remarks.js";
import { sentencesOf, type Sentence } from "./sentences.js";
import { isAbout, joined, tokenize, wordAt, type Token } from "./tokens.js";
import { COORDINATORS, DETERMINERS } from "./vocabulary/parts-of-speech.js";
import { EFFECT_PHRASES, READ_ONLY_STATEMENTS, REPEAT_PHRASES } from "./vocabulary/phrases.js";
import { PRICES } from "./vocabulary/prices.js";
import { PUBLIC_SOURCES, REACH_PHRASES } from "./vocabulary/reach.js";
import { COMPUTES, MANAGES, MAY_REACH_OUT, OVERWRITES } from "./vocabulary/senses.js";
import { FACTS, MESSAGES, SEEN, STORED_THINGS } from "./vocabulary/topics.js";

export interface DescriptionReading {
  /** The actions of its main statement. */
  readonly lead: readonly Action[];
  /** What later sentences say that the tool also does. */
  readonly later: readonly Action[];
  /** The actions that it offers as choices. */
  readonly offered: readonly Action[];
  readonly deniedVerbs: ReadonlySet<string>;
  readonly readOnlyStatements: readonly Mention[];
  readonly remarks: readonly Mention[];
}

interface Parsed extends Sentence {
  readonly tokens: readonly Token[];
  readonly clause?: Clause;
}

/** The main statement is among the first few sentences, or there is none. */
const MAX_LEAD_SENTENCES = 5;
/** Saying a thing more often adds nothing. */
const MAX_ACTIONS = 40;

const NAMES_FACTS = /^(?:how|what|which|who|when|where|whether|is|are|the|all|every|everything|current|latest|recent)$/;
const EMPHASIS = /\b(?:also|additionally|permanently|irreversibly|side effect)\b/;
const LISTS_ACTIONS = /^(?:including|include|includes|supports|like|as|by|to|\(|,)$/;
const OTHER_TOOL =
  /\b(?:use|call|try|see|prefer|unlike|than|via|with|then)\s[`'"]?[a-z]+(?:_[a-z]+|[A-Z][a-z]+)|\b[a-z]+_\w+[`'"]?\s\(?$/;

function isOwn({ section }: Sentence): boolean {
  return section === "own" || section === "purpose" || section === "side-effects";
}

/** "Set `verbose` to true" tells the caller what to do. */
function isInstruction({ tokens, clause }: Parsed): boolean {
  if (clause?.voice !== "bare" || clause.head.form !== "base") return false;
  return /[_`"=]|\b(?:true|false|first|this|parameter)\b/.test(joined(tokens.slice(clause.head.next)));
}

/** "The wheels on one shelf" and "Order history for a customer" name what the tool returns. */
function namedFacts({ tokens }: Parsed): Action | undefined {
  const complement = complementAt(tokens, 0);
  const isFacts = NAMES_FACTS.test(wordAt(tokens, 0)) || isHeadedBy(FACTS, complement);
  if (!isFacts || tokens.some(({ word }) => word === "tool")) return undefined;
  return { ...spanOf(tokens.slice(0, 6)), verb: "", sense: COMPUTES, certainty: "fair", isSpecific: false };
}

function isMereLabel(text: string, sentence: Parsed, next: Parsed | undefined): boolean {
  const isShouted = !/[a-z\u3040-\ud7af]/.test(text.slice(sentence.start, sentence.end));
  return sentence.isLabel && (sentence.tokens.length === 1 || isShouted) && next?.clause !== undefined;
}

/** The sentence that says what the tool does, with its actions. */
function findLead(text: string, sentences: readonly Parsed[], lexicon: Lexicon): [Parsed | undefined, Action[]] {
  const own = sentences.filter(isOwn).slice(0, MAX_LEAD_SENTENCES);
  const purpose = sentences.find(({ section }) => section === "purpose");
  const candidates = purpose?.clause && !own[0]?.clause ? [purpose] : own;
  let facts: Action | undefined;
  let isFirst = true;
  for (const [index, sentence] of candidates.entries()) {
    if (isMereLabel(text, sentence, candidates[index + 1])) continue;
    const { clause, tokens } = sentence;
    const isGlossed =
      tokens.some((token) => token.isGloss) && clause?.head.form !== "base" && clause?.head.form !== "third";
    const actions = clause && !isGlossed ? clause.actions : foreignActions(text, tokens, lexicon);
    if (actions.length > 0 && isFirst) return [sentence, [...actions]];
    if (actions.length > 0 && !facts && !isInstruction(sentence)) {
      const isPlain = clause?.voice === "bare" && (clause.head.form === "base" || clause.head.verb.lemma === "return");
      return [
        sentence,
        actions.map((action) => (isPlain ? capped(action, has(action, "read") ? "weak" : "fair") : action)),
      ];
    }
    if (isFirst && !sentence.isLabel) facts = namedFacts(sentence);
    if (!sentence.isLabel && tokens.length > 0) isFirst = false;
  }
  if (facts) return [undefined, [facts]];
  const usage = sentences.find(({ section, clause }) => section === "usage" && clause);
  return [usage, usage?.clause?.actions.map((action) => capped(action, "fair")) ?? []];
}

/** What a sentence after the lead says that the tool does. Reads often describe their workings with verbs of writing. */
function laterActions(sentence: Parsed): Action[] {
  const { clause, tokens, section } = sentence;
  if (!clause || section === "foreign" || clause.voice === "purpose") return [];
  const isAboutItself =
    clause.voice === "self" || (isOwn(sentence) && clause.voice === "bare" && clause.head.form === "third");
  const isOptional = wordAt(tokens, 0) === "optionally" && isOwn(sentence);
  if (!isAboutItself && !isOptional) return [];
  const isEmphatic = section === "side-effects" || EMPHASIS.test(joined(tokens));
  return clause.actions.filter(writes).flatMap((action) => {
    const rest = tokens.filter(({ start }) => start > action.start);
    const isConcrete = [STORED_THINGS, MESSAGES, SEEN].some((topic) => mentions(topic, rest.slice(0, 6)));
    const isWorkings = has(action, "execute") || has(action, "start");
    if (/^(?:every|at|in|on|from|after|when|with)$/.test(wordAt(rest, 0))) return [];
    if (strengthOf(action) === "weak" || (strengthOf(action) === "fair" && !isConcrete)) return [];
    if (isEmphatic || (isConcrete && !isWorkings) || action.verb === "overwrite") return [action];
    return [capped(action, action.sense === OVERWRITES ? "weak" : "fair")];
  });
}

/** The verbs of "Manage pages, including creating and deleting them". */
function enumeratedActions({ tokens }: Parsed, lexicon: Lexicon): Action[] {
  return tokens.flatMap((_, index) => {
    const before = wordAt(tokens, index - 1);
    const isListed = index === 0 || COORDINATORS.has(before) || LISTS_ACTIONS.test(before);
    const use = isListed ? lexicon.verbAt(tokens, index) : undefined;
    if (!use || use.form === "third") return [];
    const isClear =
      use.verb.asNoun === "seldom" || use.verb.asNoun === "often" || DETERMINERS.has(wordAt(tokens, use.next));
    return isClear ? [actionOf(tokens, use, complementAt(tokens, use.next), "strong")] : [];
  });
}

/** The action of an item such as "- delete_page: removes it". */
function itemActions(text: string, sentence: Parsed, lexicon: Lexicon): Action[] {
  const { start, end, tokens } = sentence;
  if (tokens.length > 1) return sentence.clause ? [...sentence.clause.actions] : [];
  const named = readName(text.slice(start, end), lexicon);
  return named.map((action) => ({ ...action, start: tokens[0]?.start ?? start, end: tokens[0]?.end ?? end }));
}

function offeredActions(
  text: string,
  sentences: readonly Parsed[],
  lead: Parsed | undefined,
  isVague: boolean,
  lexicon: Lexicon,
): Action[] {
  return sentences.flatMap((sentence, index) => {
    const followsLead = sentences[index - 1] === lead && lead?.isLabel === true;
    const isAbility = isOwn(sentence) && sentence.clause?.voice === "ability" && sentence !== lead;
    if (sentence.isItem && (sentence.section === "actions" || (isVague && isOwn(sentence))))
      return itemActions(text, sentence, lexicon);
    const isList = sentence.section === "actions" && sentence.tokens.some(({ word }) => word === ",");
    return isList || (isVague && (sentence === lead || followsLead || isAbility))
      ? enumeratedActions(sentence, lexicon)
      : [];
  });
}

/** A price beside another tool's name may be that tool's. */
function ownPrice(price: Remark): Mention {
  return OTHER_TOOL.test(price.before) ? capped(price, "weak") : price;
}

export function publicSources(tokens: readonly Token[]): Mention[] {
  const source = tokens.find(({ word }) => isAbout(PUBLIC_SOURCES, word));
  return source ? [{ start: source.start, end: source.end, sense: MAY_REACH_OUT, certainty: "fair" }] : [];
}

export function readDescription(text: string, lexicon: Lexicon): DescriptionReading {
  const sentences = sentencesOf(text).map((sentence): Parsed => {
    const tokens = tokenize(text, sentence);
    return { ...sentence, tokens, clause: clauseOf(tokens, lexicon) };
  });
  const own = sentences.filter(isOwn);
  const [leadSentence, lead] = findLead(text, sentences, lexicon);
  const isVague = lead.length === 0 || lead.some((action) => action.sense === MANAGES || action.verb === "control");
  const remarks = remarksIn(text, sentences, [...EFFECT_PHRASES, ...REPEAT_PHRASES, ...REACH_PHRASES]);
  return {
    lead,
    later: sentences
      .flatMap((sentence) => (sentence === leadSentence ? [] : laterActions(sentence)))
      .slice(0, MAX_ACTIONS),
    offered: offeredActions(text, sentences, leadSentence, isVague, lexicon).slice(0, MAX_ACTIONS),
    deniedVerbs: new Set(own.flatMap(({ tokens }) => deniedVerbs(tokens, lexicon))),
    readOnlyStatements: remarksIn(text, sentences, READ_ONLY_STATEMENTS).filter(({ sentence }) => isOwn(sentence)),
    remarks: [
      ...remarksIn(text, sentences, PRICES).map(ownPrice),
      ...remarks.filter(({ sentence }) => isOwn(sentence)),
      ...publicSources(own.slice(0, 2).flatMap(({ tokens }) => tokens)),
    ],
  };
}
