import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import * as treeSitter from "web-tree-sitter";
import { createPythonParser } from "../../server/src/languages/python/parser.js";
import { visitSubtrees } from "../../server/src/languages/python/subtrees.js";
import { currentMemory, startTreeSitter } from "../../server/src/languages/python/tree-sitter.js";
import { makeCase } from "../fuzz/mutate.js";
import { loadSamples } from "../fuzz/samples.js";
import { WASM_FILES } from "../support/parse.js";

const { parser } = await startTreeSitter(treeSitter, WASM_FILES);
const samples = loadSamples(path.resolve(import.meta.dirname, "../..")).filter(({ entry }) => entry.endsWith(".py"));

function byLibrary(node, depth = 1) {
  return node.children.flatMap((child) => [
    `${depth} ${child.type} ${child.startIndex}-${child.endIndex} ${child.isNamed} ${child.isMissing}`,
    ...byLibrary(child, depth + 1),
  ]);
}

function fromMemory({ language, rootNode }) {
  const lines = [];
  visitSubtrees(currentMemory(), rootNode.id, 1, (depth, symbol, start, end, isMissing) => {
    const type = language.types[symbol] ?? "ERROR";
    lines.push(`${depth} ${type} ${start}-${end} ${language.nodeTypeIsNamed(symbol)} ${isMissing}`);
    return depth + 1;
  });
  return lines;
}

function expectSameTree(text) {
  const tree = parser.parse(text);
  expect(fromMemory(tree).join("\n"), text).toBe(byLibrary(tree.rootNode).join("\n"));
  tree.delete();
}

test.each([
  ["nothing", ""],
  ["only a comment", "\n\n  # a"],
  ["aliases with comments between them", "with (a # b\n  as c): print(a not # d\n in b, e is not f)"],
  ["characters of two code units", 'a = f"😀{b!r:>{c}}😀"; d = "é"'],
  ["tokens and gaps too long for a slot", `${"a".repeat(300)} = ${" ".repeat(300)}1${"\n".repeat(20)}b`],
  ["missing tokens", "def f(:\n  g(a, [b\nclass"],
  ["an empty block", "def f():\nif a:"],
])("a tree that is read from memory is the library's own: %s", (_, text) => expectSameTree(text));

test("so is that of every fixture, whole or damaged", () => {
  expect(samples.length).toBeGreaterThan(5);
  for (const { files, entry } of samples) expectSameTree(files[entry]);
  for (let seed = 0; seed < 300; seed++) {
    const { files, file } = makeCase(samples, `tree ${seed}`);
    expectSameTree(files[file]);
  }
});

test("a tree is read after the parse has made the memory grow", () => {
  const before = currentMemory().byteLength;
  const tree = parser.parse("f(a)\n".repeat(100_000));
  expect(currentMemory().byteLength).toBeGreaterThan(before);
  expect(fromMemory(tree).at(-1)).toBe("4 ) 499998-499999 false false");
  tree.delete();
});

test("a file that is edited parses as it would afresh", async () => {
  const [edited, fresh] = await Promise.all([0, 1].map(() => createPythonParser(treeSitter, WASM_FILES)));
  const parses = vi.spyOn(treeSitter.Parser.prototype, "parse");
  onTestFinished(() => parses.mockRestore());
  for (let seed = 0; seed < 300; seed++) {
    const sample = samples[seed % samples.length];
    const { files, file } = makeCase([sample], `edit ${seed}`);
    edited("/a.py", sample.files[file]);
    const { module } = edited("/a.py", files[file]);
    expect(module, files[file]).toEqual({ ...fresh(`/${seed}.py`, files[file]).module, file: "/a.py" });
  }
  expect(parses.mock.calls.filter(([, earlier]) => earlier).length).toBeGreaterThan(100);
});
