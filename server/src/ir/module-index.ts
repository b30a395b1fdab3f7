import type {
  Binding,
  CallNode,
  ClassNode,
  ExportNode,
  ImportNode,
  MemberNode,
  ModuleNode,
  NameNode,
  ObjectNode,
  Write,
} from "./nodes.js";

/** What searches need of a module, gathered once while it is bound. */
export class ModuleIndex {
  readonly topLevel = new Map<string, Binding>();
  readonly exports: ExportNode[] = [];
  readonly imports: ImportNode[] = [];
  readonly calls: CallNode[] = [];
  readonly objects: ObjectNode[] = [];
  readonly classes: ClassNode[] = [];
  /** Member accesses by their key. */
  readonly members = new Map<string, MemberNode[]>();
  /** Names that the module does not declare. */
  readonly globals = new Map<string, NameNode[]>();
  /** Writes to `this.x` and `self.x`, by class and field. */
  readonly fields = new Map<ClassNode, Map<string, Write[]>>();
}

const indexes = new WeakMap<ModuleNode, ModuleIndex>();

export function indexOf(module: ModuleNode): ModuleIndex {
  let index = indexes.get(module);
  if (!index) indexes.set(module, (index = new ModuleIndex()));
  return index;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}
