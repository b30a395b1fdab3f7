import { createContext, Script } from "node:vm";
import type TS from "typescript";
import type { ModuleNode } from "../../ir/nodes.js";
import { block } from "../build.js";
import type { Parser } from "../language.js";
import {
  LimitError,
  MAX_FILE_LENGTH,
  PARSE_DEADLINE_MS,
  type ParserOptions,
  reasonFor,
  TOO_LARGE,
  tooSlow,
} from "../limits.js";
import { type Compiler, Context } from "./context.js";
import { findDirectives } from "./directives.js";
import { parseTolerantly } from "./recovery.js";
import { lowerStatements } from "./statements.js";

/** Parses TypeScript, JavaScript and JSON. The body of a JSON file is its one value. */
export function createTypeScriptParser(ts: Compiler, { deadlineMs = PARSE_DEADLINE_MS }: ParserOptions = {}): Parser {
  const runInTime = createDeadline(deadlineMs);
  return (file, text) => {
    if (text.length > MAX_FILE_LENGTH) return { reason: TOO_LARGE };
    try {
      return { module: runInTime(() => lowerFile(ts, file, text)) };
    } catch (error) {
      // An interrupted parse leaves state behind in the compiler, which the next whole parse clears.
      parseSource(ts, "empty.ts", "");
      return { reason: reasonFor(error) };
    }
  };
}

/** The compiler's parser cannot be cancelled, but V8 can interrupt a script that calls it. */
function createDeadline(timeout: number): <T>(work: () => T) => T {
  const script = new Script("work()");
  const sandbox = createContext({});
  return <T>(work: () => T): T => {
    sandbox.work = work;
    try {
      return script.runInContext(sandbox, { timeout }) as T;
    } catch (error) {
      const timedOut = (error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw timedOut ? new LimitError(tooSlow(timeout)) : error;
    } finally {
      sandbox.work = undefined;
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
  };
}
