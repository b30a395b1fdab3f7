// Word order in the languages whose verb need not come first.
import type { Lexicon, VerbUse } from "./lexicon.js";
import { capped, type Action } from "./mention.js";
import { actionOf } from "./objects.js";
import type { Token } from "./tokens.js";

const KANA_OR_HANGUL = /[\u3040-\u30ff\uac00-\ud7af]/;

/** What follows a Japanese or Korean verb that is negated or only describes a noun. */
const NOT_PERFORMED = /^(?:[はを]?(?:しません|しない|せず|され[たて]|した|済|できません|の)|하지|된|한\s)/;

/** What follows one that is performed before the sentence's last. */
const CHAINED = /^(?:して|し[、,]|または|・|하고|하거나|\s?및|\s?또는)/;

function foreignVerbs(tokens: readonly Token[], lexicon: Lexicon): VerbUse[] {
  return tokens.flatMap((_, index) => {
    const use = lexicon.verbAt(tokens, index);
    return use?.form === "foreign" && use.verb.asNoun !== "nearly-always" ? [use] : [];
  });
}

function touches(first: Token | undefined, second: Token | undefined): boolean {
  return first !== undefined && first.end === second?.start;
}

/** The verb comes last, after its object. */
function verbFinalActions(text: string, tokens: readonly Token[], verbs: readonly VerbUse[]): Action[] {
  const ending = ({ index }: VerbUse): string => text.slice(tokens[index]?.end, (tokens[index]?.end ?? 0) + 8);
  const performed = verbs.filter((use) => !NOT_PERFORMED.test(ending(use)));
  return performed
    .filter((use) => use === performed.at(-1) || CHAINED.test(ending(use)))
    .map((use) => {
      const before = tokens.slice(Math.max(0, use.index - 2), use.index);
      return actionOf(tokens, use, { object: before, nearby: tokens }, "strong");
    });
}

/** The first verb that is not part of a noun phrase is the tool's own, and "and" joins others to it. */
function chineseActions(tokens: readonly Token[], verbs: readonly VerbUse[]): Action[] {
  const actions: Action[] = [];
  for (const use of verbs) {
    const [before, token, after] = [-1, 0, 1].map((step) => tokens[use.index + step]);
    const isNegated = before?.word === "not" && (token?.start ?? 0) - before.end <= 1;
    const isNoun = touches(token, after) && (after?.word === "of" || (after?.word === "status" && actions.length > 0));
    const joint = touches(before, token) ? before?.word : undefined;
    if (isNegated || isNoun || (actions.length > 0 && joint !== "and" && joint !== ",")) continue;
    const rest = tokens.slice(use.next);
    const comma = rest.findIndex(({ word }) => word === "," || word === "(" || word === "and");
    const object = (comma < 0 ? rest : rest.slice(0, comma)).map((t) =>
      t.word === "search" ? { ...t, word: "query" } : t,
    );
    const action = actionOf(tokens, use, { object: object.slice(0, 4), nearby: rest }, "strong");
    actions.push(actions.length === 0 || action.isSpecific ? action : capped(action, "fair"));
  }
  return actions;
}

/** The actions of a sentence in Chinese, Japanese or Korean, or of one that ends in its verb, as German may. */
export function foreignActions(text: string, tokens: readonly Token[], lexicon: Lexicon): Action[] {
  const verbs = foreignVerbs(tokens, lexicon);
  if (!tokens.some((token) => token.isGloss)) {
    return verbFinalActions(
      text,
      tokens,
      verbs.filter((use) => use.next === tokens.length),
    );
  }
  const written = text.slice(tokens[0]?.start, (tokens.at(-1)?.end ?? 0) + 2);
  return KANA_OR_HANGUL.test(written) ? verbFinalActions(text, tokens, verbs) : chineseActions(tokens, verbs);
}
