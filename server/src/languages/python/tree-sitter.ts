// Starts tree-sitter with Python's grammar.
import type * as TreeSitter from "web-tree-sitter";
import { copyTree, type SyntaxTree } from "./syntax.js";

export type TreeSitterLibrary = Pick<typeof TreeSitter, "Parser" | "Language" | "Edit">;

export interface WasmFiles {
  /** The path of `web-tree-sitter.wasm`. */
  readonly runtime: string;
  /** The path or the content of `tree-sitter-python.wasm`. */
  readonly grammar: string | Uint8Array;
}

export interface PythonTreeSitter {
  readonly parser: TreeSitter.Parser;
  readonly copy: (tree: TreeSitter.Tree, text: string) => SyntaxTree;
}

/** The library starts once in a process, and keeps its memory on the options that it was first given. */
const runtimeModule: { locateFile?: () => string; HEAPU8?: Uint8Array } = {};

export async function startTreeSitter(library: TreeSitterLibrary, files: WasmFiles): Promise<PythonTreeSitter> {
  runtimeModule.locateFile = (): string => files.runtime;
  await library.Parser.init(runtimeModule);
  const language = await library.Language.load(files.grammar);
  const isNamed = language.types.map((_, id) => language.nodeTypeIsNamed(id));
  return {
    parser: new library.Parser().setLanguage(language),
    copy: (tree, text) => copyTree(tree, text, currentMemory(), isNamed),
  };
}

/** A parse that needs more memory leaves earlier views empty. */
export function currentMemory(): DataView {
  if (!runtimeModule.HEAPU8) throw new Error("tree-sitter was started elsewhere.");
  return new DataView(runtimeModule.HEAPU8.buffer);
}
