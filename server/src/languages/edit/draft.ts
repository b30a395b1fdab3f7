import type { Node } from "../../ir/nodes.js";
import type { Span, TextEdit } from "../../text/location.js";
import { removeField } from "./class-fields.js";
import type { Layout } from "./layout.js";
import { type Addition, editList } from "./list-edits.js";
import { itemsOf, listOf, type ListOwner, ownsList } from "./lists.js";
import { rewrite } from "./reflow.js";
import type { Source } from "./source.js";

interface Rewrite {
  readonly node: Node;
  readonly span: Span;
  readonly layout: Layout;
}

/** Gathers the parts of one change, so that what is added to a list and what is taken from it are laid out together. */
export class Draft {
  readonly #edits: TextEdit[] = [];
  readonly #additions = new Map<ListOwner, Addition[]>();
  readonly #removals = new Set<Node>();
  readonly #rewrites: Rewrite[] = [];

  constructor(readonly source: Source) {}

  edit(...edits: readonly TextEdit[]): void {
    this.#edits.push(...edits);
  }

  /** The items go before the one at `index`, and after those that were added there earlier. */
  add(owner: ListOwner, items: readonly Layout[], index = Infinity): void {
    const additions = items.map((item) => ({ item, index }));
    if (additions.length > 0) this.#additions.set(owner, [...(this.#additions.get(owner) ?? []), ...additions]);
  }

  remove(node: Node): void {
    this.#removals.add(node);
  }

  rewrite(node: Node, span: Span, layout: Layout): void {
    this.#rewrites.push({ node, span, layout });
  }

  /** The entries, arguments or parameters that are not being removed. */
  remaining(owner: ListOwner): Node[] {
    return itemsOf(owner).filter((item) => !this.#removals.has(item));
  }

  /** No edits at all if one of the lists is half-typed, since a part of a change could lose a hint. */
  finish(): TextEdit[] {
    const { source } = this;
    this.#removeEmptied();
    const owners = new Set(this.#additions.keys());
    const edits = [...this.#edits];
    for (const node of this.#removals) {
      if (node.kind === "entry" && node.parent?.kind === "class") edits.push(removeField(source, node));
      else if (ownsList(node.parent)) owners.add(node.parent);
    }

    for (const owner of owners) {
      const list = listOf(source, owner);
      if (!list) return [];
      const add = this.#additions.get(owner);
      edits.push(...editList(source, list, { add, remove: this.#removals, settled: owners }));
    }
    for (const { node, span, layout } of this.#rewrites) edits.push(...rewrite(source, node, span, layout, owners));
    return joinTouching(edits);
  }

  /** An object that loses its last entry goes too: `server.tool` would take a leftover `{}` for the callback. */
  #removeEmptied(): void {
    for (const { parent: object } of this.#removals) {
      if (object?.kind !== "object" || this.#additions.has(object) || this.remaining(object).length > 0) continue;
      const holder = object.parent;
      if (holder?.kind === "entry") this.#removals.add(holder);
      else if (holder?.kind === "call") this.#removals.add(object);
    }
    for (const node of this.#removals) {
      if (this.#isInsideRemoval(node)) this.#removals.delete(node);
    }
  }

  #isInsideRemoval({ parent }: Node): boolean {
    return parent !== undefined && (this.#removals.has(parent) || this.#isInsideRemoval(parent));
  }
}

/** Edits that touch become one, so that no client has to decide their order. */
function joinTouching(edits: readonly TextEdit[]): TextEdit[] {
  const joined: TextEdit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = joined.at(-1);
    if (!last || last.end < edit.start) joined.push(edit);
    else joined[joined.length - 1] = { ...last, end: Math.max(last.end, edit.end), text: last.text + edit.text };
  }
  return joined;
}
