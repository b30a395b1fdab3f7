// Reads tree-sitter's tree where it lies in WebAssembly's memory. The library's cursor crosses into WebAssembly for
// every question, and takes nearly as long as the parse. The offsets are those of `subtree.h` and `parser.h` in the
// pinned release, and test/languages/python-tree.test.ts holds the result to the library's.

/** A child is either a small token, held in its slot, or the address of a record. */
const SLOT_BYTES = 8;

const TREE = { language: SLOT_BYTES };
const LANGUAGE = { aliasesPerProduction: 36, aliases: 84 };
const TOKEN = { symbol: 1, padding: 6, size: 7 };
const RECORD = { padding: 4, size: 16, childCount: 36, symbol: 40, flags: 44, production: 66 };

const TOKEN_FLAGS = { isToken: 1, isVisible: 2, isExtra: 8, isMissing: 32 };
const RECORD_FLAGS = { isVisible: 1, isExtra: 4, isMissing: 512 };

/** Text is handed over as UTF-16. */
const BYTES_PER_UNIT = 2;

/** Takes a node, and gives what stands for it as a parent, or nothing to pass over its children. */
export type Visitor<Parent> = (
  parent: Parent,
  symbol: number,
  start: number,
  end: number,
  isMissing: boolean,
) => Parent | undefined;

/** The children that are still to be read. They lie just before their record. */
interface Siblings<Parent> {
  readonly parent: Parent;
  readonly record: number;
  slot: number;
  /** The address of the next one's alias, or 0 where none has any. */
  alias: number;
  readonly outer?: Siblings<Parent>;
}

/**
 * Visits the visible nodes below the root, parents first. `rootSlot` is the `id` of the tree's root node.
 * It keeps its own stack, since a long chain of `+` makes a very deep tree.
 */
export function visitSubtrees<Parent>(memory: DataView, rootSlot: number, top: Parent, visit: Visitor<Parent>): void {
  const language = memory.getUint32(rootSlot + TREE.language, true);
  const aliases = memory.getUint32(language + LANGUAGE.aliases, true);
  const aliasBytes = memory.getUint16(language + LANGUAGE.aliasesPerProduction, true) * 2;

  function childrenOf(record: number, parent: Parent, outer?: Siblings<Parent>): Siblings<Parent> {
    const slot = record - memory.getUint32(record + RECORD.childCount, true) * SLOT_BYTES;
    const production = memory.getUint16(record + RECORD.production, true);
    return { parent, record, slot, alias: production && aliases + production * aliasBytes, outer };
  }

  let offset = 0;
  let siblings: Siblings<Parent> | undefined = childrenOf(memory.getUint32(rootSlot, true), top);
  while (siblings) {
    const { slot, parent } = siblings;
    if (slot === siblings.record) {
      siblings = siblings.outer;
      continue;
    }
    siblings.slot += SLOT_BYTES;

    const word = memory.getInt32(slot, true);
    const isToken = (word & TOKEN_FLAGS.isToken) !== 0;
    const bits = isToken ? TOKEN_FLAGS : RECORD_FLAGS;
    const flags = isToken ? word : memory.getUint16(word + RECORD.flags, true);
    const start =
      offset + (isToken ? memory.getUint8(slot + TOKEN.padding) : memory.getUint32(word + RECORD.padding, true));
    const end = start + (isToken ? memory.getUint8(slot + TOKEN.size) : memory.getUint32(word + RECORD.size, true));

    let symbol = 0;
    if (siblings.alias && !(flags & bits.isExtra)) {
      symbol = memory.getUint16(siblings.alias, true);
      siblings.alias += 2;
    }
    if (!symbol && flags & bits.isVisible) {
      symbol = isToken ? memory.getUint8(slot + TOKEN.symbol) : memory.getUint16(word + RECORD.symbol, true);
    }

    const isMissing = (flags & bits.isMissing) !== 0;
    // The children of a hidden node count as its parent's.
    const inner: Parent | undefined = symbol
      ? visit(parent, symbol, start / BYTES_PER_UNIT, end / BYTES_PER_UNIT, isMissing)
      : parent;
    const hasChildren = !isToken && memory.getUint32(word + RECORD.childCount, true) > 0;
    // A node's padding is that of its first child, so only what is passed over moves the offset.
    if (inner !== undefined && hasChildren) siblings = childrenOf(word, inner, siblings);
    else offset = end;
  }
}
