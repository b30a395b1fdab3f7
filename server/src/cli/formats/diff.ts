import { structuredPatch } from "diff";
import type { Places } from "./places.js";
import { printable } from "./printable.js";
import type { Colors } from "./text/style.js";

export interface Change {
  readonly file: string;
  readonly before: string;
  readonly after: string;
}

const CONTEXT_LINES = 3;

/** A unified patch that `git apply` takes. It holds the files' text as it is. */
export function formatPatch(changes: readonly Change[], places: Places): string {
  return changes.flatMap((change) => patchLines(change, places).map((line) => `${line}\n`)).join("");
}

/** The same for people: coloured, and with nothing that a terminal would obey. */
export function paintPatch(changes: readonly Change[], places: Places, colors: Colors): string {
  const paints: Readonly<Record<string, Colors["red"]>> = { "+": colors.green, "-": colors.red, "@": colors.cyan };
  const paint = (line: string, index: number): string => {
    const text = line.replace(/\r$/, "").split("\t").map(printable).join("\t");
    const isHeader = index < 2;
    return `${isHeader ? colors.bold(text) : (paints[line.charAt(0)]?.(text) ?? text)}\n`;
  };
  return changes.flatMap((change) => patchLines(change, places).map(paint)).join("");
}

function patchLines({ file, before, after }: Change, places: Places): string[] {
  const path = places.path(file);
  const { hunks } = structuredPatch(path, path, before, after, undefined, undefined, { context: CONTEXT_LINES });
  // A tab tells `patch` where a name with spaces ends.
  const end = path.includes(" ") ? "\t" : "";
  return [
    `--- a/${path}${end}`,
    `+++ b/${path}${end}`,
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
      ...lines,
    ]),
  ];
}
