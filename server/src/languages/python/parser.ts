import type { ModuleNode } from "../../ir/nodes.js";
import type { Span } from "../../text/location.js";
import { block } from "../build.js";
import { startTimer } from "../deadline.js";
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
import { DIRECTIVE } from "../lowering.js";
import { Context } from "./context.js";
import { parseTolerantly, type TimedParser } from "./recovery.js";
import { lowerStatements } from "./statements.js";
import type { SyntaxTree } from "./syntax.js";
import { startTreeSitter, type TreeSitterLibrary, type WasmFiles } from "./tree-sitter.js";

export interface PythonParserOptions extends ParserOptions, WasmFiles {}

/** How much text tree-sitter gets between two looks at the clock. */
const CHUNK_LENGTH = 4096;

/** The library is passed in, so that it is loaded only when a file needs it. */
export async function createPythonParser(
  treeSitter: TreeSitterLibrary,
  { deadlineMs = PARSE_DEADLINE_MS, ...files }: PythonParserOptions,
): Promise<Parser> {
  const { parser, copy } = await startTreeSitter(treeSitter, files);

  function timedParser(): TimedParser {
    const isLate = startTimer(deadlineMs);
    const checkTime = (): void => {
      if (isLate()) throw new LimitError(tooSlow(deadlineMs));
    };
    const parse = (text: string): SyntaxTree => {
      // The scanner does not report progress within a run of comments, but it stops when its input ends.
      const read = (offset: number): string => (isLate() ? "" : text.slice(offset, offset + CHUNK_LENGTH));
      const tree = parser.parse(read, null, { progressCallback: isLate });
      if (!tree) {
        // Otherwise the next parse would resume this one.
        parser.reset();
        throw new LimitError(tooSlow(deadlineMs));
      }
      try {
        checkTime();
        return copy(tree, text);
      } finally {
        tree.delete();
      }
    };
    return { parse, checkTime };
  }

  return (file, text) => {
    if (text.length > MAX_FILE_LENGTH) return { reason: TOO_LARGE };
    try {
      // Python ends a line at a lone carriage return too, but the grammar does not.
      const tree = parseTolerantly(timedParser(), text.replace(/\r(?!\n)/g, "\n"));
      return { module: lowerFile(file, text, tree) };
    } catch (error) {
      return { reason: reasonFor(error) };
    }
  };
}

function lowerFile(file: string, text: string, { root, comments, errors }: SyntaxTree): ModuleNode {
  const cx = new Context(text);
  const body = block(root, lowerStatements(cx, root.children));
  const bare = ({ start, end }: Span): Span => ({ start, end });
  const withoutReturn = ({ start, end }: Span): Span => ({ start, end: text[end - 1] === "\r" ? end - 1 : end });
  return {
    kind: "module",
    ...bare(root),
    file,
    text,
    language: "python",
    body,
    syntaxErrors: [...errors, ...cx.unfinished].map(bare).sort((a, b) => a.start - b.start),
    directives: comments.filter((comment) => cx.textOf(comment).includes(DIRECTIVE)).map(withoutReturn),
  };
}
