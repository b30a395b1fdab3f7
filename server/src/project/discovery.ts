import type { LanguageId } from "../ir/nodes.js";
import type { SkippedFile } from "../rules/finding.js";
import type { Tool } from "../tools/tool.js";
import { remember } from "./collections.js";
import type { Pacer } from "./pacer.js";
import { type Discovery, Scope } from "./scope.js";
import type { Selection } from "./selection.js";
import { languageOf } from "./sources.js";
import type { ChangeListener, State } from "./state.js";

/** The scopes that have been analysed, each with what it has found. */
export class Scopes implements ChangeListener {
  private readonly scopes = new Map<string, Scope>();

  /** What each entry file around the selected files leads to. */
  async discover(state: State, selections: readonly Selection[], pacer: Pacer): Promise<[string, Discovery][]> {
    const jobs: { scope: Scope; language: LanguageId; entries: readonly string[] }[] = [];
    for (const { extent, files } of selections) {
      const scope = remember(this.scopes, JSON.stringify(extent), () => new Scope(state, extent));
      for (const language of new Set(files.map((file) => languageOf(file) ?? "typescript"))) {
        const entries = scope.entryFiles(language);
        jobs.push({ scope, language, entries });
        pacer.expect(entries.length);
        await pacer.breathe();
      }
    }
    const found: [string, Discovery][] = [];
    for (const { scope, language, entries } of jobs) {
      if (entries.length > 0) await state.modules.prepare(language);
      for (const entry of entries) {
        found.push([entry, scope.discover(entry)]);
        await pacer.step();
      }
    }
    for (const { scope } of jobs) scope.sweep();
    return found;
  }

  sourceEdited(file: string): void {
    for (const scope of this.scopes.values()) scope.sourceEdited(file);
  }

  layoutChanged(): void {
    for (const [key, scope] of this.scopes) {
      if (scope.exists()) scope.layoutChanged();
      else this.scopes.delete(key);
    }
  }
}

/** Several entry files may lead to one tool. */
export function distinctTools(tools: readonly Tool[]): Tool[] {
  const distinct = new Map<string, Tool>();
  for (const tool of tools) remember(distinct, `${tool.location.file} ${tool.location.start} ${tool.name}`, () => tool);
  return [...distinct.values()];
}

/** One notice for each file, the first that was given. */
export function distinctNotices(notices: readonly SkippedFile[]): SkippedFile[] {
  const distinct = new Map<string, SkippedFile>();
  for (const notice of notices) remember(distinct, notice.file, () => notice);
  return [...distinct.values()].sort((a, b) => (a.file < b.file ? -1 : 1));
}
