// Recognises the statements that change a variable or a field.
import type { AssignNode, CallNode, NameNode, Node, Write } from "./nodes.js";
import { keyOf } from "./traverse.js";

const MUTATING_METHODS = new Set([
  "push",
  "unshift",
  "append",
  "extend",
  "insert",
  "add",
  "set",
  "update",
  "setdefault",
]);

export function isObjectAssign({ callee }: CallNode): boolean {
  return (
    callee.kind === "member" &&
    keyOf(callee) === "assign" &&
    callee.object.kind === "name" &&
    callee.object.name === "Object"
  );
}

function changedBy(node: AssignNode | CallNode): Node | undefined {
  if (node.kind === "assign") return node.target;
  if (isObjectAssign(node)) return node.args[0];
  const { callee } = node;
  return callee.kind === "member" && MUTATING_METHODS.has(keyOf(callee) ?? "") ? callee.object : undefined;
}

/** The variable that the node writes to, and how. */
export function writeIn(node: AssignNode | CallNode): { root: NameNode; write: Write } | undefined {
  let target = changedBy(node);
  if (!target) return undefined;
  const path: Node[] = [];
  for (; target.kind === "member"; target = target.object) path.unshift(target.key);
  return target.kind === "name" ? { root: target, write: { node, path } } : undefined;
}

export function isAssignment(write: Write): write is Write & { node: AssignNode } {
  return write.node.kind === "assign" && write.path.length === 0;
}
