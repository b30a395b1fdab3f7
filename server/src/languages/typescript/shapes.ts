import type TS from "typescript";
import type { TypeShape } from "../../ir/nodes.js";
import type { Context } from "./context.js";

/** Names of the types, and of the imports, that may say what a tool's definition can hold. */
export const ABOUT_TOOLS = /tool|annotations|hints/i;

/** The file's object types for tools that admit no other keys than their own, with those nested in them. */
export function findShapes(cx: Context, statements: readonly TS.Statement[]): TypeShape[] {
  const { ts } = cx;
  return statements.flatMap((statement) => {
    if (ts.isInterfaceDeclaration(statement) && ABOUT_TOOLS.test(statement.name.text)) {
      return shapesOf(cx, statement, !statement.heritageClauses);
    }
    const isAlias = ts.isTypeAliasDeclaration(statement) && ABOUT_TOOLS.test(statement.name.text);
    return isAlias && ts.isTypeLiteralNode(statement.type) ? shapesOf(cx, statement.type, true) : [];
  });
}

function shapesOf(cx: Context, type: TS.InterfaceDeclaration | TS.TypeLiteralNode, isWhole: boolean): TypeShape[] {
  const { ts } = cx;
  const nested = type.members.flatMap((member) =>
    ts.isPropertySignature(member) && member.type && ts.isTypeLiteralNode(member.type)
      ? shapesOf(cx, member.type, true)
      : [],
  );
  const members = type.members.flatMap((member) => {
    const { name, questionToken } = member;
    const isNamed = name !== undefined && (ts.isIdentifier(name) || ts.isStringLiteral(name));
    return isNamed ? [{ ...cx.span(member), name: name.text, isOptional: questionToken !== undefined }] : [];
  });
  return isWhole && members.length === type.members.length ? [{ members }, ...nested] : nested;
}
