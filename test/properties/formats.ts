// How a file is formatted, which is drawn apart from what it says.
import fc from "fast-check";

export const formats = fc.record({
  indent: fc.constantFrom("  ", "    ", "\t"),
  quote: fc.constantFrom('"', "'"),
  lineBreak: fc.constantFrom("\n", "\r\n", "\r", "mixed"),
  /** Lists with at least this many items get one line for each. */
  breakFrom: fc.constantFrom(1, 2, 3, Infinity),
  hasTrailingCommas: fc.boolean(),
  hasComments: fc.boolean(),
  hasShebang: fc.boolean(),
  endsWithBreak: fc.boolean(),
});

export type Format = typeof formats extends fc.Arbitrary<infer Value> ? Value : never;

export function writerFor(format: Format, comment: string) {
  const string = (text: string) => format.quote + text + format.quote;
  const indented = (text: string) => text.replace(/^/gm, format.indent);
  const list = (brackets: string, given: (string | undefined)[]) => {
    const items = given.filter((item) => item !== undefined);
    if (items.length < format.breakFrom) return brackets[0] + items.join(", ") + brackets[1];
    const lines = items.map((item, index) => {
      const comma = index < items.length - 1 || format.hasTrailingCommas ? "," : "";
      return indented(item + comma + (format.hasComments ? ` ${comment} 🍏 keep, (${index}` : ""));
    });
    return [brackets[0], ...lines, brackets[1]].join("\n");
  };
  return { string, indented, list, call: (callee: string, ...args) => callee + list("()", args) };
}

/** Nothing for a value that is left out. */
export const property = (lead: string, value?: string) => value && lead + value;

export function saved(code: string, format: Format) {
  const text = (format.hasShebang ? "#!/usr/bin/env run\n" : "") + code + (format.endsWithBreak ? "\n" : "");
  const mixed = (offset: number) => ["\n", "\r\n"][offset % 2];
  return text.replace(/\n/g, (_, offset) => (format.lineBreak === "mixed" ? mixed(offset) : format.lineBreak));
}
