// Lays text out in columns. Everything here takes printable text, which may be coloured.
import { stripVTControlCharacters } from "node:util";
import { inertLine } from "../printable.js";
import type { Paint } from "./style.js";

const ASCII = /^[ -~]*$/;
const ZERO_WIDTH = /[\p{Mark}\p{Cf}]/u;
const DOUBLE_WIDTH = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff01-\uff60\p{Emoji_Presentation}]/u;
const COLUMN_GAP = "  ";

/** The number of terminal columns that text takes. */
export function widthOf(text: string): number {
  if (ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of stripVTControlCharacters(text)) {
    if (!ZERO_WIDTH.test(character)) width += DOUBLE_WIDTH.test(character) ? 2 : 1;
  }
  return width;
}

/** Shortens uncoloured text to a width. */
export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = "";
  let used = 0;
  for (const character of text) {
    used += widthOf(character);
    if (used >= width) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Breaks text at spaces. Later lines are indented as far as the first line's prefix reaches. */
export function wrap(text: string, width: number, prefix = ""): string[] {
  const indent = " ".repeat(widthOf(prefix));
  const lines: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    const isFull = indent.length + widthOf(line) + 1 + widthOf(word) > width;
    if (line !== "" && isFull) {
      lines.push(line);
      line = word;
    } else {
      line = line === "" ? word : `${line} ${word}`;
    }
  }
  return [...lines, line].map((content, index) => (index === 0 ? prefix : indent) + content);
}

export function columnWidths(rows: readonly (readonly string[])[]): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, index) => (widths[index] = Math.max(widths[index] ?? 0, widthOf(cell))));
  }
  return widths;
}

export function tableRow(cells: readonly string[], widths: readonly number[]): string {
  const padded = cells.map((cell, index) => cell + " ".repeat(Math.max((widths[index] ?? 0) - widthOf(cell), 0)));
  return padded.join(COLUMN_GAP).trimEnd();
}

export function table(rows: readonly (readonly string[])[], indent = ""): string[] {
  const widths = columnWidths(rows);
  return rows.map((row) => indent + tableRow(row, widths));
}

/** Paints what stands in backticks. */
export function highlightCode(text: string, paint: Paint): string {
  return text.replace(/`[^`]+`/g, (code) => paint(code));
}

/** Joins blocks of lines, with a blank line between those that are not empty. */
export function joinBlocks(blocks: readonly (readonly string[])[]): string {
  const paragraphs = blocks.filter((block) => block.length > 0).map((block) => `${block.map(inertLine).join("\n")}\n`);
  return paragraphs.join("\n");
}
