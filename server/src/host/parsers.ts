import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import type { ParserLoader } from "../project/host.js";

/** The build puts WebAssembly files beside the bundle. Unbundled, they are in their packages. */
function locate(packageName: string): string {
  const name = `${packageName}.wasm`;
  const bundled = path.join(__dirname, name);
  return existsSync(bundled) ? bundled : createRequire(__filename).resolve(`${packageName}/${name}`);
}

export const loadParser: ParserLoader = async (language) => {
  if (language === "typescript") {
    const { createTypeScriptParser } = await import("../languages/typescript/parser.js");
    return createTypeScriptParser((await import("typescript")).default);
  }
  const { createPythonParser } = await import("../languages/python/parser.js");
  const files = { runtime: locate("web-tree-sitter"), grammar: locate("tree-sitter-python") };
  return createPythonParser(await import("web-tree-sitter"), files);
};
