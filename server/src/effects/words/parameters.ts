// Reads what a tool's parameters give away: the actions that it offers, a path that it writes to, a URL that it loads.
import type { Parameter } from "../../tools/tool.js";
import type { Evidence, Strength } from "../evidence.js";
import type { Lexicon } from "./lexicon.js";
import { has, signalsOf, writes, type Action } from "./mention.js";
import { readName } from "./name.js";
import { joined, tokenizeName } from "./tokens.js";
import * as known from "./vocabulary/parameters.js";
import { ADDRESS_PARAMETER } from "./vocabulary/reach.js";
import * as sense from "./vocabulary/senses.js";

/** What the tool's name and description have already said. */
export interface Background {
  readonly saysItReads: boolean;
  readonly saysItWrites: boolean;
  readonly saysItCreates: boolean;
  readonly isDeclaredReadOnly: boolean;
}

const MAX_CHOICES = 100;
const MAX_DESCRIPTION_LENGTH = 400;
const WRITING_METHOD = /^(?:POST|PUT|PATCH|DELETE)$/;

function quote(parameter: Parameter, text: string, meaning: sense.Sense, certainty: Strength): Evidence[] {
  const { location } = parameter;
  return signalsOf({ sense: meaning, certainty }).map((signal) => ({ ...signal, source: "parameter", text, location }));
}

function actionsOf(choice: string, lexicon: Lexicon): readonly Pick<Action, "sense" | "certainty">[] {
  if (WRITING_METHOD.test(choice)) return [{ sense: sense.EXECUTES, certainty: "strong" }];
  return readName(choice, lexicon).actions;
}

function readChoices(parameter: Parameter, limit: Strength, lexicon: Lexicon): Evidence[] {
  return parameter.choices.slice(0, MAX_CHOICES).flatMap((choice) =>
    actionsOf(choice, lexicon).flatMap((action) => {
      // That one choice reads says little about the tool.
      const certainty = has(action, "read") ? "fair" : action.certainty === "strong" ? limit : "weak";
      const counts = writes(action) || limit === "strong";
      return counts ? quote(parameter, `${parameter.name}: ${choice}`, action.sense, certainty) : [];
    }),
  );
}

export function readParameter(parameter: Parameter, background: Background, lexicon: Lexicon): Evidence[] {
  const name = joined(tokenizeName(parameter.name));
  const description = parameter.description?.text.slice(0, MAX_DESCRIPTION_LENGTH) ?? "";
  const means = (meaning: sense.Sense, certainty: Strength = "strong"): Evidence[] =>
    quote(parameter, parameter.name, meaning, certainty);
  const onlyReads = background.saysItReads && !background.saysItWrites;

  const isTrade =
    known.TRADE_PARAMETER.test(name) ||
    (name === "side" && known.TRADE_SIDE.test(`${parameter.choices.join()} ${description}`));
  if (isTrade && background.saysItCreates) return means(sense.PAYS);
  if (parameter.choices.length > 0) {
    if (known.FILTERING.test(description)) return [];
    if (known.ACTION_PARAMETER.test(name)) return readChoices(parameter, onlyReads ? "fair" : "strong", lexicon);
    return known.MODE_PARAMETER.test(name) && !onlyReads ? readChoices(parameter, "fair", lexicon) : [];
  }
  if (ADDRESS_PARAMETER.test(name)) return means(sense.MAY_REACH_OUT);
  if (known.IDEMPOTENCY_PARAMETER.test(name)) return [...means(sense.REPEATS_SAFELY), ...means(sense.PRODUCES)];
  if (known.PLACE_PARAMETER.test(name) && known.WRITTEN_TO.test(description)) return means(sense.SAVES);
  if (known.OUTPUT_PARAMETER.test(name)) return means(sense.MAY_SAVE);
  if (background.saysItWrites || background.isDeclaredReadOnly) return [];
  if (known.CODE_PARAMETER.test(name) && known.TO_BE_RUN.test(description)) return means(sense.MAY_EXECUTE);
  return known.SAFEGUARD_PARAMETER.test(name) ? means(sense.TOUCHES) : [];
}
