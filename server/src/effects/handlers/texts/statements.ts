// Reads SQL, Cypher and GraphQL text.
import * as sense from "../../words/vocabulary/senses.js";
import type { Sense } from "../../words/vocabulary/senses.js";
import { CALLER_PART, UNKNOWN_PART } from "../call.js";
import { isBookkeeping } from "../incidental.js";
import { anyOfSenses, atMost, MAY_WRITE, RUNS_STATEMENT } from "../senses.js";
import { senseOfName } from "./verbs.js";

const MAX_STATEMENT_LENGTH = 4000;

const COMMENTS_AND_STRINGS = /--[^\n]*|\/\/[^\n]*|\/\*[^]*?\*\/|'[^']*'/g;

/** The first row that matches a statement decides. */
const SQL: readonly (readonly [RegExp, Sense])[] = [
  [/^(?:begin|start transaction|commit|rollback|end|savepoint|release|set|reset|use|pragma|declare|close)\b/, []],
  [/^(?:prepare|deallocate|discard|attach|detach|load|install|lock|listen|alter session)\b/, []],
  [/^(?:create|drop) (?:or replace )?(?:global |local )?temp(?:orary)?\b|^create [\w ]*?if not exists\b/, []],
  [/^select .*\bpg_(?:terminate|cancel)_backend\b/, sense.DELETES],
  [/^(?:select|show|describe|desc|explain|values|table|fetch|exists|summarize|list)\b/, sense.READS],
  [/^insert .*\bon (?:conflict\b.*do update|duplicate key update)\b|^(?:upsert|merge) into\b/, sense.CHANGES],
  [/^(?:insert or replace|replace) into\b|^insert overwrite\b|^create or replace\b/, sense.OVERWRITES],
  [/^insert (?:or )?ignore\b|^insert .*\bon conflict\b/, sense.ENSURES],
  [/^insert into\b/, sense.CREATES],
  [/^update .*\bset\b.*?\b(\w+) ?= ?(?:\1 ?[-+]|not \1\b)/, sense.ADVANCES],
  [/^update .*\bset\b/, sense.SETS],
  [/^delete from\b|^(?:drop|truncate|revoke|kill) \S/, sense.DELETES],
  [/^create \S/, sense.ESTABLISHES],
  [/^(?:alter|grant|rename|comment on) \S/, sense.CHANGES],
  [/^(?:vacuum|reindex|optimize|refresh materialized)\b/, sense.MAY_CHANGE],
  [/^(?:analyze|copy)\b/, sense.TOUCHES],
];

const CYPHER_OPENING = /^(?:(?:optional )?match \w* ?=? ?\(|(?:merge|create) \(|unwind |call (?:db|apoc|gds)\.)/;

const CYPHER: readonly (readonly [RegExp, Sense])[] = [
  [/(?<![.$:])\bdelete \w/, sense.DELETES],
  [/\bcreate \(/, sense.CREATES],
  [/\bmerge \(/, sense.ENSURES],
  [/(?<![.$:])\b(?:set|remove) \w+ ?[.:+=]/, sense.SETS],
];

const WRITTEN_TABLE = /\b(?:into|update|from|table) (?:if exists )?["`[]?([\w.]+)/;
/** A search index is rebuilt from the data at will. */
const DERIVED_TABLE = /_(?:index|fts)$/;
const WRITE_AFTER_WITH = /[()] ?((?:insert into|delete from|update \S+ set) .*)/;

/** Clauses by which text is known for SQL wherever it is passed. */
const PLAINLY_SQL =
  /^(?:select\b.*\bfrom\b|select \w+\(|with \w+.* as ?\(|insert (?:or \w+ |ignore )?into\b|replace into\b|update \S+ set\b|delete from\b|(?:create|drop|alter|truncate) (?:unique )?(?:table|index|view|schema|database)\b|pragma \w)/;

function normalized(sketch: string): string {
  const code = sketch.slice(0, MAX_STATEMENT_LENGTH).replace(COMMENTS_AND_STRINGS, " ");
  return code.replace(/\s+/g, " ").toLowerCase().trim();
}

function firstMatch(rows: readonly (readonly [RegExp, Sense])[], statement: string): Sense | undefined {
  return rows.find(([pattern]) => pattern.test(statement))?.[1];
}

function readOne(statement: string): Sense | undefined {
  if (statement.startsWith(CALLER_PART)) return RUNS_STATEMENT;
  if (CYPHER_OPENING.test(statement)) return firstMatch(CYPHER, statement) ?? sense.READS;
  const main = statement.startsWith("with ") ? (WRITE_AFTER_WITH.exec(statement)?.[1] ?? "select") : statement;
  const meaning = firstMatch(SQL, main);
  if (!meaning || meaning === sense.READS) return meaning;
  const table = WRITTEN_TABLE.exec(main)?.[1] ?? "";
  return isBookkeeping(table) || DERIVED_TABLE.test(table) ? undefined : meaning;
}

/** What SQL or Cypher text does. */
export function readStatements(sketch: string): Sense | undefined {
  const statements = normalized(sketch)
    .split(";")
    .map((statement) => statement.replace(/^[ (]+/, ""))
    .filter((statement) => statement !== "");
  return anyOfSenses(statements.map(readOne));
}

export function isStatement(sketch: string): boolean {
  const text = normalized(sketch);
  return PLAINLY_SQL.test(text) || CYPHER_OPENING.test(text);
}

const GRAPHQL_OPENING = new RegExp(
  `^[\\s${UNKNOWN_PART}]*(?:fragment [^]*?\\}\\s*)??(query|mutation|subscription)\\b\\s*\\w*\\s*(?:\\([^{]*)?\\{\\s*(?:\\w+\\s*:\\s*)?(\\w*)`,
);

/** What a GraphQL document does, or nothing if the text is not one. */
export function readGraphQl(sketch: string): Sense | undefined {
  const document = sketch.slice(0, MAX_STATEMENT_LENGTH).replace(/#[^\n]*/g, "");
  const [, operation, field = ""] = GRAPHQL_OPENING.exec(document) ?? [];
  if (operation !== "mutation") return operation || /^\s*\{\s*\w+\s*[({]/.test(document) ? sense.READS : undefined;
  if (/token|log_?in|sign_?in|session/i.test(field)) return sense.NOTHING;
  // Schemas name their mutations both ways round: `createIssue` and `issueCreate`.
  const meaning = senseOfName(field) ?? senseOfName(/[A-Z][a-z]+$/.exec(field)?.[0] ?? "");
  return meaning === sense.READS ? MAY_WRITE : (meaning ?? atMost("fair", sense.CHANGES));
}
