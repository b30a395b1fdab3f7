// The parse floor: loads the needed parsers in the plain way, and parses every file in a list.
const fs = require("node:fs");

async function parserFor(isPython) {
  if (!isPython) {
    const ts = require("typescript");
    return (file, text) => ts.createSourceFile(file, text, ts.ScriptTarget.Latest);
  }
  const { Language, Parser } = require("web-tree-sitter");
  await Parser.init();
  const parser = new Parser().setLanguage(
    await Language.load(require.resolve("tree-sitter-python/tree-sitter-python.wasm")),
  );
  return (file, text) => parser.parse(text).delete();
}

async function parseAll(files) {
  const parsers = new Map();
  for (const file of files) {
    const isPython = /\.pyw?$/.test(file);
    if (!parsers.has(isPython)) parsers.set(isPython, await parserFor(isPython));
    parsers.get(isPython)(file, fs.readFileSync(file, "utf8"));
  }
}

module.exports = { parserFor };
if (require.main === module) parseAll(JSON.parse(fs.readFileSync(process.argv[2], "utf8")));
