// Reads an identifier: a tool's name, or one value of an `action` parameter.
import { certaintyAsVerb } from "./clauses.js";
import type { Lexicon, VerbUse } from "./lexicon.js";
import { capped, writes, type Action } from "./mention.js";
import { actionOf, complementAt, isHeadedBy, usageOf, type Complement } from "./objects.js";
import { isAbout, tokenizeName, wordAt, type Token } from "./tokens.js";
import { NAME_FILLERS, PREPOSITIONS } from "./vocabulary/parts-of-speech.js";
import { COMPUTES } from "./vocabulary/senses.js";
import { FACTS } from "./vocabulary/topics.js";

/** Verbs that are safe to recognise inside a longer word, as in "tfdestroy" and "listfiles". */
const GLUED =
  /^(create|delete|remove|update|destroy|execute|search|fetch|list|get)(?!ing|ment|able)[a-z]{4,}$|^[a-z]{2,}(create|delete|remove|update|destroy|deploy|execute|inspect)$/;

const JOINS = /^(?:and|or|then|n)$/;
const ASKS = /^(?:is|has|can|does|should|how|what|which|who|why)$/;

function complementOf(tokens: readonly Token[], use: VerbUse): Complement {
  const object = use.next < tokens.length ? complementAt(tokens, use.next).object : tokens.slice(0, use.index);
  return { object, nearby: tokens };
}

function actionAt(tokens: readonly Token[], use: VerbUse): Action | undefined {
  const complement = complementOf(tokens, use);
  const isLast = use.next === tokens.length && use.index > 0;
  const { asNoun } = use.verb;
  if (!isLast) {
    const certainty = certaintyAsVerb(use, "", complement);
    return certainty && actionOf(tokens, use, complement, certainty);
  }
  if (asNoun === "nearly-always" && !usageOf(use.verb, complement)) return undefined;
  return actionOf(tokens, use, complement, asNoun === "seldom" ? "strong" : "fair");
}

/** Which of several verbs is the name's own: "post_list" lists, "list_delete" deletes and "get_create_fields" gets. */
function mainVerb(
  tokens: readonly Token[],
  uses: readonly VerbUse[],
  described: readonly string[],
): VerbUse | undefined {
  const plain = uses.find(({ verb }) => verb.asNoun === "seldom");
  const confirmed = uses.find(({ verb }) => described.includes(verb.lemma));
  const [first] = uses;
  if (plain && plain === first) return plain;
  if (confirmed) return confirmed;
  const leads = first && first.verb.asNoun === "often" && !writes(first.verb);
  if (leads && plain && plain.next < tokens.length) return first;
  return plain ?? uses.find(({ verb }) => verb.asNoun === "often") ?? first;
}

function gluedAction(tokens: readonly Token[], lexicon: Lexicon): Action | undefined {
  for (const token of tokens) {
    const [, prefix, suffix] = GLUED.exec(token.word) ?? [];
    const verb = lexicon.verb(prefix ?? suffix ?? "");
    if (verb) return { ...token, verb: verb.lemma, sense: verb.sense, certainty: "fair", isSpecific: false };
  }
  return undefined;
}

/** "order_history", "prices_by_day" and "is_valid" name what the tool returns. */
function namedFacts(tokens: readonly Token[]): Action | undefined {
  const isFacts = isHeadedBy(FACTS, complementAt(tokens, 0)) || isAbout(FACTS, wordAt(tokens, tokens.length - 1));
  if (!isFacts && !tokens.some(({ word }) => word === "by" || ASKS.test(word))) return undefined;
  return { start: 0, end: tokens.at(-1)?.end ?? 0, verb: "", sense: COMPUTES, certainty: "fair", isSpecific: false };
}

/** The actions that a name states. `described` holds the description's own verbs, which settle a name that has several. */
export function readName(name: string, lexicon: Lexicon, described: readonly string[] = []): Action[] {
  const tokens = tokenizeName(name).filter(
    ({ word }, index) => index === 0 || !NAME_FILLERS.has(word.replace(/\d+$/, "")),
  );
  const question = tokens.findIndex(({ word }) => ASKS.test(word));
  const uses = tokens.flatMap((_, index) => {
    const use = lexicon.verbAt(tokens, index);
    const isGoverned = (question >= 0 && index > question) || PREPOSITIONS.has(wordAt(tokens, index - 1));
    const isVerbForm = use?.form === "base" || use?.form === "foreign";
    return use && isVerbForm && !isGoverned && actionAt(tokens, use) ? [use] : [];
  });
  const main = mainVerb(tokens, uses, described);
  if (!main) return [gluedAction(tokens, lexicon) ?? namedFacts(tokens)].filter((action) => action !== undefined);
  const others = uses.filter((use) => use.index > main.index && JOINS.test(wordAt(tokens, use.index - 1)));
  return [main, ...others].flatMap((use) => {
    const action = actionAt(tokens, use);
    const isBuried = use === main && use.index > 0 && use.verb.asNoun !== "seldom";
    return action ? [isBuried && !action.isSpecific && writes(action) ? capped(action, "fair") : action] : [];
  });
}
