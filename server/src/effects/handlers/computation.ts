// Tells a handler that only computes from one that is unfinished. Neither calls anything.
import type { FunctionNode, Node } from "../../ir/nodes.js";
import { childrenOf, descendantsOf } from "../../ir/traverse.js";
import { holdsNotable, namesOf, restsOnParameters } from "./syntax.js";

const TRANSFORMS =
  /^(?:Math\.\w+|(?:\w+\.)+(?:toUpperCase|toLowerCase|upper|lower|split|toFixed)|sum|round|abs|sorted)$/;

function isText(node: Node): boolean {
  return node.kind === "template" || (node.kind === "literal" && typeof node.value === "string");
}

function computes(node: Node): boolean {
  if (node.kind === "call") return TRANSFORMS.test(namesOf(node.callee).join("."));
  const operands = childrenOf(node);
  // The operators that the evaluator has no use for, such as `*` and `-`, are unknown nodes.
  const isArithmetic = node.kind === "operation" ? "+/%".includes(node.operator) : node.kind === "unknown";
  return isArithmetic && operands.length > 1 && !operands.some(isText);
}

/** Where the function works its answer out of its arguments, if that is all it does. */
export function soleComputationIn({ body }: FunctionNode): Node | undefined {
  if (holdsNotable(body)) return undefined;
  return [...descendantsOf(body)].find((node) => computes(node) && restsOnParameters(node));
}
