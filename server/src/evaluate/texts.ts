import type { Node } from "../ir/nodes.js";
import { UNKNOWN, type TextPiece, type Value } from "./values.js";

export const HOLE = "…";

const MAX_LENGTH = 1 << 20;
const MAX_PIECES = 4096;

function piecesOf(value: Value): readonly TextPiece[] {
  if (value.kind === "text") {
    const { pieces, trail } = value;
    return pieces.length === 1 && trail ? pieces.map((piece) => ({ ...piece, trail })) : pieces;
  }
  if (value.kind === "primitive" && typeof value.value === "number") {
    return [{ text: String(value.value), node: value.node }];
  }
  return [{ text: HOLE, hole: value, node: value.node }];
}

export function textFrom(pieces: readonly TextPiece[], node?: Node): Value {
  const length = pieces.reduce((sum, piece) => sum + piece.text.length, 0);
  if (length > MAX_LENGTH || pieces.length > MAX_PIECES) return UNKNOWN;
  const text = pieces.map((piece) => piece.text).join("");
  return { kind: "text", text, pieces, isComplete: pieces.every((piece) => !piece.hole), node };
}

export function concatenate(parts: readonly Value[], node?: Node): Value {
  return textFrom(parts.flatMap(piecesOf), node);
}
