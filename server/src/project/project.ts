import type { LanguageId, ModuleNode } from "../ir/nodes.js";

/** What analysis may ask about the files around it. The answers are recorded, so that a result is redone when one changes. */
export interface Project {
  text(file: string): string | undefined;
  /** The bound tree of a source file; nothing if it is missing or past a limit. */
  module(file: string): ModuleNode | undefined;
  /**
   * The project's own file for an import, or nothing for a dependency. A Python package
   * without `__init__.py` resolves to its folder, for which `module` has no answer.
   */
  resolveImport(from: ModuleNode, specifier: string): string | undefined;
  /** The source files of this package, and of its related workspace packages, whose text matches. */
  search(language: LanguageId, pattern: RegExp): readonly string[];
  /** The versions of a dependency that the lock file, or failing that the manifest, allows for a file. */
  dependency(file: string, name: string): DependencyVersion | undefined;
}

export interface DependencyVersion {
  /** Inclusive. A locked or pinned version is both bounds. */
  readonly lowest?: string;
  readonly highest?: string;
  /** The lock file or manifest that says so. */
  readonly file: string;
}
