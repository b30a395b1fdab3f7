import type { ModuleNode } from "../ir/nodes.js";
import { remembered } from "../support/attached.js";
import { Draft } from "./edit/draft.js";
import { setKey, setValue } from "./edit/entries.js";
import { itemsOf, ownsList } from "./edit/lists.js";
import { fillSlot } from "./edit/slots.js";
import { Source } from "./edit/source.js";
import { keyOf } from "./edit/spelling.js";
import { extendType } from "./edit/type-members.js";
import type { SettingsChange, SourceEditor } from "./language.js";

/** Kept so that a file's style is worked out once, however many tools it has. */
const sourceFor = remembered((module: ModuleNode) => new Source(module));

/** The module must be bound. An answer has no edits where the code to change is half-typed. */
export function editorFor(module: ModuleNode): SourceEditor {
  const source = sourceFor(module);
  const draftOf = (change: SettingsChange): Draft => {
    const draft = new Draft(source);
    for (const node of change.remove ?? []) draft.remove(node);
    fillSlot(draft, change);
    return draft;
  };
  return {
    set: (change) => draftOf(change).finish(),
    canSet: (change) => draftOf(change).hasEdits(),

    renameKey(entry, key) {
      const siblings = ownsList(entry.parent) ? itemsOf(entry.parent) : [];
      if (!siblings.some((sibling) => sibling !== entry && keyOf(sibling) === key)) return [setKey(source, entry, key)];
      // A key given twice is an error, and the one that was spelled right is the one in force.
      const draft = new Draft(source);
      draft.remove(entry);
      return draft.finish();
    },

    extendType: (shape, members) => extendType(source, shape, members),
    replaceValue: (node, value) => setValue(source, node, value),
  };
}
