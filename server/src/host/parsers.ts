import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { Parser } from "../languages/language.js";
import { remember } from "../project/collections.js";
import type { ParserLoader } from "../project/host.js";

const loaded = new Map<string, Promise<Parser>>();

/** For a process that stays, such as the language server. Workspaces share the parsers. */
export const loadParser: ParserLoader = (language) =>
  remember(loaded, language, language === "python" ? loadPython : loadTypeScript);

/** For a process that checks once and ends. */
export const loadParserForOneRun: ParserLoader = (language) =>
  language === "python" ? remember(loaded, language, loadUnoptimisedPython) : loadParser(language);

async function loadTypeScript(): Promise<Parser> {
  const { createTypeScriptParser } = await import("../languages/typescript/parser.js");
  return createTypeScriptParser((await import("typescript")).default);
}

async function loadPython(beforeCompiling?: () => void): Promise<Parser> {
  const { createPythonParser } = await import("../languages/python/parser.js");
  const treeSitter = await import("web-tree-sitter");
  beforeCompiling?.();
  return createPythonParser(treeSitter, { runtime: locate("web-tree-sitter"), grammar: locate("tree-sitter-python") });
}

/**
 * Optimising the grammar takes V8 longer than a whole check, and Node waits for that before it exits.
 * The flags are always put back, since the code cache is valid only under the usual ones.
 */
async function loadUnoptimisedPython(): Promise<Parser> {
  const { setFlagsFromString } = await import("node:v8");
  const stopOptimising = (): void => setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
  const restore = (): void => setFlagsFromString("--wasm-dynamic-tiering --wasm-tier-up");
  const parse = await loadPython(stopOptimising).finally(restore);
  return (file, text) => {
    // Each function is compiled when it is first called.
    stopOptimising();
    try {
      return parse(file, text);
    } finally {
      restore();
    }
  };
}

/** The build puts WebAssembly files beside the bundle. Unbundled, they are in their packages. */
function locate(packageName: string): string {
  const name = `${packageName}.wasm`;
  const bundled = path.join(__dirname, name);
  return existsSync(bundled) ? bundled : createRequire(__filename).resolve(`${packageName}/${name}`);
}
