// Finds the JSON messages in a file: one document, one a line, or the events of a saved stream.
import { parseTree, printParseErrorCode, type ParseError } from "jsonc-parser";
import { Json, type JsonSource } from "./json.js";

export type Messages = { readonly messages: readonly Json[] } | { readonly reason: string };

const EVENT_FIELD = /^(?:data|event|id|retry):/m;
const STARTS_AS_JSON = /^\s*[[{/]/;
/** Lines that are not blank, in a row. */
const EVENT = /(?:[^\r\n]+(?:\r\n?|\n|$))+/g;
const LINE = /[^\r\n]+/g;

export function readMessages(file: string, text: string): Messages {
  if (text.trim() === "") return { reason: "it is empty" };
  if (!STARTS_AS_JSON.test(text) && EVENT_FIELD.test(text)) return parseAll(text, events(file, text));

  const whole = parseAll(text, [{ file, text, offset: 0 }]);
  if ("messages" in whole) return whole;
  const lineByLine = parseAll(text, stretches(file, text, LINE));
  return "messages" in lineByLine ? lineByLine : whole;
}

function stretches(file: string, text: string, pattern: RegExp): JsonSource[] {
  return Array.from(text.matchAll(pattern), (match) => ({ file, text: match[0], offset: match.index }));
}

/** All but the data is blanked out, so that offsets hold. Events that carry no JSON are left out. */
function events(file: string, text: string): JsonSource[] {
  const keepData = (line: string): string =>
    line.startsWith("data:") ? line.replace("data:", "     ") : " ".repeat(line.length);
  return stretches(file, text, EVENT)
    .map((event) => ({ ...event, text: event.text.replace(LINE, keepData) }))
    .filter((event) => /^\s*(?:\{|\[\s*\{)/.test(event.text));
}

function parseAll(fileText: string, sources: readonly JsonSource[]): Messages {
  const messages: Json[] = [];
  for (const source of sources) {
    const errors: ParseError[] = [];
    try {
      const tree = parseTree(source.text, errors, { allowTrailingComma: true, allowEmptyContent: true });
      if (errors[0]) return { reason: describeError(errors[0], fileText, source.offset) };
      if (tree) messages.push(new Json(tree, source));
    } catch (error) {
      if (error instanceof RangeError) return { reason: "it is nested too deeply" };
      throw error;
    }
  }
  return { messages };
}

function describeError(error: ParseError, fileText: string, offset: number): string {
  const line = fileText.slice(0, offset + error.offset).split("\n").length;
  const problem = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
  return `it is not valid JSON (${problem.toLowerCase()} on line ${line})`;
}
