import type TS from "typescript";
import type { ModuleNode } from "../../ir/nodes.js";
import { block } from "../build.js";
import { createInterrupter } from "../deadline.js";
import type { Parser } from "../language.js";
import { MAX_FILE_LENGTH, PARSE_DEADLINE_MS, type ParserOptions, reasonFor, TOO_LARGE } from "../limits.js";
import { type Compiler, Context } from "./context.js";
import { findDirectives } from "./directives.js";
import { parseTolerantly } from "./recovery.js";
import { findShapes } from "./shapes.js";
import { lowerStatements } from "./statements.js";

/** Shared by all parsers, as the compiler's own state is. */
let wasInterrupted = false;

/** Parses TypeScript, JavaScript and JSON. The body of a JSON file is its one value. */
export function createTypeScriptParser(ts: Compiler, { deadlineMs = PARSE_DEADLINE_MS }: ParserOptions = {}): Parser {
  const runInTime = createInterrupter(deadlineMs);

  function read(file: string, text: string): ModuleNode {
    // An interrupted parse leaves state behind in the compiler, which the next whole parse clears.
    if (wasInterrupted) parseSource(ts, "empty.ts", "");
    wasInterrupted = true;
    const module = lowerFile(ts, file, text);
    wasInterrupted = false;
    return module;
  }

  return (file, text) => {
    if (text.length > MAX_FILE_LENGTH) return { reason: TOO_LARGE };
    try {
      return { module: runInTime(() => read(file, text)) };
    } catch (error) {
      return { reason: reasonFor(error) };
    }
  };
}

/** The compiler picks the dialect by the file's extension, and TypeScript when it has none. */
function parseSource(ts: Compiler, file: string, text: string): TS.SourceFile {
  const options = { languageVersion: ts.ScriptTarget.Latest, jsDocParsingMode: ts.JSDocParsingMode.ParseNone };
  return ts.createSourceFile(file, text, options);
}

function lowerFile(ts: Compiler, file: string, text: string): ModuleNode {
  const { source, errors } = parseTolerantly(ts, text, (version) => parseSource(ts, file, version));
  const cx = new Context(ts, source);
  const whole = { start: 0, end: text.length };
  return {
    kind: "module",
    ...whole,
    file,
    text,
    language: "typescript",
    body: block(whole, lowerStatements(cx, source.statements)),
    syntaxErrors: errors,
    directives: findDirectives(cx),
    shapes: findShapes(cx, source.statements),
  };
}
