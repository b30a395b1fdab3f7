import type { Tree, TreeCursor } from "web-tree-sitter";
import type { Span } from "../../text/location.js";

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

/**
 * Every question to tree-sitter is a call into WebAssembly, so one cursor asks as few as it can.
 * It keeps its own stack, since a long chain of `+` makes a very deep tree.
 */
export function copyTree(tree: Tree, text: string, isNamed: readonly boolean[]): SyntaxTree {
  const { types } = tree.language;
  const { hasError } = tree.rootNode;
  const root: Syntax = { type: "module", start: 0, end: text.length, children: [] };
  const comments: Span[] = [];
  const errors: Span[] = [];

  /** The copy of the cursor's node, if its children are wanted too. */
  function visit(cursor: TreeCursor, parent: Syntax): Syntax | undefined {
    const id = cursor.nodeTypeId;
    const type = types[id] ?? "ERROR";
    if (hasError && cursor.nodeIsMissing) errors.push({ start: cursor.startIndex - 1, end: cursor.startIndex });
    if (isNamed[id] === false && !KEEPS_TOKENS.has(parent.type)) return undefined;

    const node: Syntax = { type, start: cursor.startIndex, end: cursor.endIndex, children: [] };
    if (type === "comment") comments.push(node);
    else if (type === "ERROR") errors.push(node);
    else if (type !== "line_continuation") parent.children.push(node);
    return hasUsefulChildren(node, text) ? node : undefined;
  }

  const cursor = tree.walk();
  try {
    if (cursor.nodeType === "ERROR") errors.push(root);
    const open = cursor.gotoFirstChild() ? [root] : [];
    for (let parent = open.at(-1); parent; parent = open.at(-1)) {
      const node = visit(cursor, parent);
      if (node && cursor.gotoFirstChild()) open.push(node);
      else while (!cursor.gotoNextSibling() && open.pop()) cursor.gotoParent();
    }
  } finally {
    cursor.delete();
  }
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
