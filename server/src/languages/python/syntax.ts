import type { Tree } from "web-tree-sitter";
import type { Span } from "../../text/location.js";
import { visitSubtrees } from "./subtrees.js";

/** A node of tree-sitter's tree, copied out of WebAssembly. It has no comments, and no punctuation but operators. */
export interface Syntax extends Span {
  readonly type: string;
  readonly children: Syntax[];
}

export interface SyntaxTree {
  readonly root: Syntax;
  readonly comments: readonly Span[];
  readonly errors: readonly Span[];
}

/** The nodes whose tokens say something that their type does not. */
const KEEPS_TOKENS = new Set([
  "augmented_assignment",
  "binary_operator",
  "boolean_operator",
  "comparison_operator",
  "unary_operator",
]);

/** Only interpolations are read from the tree; the rest of a string is read from the text. */
const INTERPOLATED_STRING = /r?[ft]/iy;

/** `memory` is that of tree-sitter's WebAssembly, and `isNamed` tells its symbols from its punctuation. */
export function copyTree(tree: Tree, text: string, memory: DataView, isNamed: readonly boolean[]): SyntaxTree {
  const { language, rootNode } = tree;
  const root: Syntax = { type: "module", start: 0, end: text.length, children: [] };
  const comments: Span[] = [];
  const errors: Span[] = rootNode.isError ? [root] : [];
  visitSubtrees(memory, rootNode.id, root, (parent, symbol, start, end, isMissing) => {
    if (isMissing) errors.push({ start: start - 1, end: start });
    if (isNamed[symbol] === false && !KEEPS_TOKENS.has(parent.type)) return undefined;

    const type = language.types[symbol] ?? "ERROR";
    const node: Syntax = { type, start, end, children: [] };
    if (type === "comment") comments.push(node);
    else if (type === "ERROR") errors.push(node);
    else if (type !== "line_continuation") parent.children.push(node);
    return hasUsefulChildren(node, text) ? node : undefined;
  });
  return { root, comments, errors };
}

function hasUsefulChildren({ type, start }: Syntax, text: string): boolean {
  if (type !== "string") return type !== "identifier" && type !== "string_content" && type !== "ERROR";
  INTERPOLATED_STRING.lastIndex = start;
  return INTERPOLATED_STRING.test(text);
}

export function childOfType(node: Syntax, type: string): Syntax | undefined {
  return node.children.find((child) => child.type === type);
}

export function childrenOfType(node: Syntax, type: string): Syntax[] {
  return node.children.filter((child) => child.type === type);
}
