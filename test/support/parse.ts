import ts from "typescript";
import type { ModuleNode } from "../../server/src/ir/nodes.js";
import { createTypeScriptParser } from "../../server/src/languages/typescript/parser.js";

export const parseTypeScript = createTypeScriptParser(ts);

/** The unbound tree of a file, in the language of its extension. */
export function parse(file: string, text: string): ModuleNode {
  const result = parseTypeScript(file, text);
  if ("reason" in result) throw new Error(`${file} was not parsed: ${result.reason}`);
  return result.module;
}
