// What to make of a name that depends on settings.
import { textFrom } from "../../evaluate/texts.js";
import { optionsOf } from "../../evaluate/unions.js";
import { stringOf, type Value } from "../../evaluate/values.js";
import { isNamed, type Definition } from "../definition.js";

/** An empty default for a part that matters leaves a stump. */
const WHOLE_NAME = /^[a-z\d](.*[a-z\d])?$/i;

function textsIn(value: Value): Value[] {
  return optionsOf(value).filter(({ kind }) => kind === "text");
}

/** Fills each hole that has a known alternative, such as a prefix that is empty unless it is configured. */
function withDefaults(name: Value): Value {
  if (name.kind !== "text") return name;
  const pieces = name.pieces.flatMap((piece) => {
    const fallback = piece.hole && textsIn(piece.hole).findLast((text) => text.kind === "text" && text.isComplete);
    return fallback?.kind === "text" ? fallback.pieces : [piece];
  });
  return { ...textFrom(pieces, name.node), trail: name.trail };
}

/** The definition under each name that it has by default, or as it is if it has none. */
export function underDefaultNames(definition: Definition): Definition[] {
  if (isNamed(definition)) return [definition];
  const { trail } = definition.name;
  const names = textsIn(definition.name).map((name) => withDefaults({ ...name, trail: trail ?? name.trail }));
  const named = names.filter((name) => WHOLE_NAME.test(stringOf(name) ?? "")).map((name) => ({ ...definition, name }));
  return named.length > 0 ? named : [definition];
}
