// Servers that speak JSON-RPC without an SDK, and answer `tools/list` in a branch on the method's name.
import { functionsIn } from "../../evaluate/calls.js";
import { evaluate, evaluateAt } from "../../evaluate/evaluate.js";
import type { Evaluation } from "../../evaluate/evaluation.js";
import { frameAround } from "../../evaluate/frames.js";
import type { BranchNode, ModuleNode, Node } from "../../ir/nodes.js";
import { descendantsOf, keyOf } from "../../ir/traverse.js";
import type { DeclaredForm } from "./form.js";
import { listedTools } from "./low-level.js";

function testsFor(method: string, test: Node): boolean {
  if (test.kind !== "operation") return false;
  if (test.operator === "==") return test.operands.some((one) => one.kind === "literal" && one.value === method);
  return (test.operator === "or" || test.operator === "and") && test.operands.some((one) => testsFor(method, one));
}

export function branchesFor(method: string, module: ModuleNode): BranchNode[] {
  return [...descendantsOf(module)].filter(
    (node): node is BranchNode => node.kind === "branch" && testsFor(method, node.test),
  );
}

/** The value of a `tools` key in the code, or in a function that it calls. */
function listIn(code: Node, evaluation: Evaluation, depth = 1): Node | undefined {
  const nodes = [...descendantsOf(code)];
  const entry = nodes.find((node) => node.kind === "entry" && keyOf(node) === "tools");
  if (entry?.kind === "entry" || depth === 0) return entry?.kind === "entry" ? entry.value : undefined;
  return nodes
    .flatMap((node) => (node.kind === "call" ? functionsIn(evaluate(node.callee, frameAround(node, evaluation))) : []))
    .map(({ node }) => listIn(node.body, evaluation, depth - 1))
    .find(Boolean);
}

export const HAND_ROLLED: DeclaredForm = {
  mark: /(?:==|case)\s*["']tools\/list["']/,
  find: (module, evaluation) =>
    branchesFor("tools/list", module).flatMap((site) => {
      const list = listIn(site.consequent, evaluation);
      if (!list) return [];
      const frame = frameAround(list, evaluation);
      return listedTools(evaluateAt(list, frame), { site, frame });
    }),
};
