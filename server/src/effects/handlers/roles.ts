// The part that a call plays in a handler, going by its name and place alone.
import type { CallNode } from "../../ir/nodes.js";
import { ancestorsOf, sourceOf } from "../../ir/traverse.js";
import { isReporting, isSetUp } from "./incidental.js";
import { namesOf, remembered } from "./syntax.js";

/**
 * A `report` is never the tool's work. `support` is not, unless it is given the caller's input, and neither is a
 * `getter` that is given none and hands back a client.
 */
export type Role = "work" | "elicitation" | "report" | "support" | "getter";

const ELICITS = /^elicit(?:Input|_form|_url|_with_validation)?$/;
const GETTER = /^_*(?:get|require|acquire|use)(?:[A-Z_]|$)/;

function isInCatch(call: CallNode): boolean {
  for (const above of ancestorsOf(call)) {
    if (above.kind === "function") return false;
    if (above.kind === "branch" && above.isCatch) return true;
  }
  return false;
}

export const roleOf = remembered((call: CallNode): Role => {
  const name = namesOf(call.callee).at(-1) ?? "";
  if (ELICITS.test(name) || (/request$/i.test(name) && sourceOf(call).includes("elicitation/create"))) {
    return "elicitation";
  }
  if (call.parent?.kind === "block" && isReporting(name)) return "report";
  if (isSetUp(name) || isInCatch(call)) return "support";
  return GETTER.test(name) && call.parent?.kind !== "exit" ? "getter" : "work";
});
