// Follows the statements of one body, unrolling loops and leaving out branches that cannot run.
import type { AssignNode, BranchNode, CallNode, ExitNode, LoopNode, Node } from "../ir/nodes.js";
import { childrenOf } from "../ir/traverse.js";
import { itemsOf } from "./collections.js";
import { evaluate } from "./evaluate.js";
import type { Frame } from "./frames.js";
import { truthOf, type Truth } from "./operators.js";

/** `dead` code cannot run with these arguments. */
export type Reachability = "certain" | "possible" | "dead";

export interface FlowVisitor {
  /** Whether anything of interest lies in the node. */
  wants(node: Node): boolean;
  /** Called after the node's operands have been visited. Functions are not entered. */
  visit(node: CallNode | AssignNode | ExitNode, frame: Frame, reachability: Reachability): void;
  readonly visitsDeadCode?: boolean;
  /** How many turns of a loop over known items to follow; all of them by default. */
  readonly maxTurns?: number;
  /** Settles a test that the evaluator could not. */
  decide?(branch: BranchNode, frame: Frame): Truth;
  /** Whether a test or a loop's collection may be other than it seems, having been changed out of sight. */
  doubts?(node: Node): boolean;
  /** Whether to follow `catch` and `finally` after a `try` that is sure to return. */
  readonly visitsRecovery?: boolean;
}

/** How the code is sure to be left, if it is. */
type Ending = ExitNode["how"] | undefined;

function weakened(reachability: Reachability): Reachability {
  return reachability === "certain" ? "possible" : reachability;
}

export function follow(node: Node, frame: Frame, visitor: FlowVisitor, reachability: Reachability = "certain"): Ending {
  if (node.kind === "function") return undefined;
  const isWanted = visitor.wants(node);
  if (!isWanted && !node.mayExit && node.kind !== "exit") return undefined;
  frame.evaluation.spend();
  switch (node.kind) {
    case "block":
      return followBlock(node.statements, frame, visitor, reachability);
    case "branch":
      return followBranch(node, frame, visitor, reachability);
    case "loop":
      return followLoop(node, frame, visitor, reachability);
    case "class": {
      const body = frame.enter(node, {});
      for (const decoration of node.decorations) follow(decoration, body, visitor, reachability);
      return undefined;
    }
  }
  for (const child of childrenOf(node)) follow(child, frame, visitor, reachability);
  const isVisited = node.kind === "call" || node.kind === "assign" || node.kind === "exit";
  if (isVisited && isWanted) visitor.visit(node, frame, reachability);
  return node.kind === "exit" ? node.how : undefined;
}

function followBlock(statements: readonly Node[], frame: Frame, visitor: FlowVisitor, start: Reachability): Ending {
  let ending: Ending;
  let reachability = start;
  for (const statement of statements) {
    const left = follow(statement, frame, visitor, reachability);
    if (!left) continue;
    ending ??= left;
    if (visitor.visitsRecovery && isTry(statements)) continue;
    if (!visitor.visitsDeadCode) break;
    reachability = "dead";
  }
  return ending;
}

function isTry(parts: readonly Node[]): boolean {
  return parts.every((part) => part.kind === "block" || (part.kind === "branch" && part.isCatch));
}

function followBranch(branch: BranchNode, frame: Frame, visitor: FlowVisitor, reachability: Reachability): Ending {
  const { test, consequent, alternate } = branch;
  follow(test, frame, visitor, reachability);
  const evaluated = visitor.doubts?.(test) ? undefined : truthOf(evaluate(test, frame), frame);
  const truth = evaluated ?? visitor.decide?.(branch, frame);
  const take = (side: Node | undefined, how: Reachability): Ending => side && follow(side, frame, visitor, how);
  if (truth === undefined) {
    const endings = [take(consequent, weakened(reachability)), take(alternate, weakened(reachability))];
    if (endings.includes(undefined)) return undefined;
    return endings.find((how) => how === "break" || how === "continue") ?? "return";
  }
  if (visitor.visitsDeadCode) take(truth ? alternate : consequent, "dead");
  return take(truth ? consequent : alternate, reachability);
}

function followLoop(loop: LoopNode, frame: Frame, visitor: FlowVisitor, reachability: Reachability): Ending {
  follow(loop.iterable, frame, visitor, reachability);
  const seen = itemsOf(evaluate(loop.iterable, frame), loop, frame);
  const isDoubted = seen.items.length === 0 && !seen.rest && visitor.doubts?.(loop.iterable);
  const { items, rest } = isDoubted ? frame.evaluation.unknownItems(loop) : seen;
  for (const item of items.slice(0, visitor.maxTurns)) {
    const ending = follow(loop.body, frame.enter(loop, { item }), visitor, reachability);
    if (ending === "break") return undefined;
    if (ending === "return" && !visitor.visitsDeadCode) return ending;
  }
  if (rest) follow(loop.body, frame.enter(loop, { item: rest }), visitor, weakened(reachability));
  return undefined;
}
