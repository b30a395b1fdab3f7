// A tool must not vanish because the code that collects it is too clever to evaluate.
import { Evaluation, EVALUATION_BUDGET } from "../../evaluate/evaluation.js";
import { isNullish, stringOf, type Value } from "../../evaluate/values.js";
import type { Node } from "../../ir/nodes.js";
import { fieldsIn, isNamed, type Definition } from "../definition.js";
import type { Candidate } from "./candidates.js";

/** A registration that lacks its tools, and the means to run it again. */
export interface Opening {
  /** The parameter, loop or class for which a candidate can stand in. */
  readonly source?: Node;
  /** What was registered, with an unknown tool. */
  readonly definition?: Definition;
  reread(evaluation: Evaluation): Definition[];
}

/** Runs the registration on the candidates, which shows what it does with their hints. */
function substituted({ source, reread }: Opening, values: readonly Value[], base: Evaluation): Definition[] {
  if (!source) return [];
  // A collection takes all the values at once, and a parameter one at a time.
  const isSingle = source.kind === "parameter" || source.kind === "class";
  const definitions: Definition[] = [];
  let budget = EVALUATION_BUDGET;
  for (const group of isSingle ? values.map((value) => [value]) : [values]) {
    const evaluation = new Evaluation(base.project, { source, values: group });
    definitions.push(...(evaluation.attempt(() => reread(evaluation), budget) ?? []));
    budget -= evaluation.spent;
  }
  return definitions;
}

/** Takes the candidate as it is written, and its hints as passed on if the registration passes any. */
function asWritten({ definition }: Opening, value: Value): Definition[] {
  if (!definition || (value.kind !== "object" && value.kind !== "instance")) return [];
  const fields = fieldsIn(value, definition.frame);
  const annotations = definition.annotations.kind === "primitive" ? definition.annotations : fields.annotations;
  return isNullish(fields.description) ? [] : [{ ...definition, ...fields, annotations, slot: undefined }];
}

export function presume(
  opening: Opening,
  candidates: readonly Candidate[],
  known: ReadonlySet<string>,
  evaluation: Evaluation,
): Definition[] {
  const isNew = (definition: Definition): boolean => isNamed(definition) && !known.has(stringOf(definition.name) ?? "");
  const values = (rank: number): Value[] => candidates.flatMap((candidate) => candidate.values[rank] ?? []);
  const readings = [
    ...[0, 1].map((rank) => () => substituted(opening, values(rank), evaluation)),
    () => [0, 1].flatMap(values).flatMap((value) => asWritten(opening, value)),
  ];
  for (const read of readings) {
    const found = read().filter(isNew);
    if (found.length > 0) return found.map((definition) => ({ ...definition, isPresumed: true }));
  }
  return [];
}
