import type { Span } from "./location.js";

/** Both count from 0, and the column counts UTF-16 units, as in the Language Server Protocol. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Converts between offsets and positions. A line ends at LF, CRLF or a lone CR. */
export class LineIndex {
  private readonly starts: number[] = [0];

  constructor(readonly text: string) {
    const lineEnd = /\r\n?|\n/g;
    while (lineEnd.test(text)) this.starts.push(lineEnd.lastIndex);
  }

  get lineCount(): number {
    return this.starts.length;
  }

  position(offset: number): Position {
    const target = clamp(offset, 0, this.text.length);
    let low = 0;
    let high = this.starts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.startOf(middle) <= target) low = middle;
      else high = middle - 1;
    }
    return { line: low, column: target - this.startOf(low) };
  }

  /** A position past the end of its line stands for that end. */
  offset({ line, column }: Position): number {
    const { start, end } = this.lineSpan(line);
    return clamp(start + column, start, end);
  }

  /** The line without its line end. */
  lineSpan(line: number): Span {
    const start = this.startOf(line);
    let end = this.startOf(line + 1);
    while (end > start && "\r\n".includes(this.text.charAt(end - 1))) end--;
    return { start, end };
  }

  private startOf(line: number): number {
    return this.starts[Math.max(line, 0)] ?? this.text.length;
  }
}

function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}
