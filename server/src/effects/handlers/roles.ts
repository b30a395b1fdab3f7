// The part that a call plays in a handler, going by its name and place alone.
import type { CallNode, FunctionNode, Node } from "../../ir/nodes.js";
import { ancestorsOf, lastNameOf, moduleOf, sourceOf } from "../../ir/traverse.js";
import { remembered } from "../../support/attached.js";
import { READS } from "../words/vocabulary/senses.js";
import { reweighing, type Observer } from "./findings.js";
import { isAccessor, isClientGetter, isReporting, isReportingFile, isSetUp } from "./incidental.js";
import { ITERATING_METHODS } from "./plain-data.js";
import { mayBeFunction, namesOf } from "./syntax.js";
import { senseOfName } from "./texts/verbs.js";

/**
 * An `aside` is never the tool's work. `support` is not, unless it is given the caller's input, and neither is a
 * `getter` that is given none and hands back a client.
 */
export type Role = "work" | "elicitation" | "iteration" | "aside" | "support" | "getter";

const ELICITS = /^elicit(?:Input|_form|_url|_with_validation)?$/;

function isInCatch(call: CallNode): boolean {
  for (const above of ancestorsOf(call)) {
    if (above.kind === "function") return false;
    if (above.kind === "branch" && above.isCatch) return true;
  }
  return false;
}

function isUnused({ parent }: Node): boolean {
  if (parent?.kind === "member" && lastNameOf(parent) === "catch" && parent.parent) return isUnused(parent.parent);
  return parent?.kind === "block" || (parent?.kind === "unknown" && parent.parent?.kind === "block");
}

export const roleOf = remembered((call: CallNode): Role => {
  const { callee, args, parent } = call;
  const name = namesOf(callee).at(-1) ?? "";
  if (ELICITS.test(name) || (/request$/i.test(name) && sourceOf(call).includes("elicitation/create"))) {
    return "elicitation";
  }
  if (callee.kind === "member" && ITERATING_METHODS.has(name) && args.some(mayBeFunction)) return "iteration";
  if ((isUnused(call) && isReporting(name)) || (isClientGetter(name) && parent?.kind !== "exit")) return "aside";
  if (isSetUp(name) || isInCatch(call)) return "support";
  return isAccessor(name) && parent?.kind !== "exit" ? "getter" : "work";
});

/** Whether a call only hands something to the project's logging or telemetry. */
export function isReporter(fn: FunctionNode, call: CallNode): boolean {
  return isUnused(call) && moduleOf(fn) !== moduleOf(call) && isReportingFile(moduleOf(fn).file);
}

/** A write in a constructor or in set-up is only a reason for caution. */
export function inSetUp({ role, name = "" }: FunctionNode, observer: Observer): Observer {
  if (role !== "constructor" && !isSetUp(name)) return observer;
  return reweighing(observer, (write) => (write.strength === "weak" ? undefined : { ...write, strength: "weak" }));
}

/** A reader that takes nothing from the caller writes, if it does, to keep its own house: a default file, a memo. */
export function inPassing({ name = "" }: FunctionNode, observer: Observer): Observer {
  if (senseOfName(name) !== READS && !/^_*load/.test(name)) return observer;
  return reweighing(observer, (write) =>
    write.strength === "strong" || write.effect === "delete" ? write : undefined,
  );
}
