// Finds what looks like a tool's definition, for a registration whose input cannot be evaluated.
import { instantiate } from "../../evaluate/classes.js";
import { evaluate, evaluateAt } from "../../evaluate/evaluate.js";
import type { Evaluation } from "../../evaluate/evaluation.js";
import { frameAround } from "../../evaluate/frames.js";
import { positional } from "../../evaluate/lazy.js";
import { modulesMatching } from "../../evaluate/references.js";
import { UNKNOWN, type Value } from "../../evaluate/values.js";
import { indexOf } from "../../ir/module-index.js";
import type { CallNode, ClassNode, ModuleNode, Node, ObjectNode } from "../../ir/nodes.js";
import { keyOf, lastNameOf } from "../../ir/traverse.js";
import { HANDLER_KEYS, SCHEMA_KEYS } from "../definition.js";
import { dependencyBehind, isLookAlike } from "../sdks/receivers.js";

const MENTIONS_TOOL = /^(?=[^]*?[Tt]ool|[^]*?inputSchema)(?=[^]*?(?:description|"""))/;

const NAME_KEYS = ["name", "toolName", "tool_name", "method", "id"];
const TOOL_KEYS = [...SCHEMA_KEYS, ...HANDLER_KEYS, "annotations"];
/** The keys of prompts, resources, command-line commands and model providers' function lists. */
const FOREIGN_KEYS = ["uri", "uriTemplate", "mimeType", "arguments", "argsSchema", "messages", "usage", "in"];

export interface Candidate {
  readonly node: Node;
  /** What a collection may hold for it, the likeliest first. */
  readonly values: readonly Value[];
}

export function keysIn(node: Node): string[] {
  const items = node.kind === "object" ? node.entries : node.kind === "call" ? node.args : [];
  return (node.kind === "class" ? node.members : items).flatMap((item) => (item.kind === "entry" && keyOf(item)) || []);
}

function isToolShaped(node: ObjectNode | CallNode): boolean {
  const keys = keysIn(node);
  const has = (wanted: readonly string[]): boolean => wanted.some((key) => keys.includes(key));
  const isFunctionSpec = node.parent?.kind === "entry" && keyOf(node.parent) === "function";
  return has(NAME_KEYS) && has(["description"]) && has(TOOL_KEYS) && !has(FOREIGN_KEYS) && !isFunctionSpec;
}

function fromLiteral(node: ObjectNode | CallNode, evaluation: Evaluation): Candidate[] {
  const frame = frameAround(node, evaluation);
  const value = evaluateAt(node, frame);
  const call = node.kind === "call" ? node : node.parent;
  if (call?.kind !== "call") return [{ node, values: [value] }];
  if (isLookAlike(dependencyBehind(evaluate(call.callee, frame)) ?? "")) return [];
  return [{ node, values: call === node ? [value] : [evaluateAt(call, frame), value] }];
}

function fromClass(node: ClassNode, evaluation: Evaluation): Candidate[] {
  const names = [node.name, ...[...node.bases, ...node.interfaces].map(lastNameOf)];
  const keys = keysIn(node);
  const isNamed = NAME_KEYS.some((key) => keys.includes(key)) && keys.includes("description");
  if (node.isAbstract || !(isNamed || names.some((name) => /tool|handler/i.test(name ?? "")))) return [];
  const of = { kind: "class", node, closure: frameAround(node, evaluation) } as const;
  return [{ node, values: [instantiate(of, { ...positional(), unknownSpread: UNKNOWN }), of] }];
}

export function candidatesNear(from: ModuleNode, evaluation: Evaluation): Candidate[] {
  return modulesMatching(evaluation.project, from, MENTIONS_TOOL).flatMap((module) => {
    const { objects, calls, classes } = indexOf(module);
    const literals = [...objects, ...(module.language === "python" ? calls : [])].filter(isToolShaped);
    return [
      ...literals.flatMap((node) => fromLiteral(node, evaluation)),
      ...classes.flatMap((node) => fromClass(node, evaluation)),
    ];
  });
}
