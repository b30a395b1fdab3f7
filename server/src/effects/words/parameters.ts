// Reads what a tool's parameters give away: the actions that it offers, a path that it writes to, a URL that it loads.
import type { Parameter } from "../../tools/tool.js";
import type { Evidence, Strength } from "../evidence.js";
import type { Lexicon } from "./lexicon.js";
import { TextMemo } from "./memo.js";
import { has, signalsOf, writes, type Action } from "./mention.js";
import { readName } from "./name.js";
import { remarksIn } from "./remarks.js";
import { joined, tokenizeName } from "./tokens.js";
import * as known from "./vocabulary/parameters.js";
import { QUERY_RESTRICTIONS, type Phrase } from "./vocabulary/phrases.js";
import { PRICES } from "./vocabulary/prices.js";
import { ADDRESS_PARAMETER, OWN_SCHEME } from "./vocabulary/reach.js";
import * as sense from "./vocabulary/senses.js";

/** What the tool's name and description have already said. */
export interface Background {
  readonly saysItReads: boolean;
  readonly saysItWrites: boolean;
  readonly saysItCreates: boolean;
  readonly saysItUpdates: boolean;
  readonly verbs: ReadonlySet<string>;
  readonly hasVerbInName: boolean;
  readonly isDeclaredReadOnly: boolean;
}

const MAX_CHOICES = 100;
const MAX_DESCRIPTION_LENGTH = 400;
const MEMO_CHARACTERS = 50_000;

/** The same few names recur in every tool. */
const nameWords = new TextMemo(MEMO_CHARACTERS, (name) => joined(tokenizeName(name)));

function quote(parameter: Parameter, text: string, meaning: sense.Sense, certainty: Strength): Evidence[] {
  const { location } = parameter;
  return signalsOf({ sense: meaning, certainty }).map((signal) => ({ source: "parameter", text, location, ...signal }));
}

function remarksOn(parameter: Parameter, phrases: readonly Phrase[]): Evidence[] {
  const text = parameter.description?.text.slice(0, MAX_DESCRIPTION_LENGTH) ?? "";
  return remarksIn(text, [{ start: 0, end: text.length }], phrases).flatMap(({ start, end, sense: meaning }) =>
    quote(parameter, `${parameter.name}: ${text.slice(start, end)}`, meaning, "strong"),
  );
}

function isHttpMethod({ choices }: Parameter): boolean {
  return choices.every((choice) => known.HTTP_METHOD.test(choice));
}

function readChoice(
  choice: string,
  parameter: Parameter,
  lexicon: Lexicon,
): readonly Pick<Action, "sense" | "certainty">[] {
  if (known.WRITING_METHOD.test(choice) && isHttpMethod(parameter)) {
    return [{ sense: sense.EXECUTES, certainty: "strong" }];
  }
  const { actions } = readName(choice, lexicon);
  return known.SWITCHING.test(choice) ? actions.map((action) => ({ ...action, certainty: "strong" })) : actions;
}

function quoteChoices(parameter: Parameter, limit: Strength, lexicon: Lexicon): Evidence[] {
  return parameter.choices.slice(0, MAX_CHOICES).flatMap((choice) =>
    readChoice(choice, parameter, lexicon).flatMap((action) => {
      // That one choice reads says little about the tool.
      const certainty = has(action, "read") ? "fair" : action.certainty === "strong" ? limit : "weak";
      const counts = writes(action) || limit === "strong";
      return counts ? quote(parameter, `${parameter.name}: ${choice}`, action.sense, certainty) : [];
    }),
  );
}

function readChoices(parameter: Parameter, name: string, background: Background, lexicon: Lexicon): Evidence[] {
  const { choices } = parameter;
  const onlyReads = background.saysItReads && !background.saysItWrites;
  if (known.MODE_PARAMETER.test(name)) {
    // As a mode, "execute" is only the opposite of a preview.
    return onlyReads ? [] : quoteChoices(parameter, "fair", lexicon).filter(({ effect }) => effect !== "execute");
  }
  if (!known.ACTION_PARAMETER.test(name) || choices.some((choice) => known.ARITHMETIC.test(choice))) return [];
  // The method of a webhook or a monitor is a setting that the tool stores.
  if (isHttpMethod(parameter) && (background.saysItCreates || background.saysItUpdates)) return [];
  // A tool that is named for its subject may be described by its first action alone.
  const isDispatcher = !background.hasVerbInName && choices.some((choice) => known.LISTING.test(choice));
  return quoteChoices(parameter, onlyReads && !isDispatcher ? "fair" : "strong", lexicon);
}

/** Its values are the tool's actions. */
export function listsActions({ name, choices }: Parameter): boolean {
  return choices.length > 1 && known.ACTION_PARAMETER.test(nameWords.get(name));
}

/** The parameter takes a query, and its description allows only one that reads. */
export function restrictionOf(parameter: Parameter): Evidence[] {
  if (!known.QUERY_PARAMETER.test(nameWords.get(parameter.name))) return [];
  return remarksOn(parameter, QUERY_RESTRICTIONS);
}

/** An option that costs: "Reveals the phone number. Costs 5 credits." */
export function priceOf(parameter: Parameter): Evidence[] {
  if (!known.CREDITS.test(parameter.description?.text.slice(0, MAX_DESCRIPTION_LENGTH) ?? "")) return [];
  return remarksOn(parameter, PRICES);
}

export function readParameter(parameter: Parameter, background: Background, lexicon: Lexicon): Evidence[] {
  const name = nameWords.get(parameter.name);
  const description = parameter.description?.text.slice(0, MAX_DESCRIPTION_LENGTH) ?? "";
  const means = (meaning: sense.Sense, certainty: Strength = "strong"): Evidence[] =>
    quote(parameter, parameter.name, meaning, certainty);

  const isTrade =
    known.TRADE_PARAMETER.test(name) ||
    (name === "side" && known.TRADE_SIDE.test(`${parameter.choices.join()} ${description}`));
  if (isTrade && background.saysItCreates) return means(sense.PAYS);
  if (parameter.choices.length > 0) {
    return known.FILTERING.test(description) ? [] : readChoices(parameter, name, background, lexicon);
  }
  if (ADDRESS_PARAMETER.test(name)) {
    // An address may be stored or parsed, and never visited.
    const isData = background.saysItCreates || background.saysItUpdates || background.verbs.has("parse");
    return means(sense.MAY_REACH_OUT, isData || OWN_SCHEME.test(description) ? "weak" : "fair");
  }
  if (known.IDEMPOTENCY_PARAMETER.test(name)) return [...means(sense.REPEATS_SAFELY), ...means(sense.PRODUCES)];
  if (known.PLACE_PARAMETER.test(name) && known.WRITTEN_TO.test(description)) return means(sense.SAVES);
  if (known.OUTPUT_PARAMETER.test(name)) return means(sense.MAY_SAVE);
  if (background.saysItWrites || background.isDeclaredReadOnly) return [];
  if (known.CODE_PARAMETER.test(name) && known.TO_BE_RUN.test(description)) return means(sense.MAY_EXECUTE);
  const takesSql = known.QUERY_PARAMETER.test(name) && known.WRITING_LANGUAGE.test(`${name} ${description}`);
  if (takesSql && background.verbs.has("query")) return means(sense.PASSES_ON);
  if (known.KEEPS_RESULT.test(description)) return means(sense.MAY_SAVE);
  if (known.RUNS_FOR_REAL.test(description)) return means(sense.PASSES_ON);
  return known.SAFEGUARD_PARAMETER.test(name) ? means(sense.TOUCHES) : [];
}
