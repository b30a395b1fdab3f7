// A tool must not vanish because the code that collects it is too clever to evaluate.
import { Evaluation } from "../../evaluate/evaluation.js";
import { isNullish, stringOf, type Value } from "../../evaluate/values.js";
import type { Node } from "../../ir/nodes.js";
import { fieldsIn, type Definition } from "../definition.js";
import type { Candidate } from "./candidates.js";

/** A registration that lacks its tools, and the means to run it again. */
export interface Opening {
  /** The parameter, loop or class for which a candidate can stand in. */
  readonly source?: Node;
  /** What was registered, with an unknown tool. */
  readonly definition?: Definition;
  reread(evaluation: Evaluation): Definition[];
}

export function isNamed({ name }: Definition): boolean {
  return stringOf(name) !== undefined;
}

/** Runs the registration on the candidate, which shows what it does with the hints. */
function substituted(opening: Opening, value: Value, known: ReadonlySet<string>, base: Evaluation): Definition[] {
  const { source } = opening;
  if (!source) return [];
  const evaluation = new Evaluation(base.project, { source, values: [value] });
  const definitions = evaluation.attempt(() => opening.reread(evaluation)) ?? [];
  return definitions.filter((definition) => isNamed(definition) && !known.has(stringOf(definition.name) ?? ""));
}

/** Takes the candidate as it is written, and its hints as passed on if the registration passes any. */
function asWritten({ definition }: Opening, value: Value): Definition[] {
  if (!definition || (value.kind !== "object" && value.kind !== "instance")) return [];
  const fields = fieldsIn(value, definition.frame);
  const annotations = definition.annotations.kind === "unknown" ? fields.annotations : definition.annotations;
  const presumed = { ...definition, ...fields, annotations, slot: undefined };
  return isNamed(presumed) && !isNullish(fields.description) ? [presumed] : [];
}

export function presume(
  opening: Opening,
  candidates: readonly Candidate[],
  known: ReadonlySet<string>,
  evaluation: Evaluation,
): Definition[] {
  const tryEach = (read: (value: Value) => Definition[]): Definition[] =>
    candidates.flatMap(({ values }) => {
      for (const value of values) {
        const definitions = evaluation.attempt(() => read(value)) ?? [];
        if (definitions.length > 0) return definitions;
      }
      return [];
    });
  const run = tryEach((value) => substituted(opening, value, known, evaluation));
  const found = run.length > 0 ? run : tryEach((value) => asWritten(opening, value));
  return found
    .filter(({ name }) => !known.has(stringOf(name) ?? ""))
    .map((definition) => ({ ...definition, isPresumed: true }));
}
