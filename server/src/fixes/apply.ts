import type { TextEdit } from "../text/location.js";

/** Applies the edits of one file. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < copied) throw new RangeError(`Edits overlap at offset ${edit.start} of ${edit.file}.`);
    if (edit.end > text.length) throw new RangeError(`An edit reaches past the end of ${edit.file}.`);
    result += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return result + text.slice(copied);
}

export function editsByFile(edits: readonly TextEdit[]): Map<string, TextEdit[]> {
  const files = new Map<string, TextEdit[]>();
  for (const edit of edits) {
    const group = files.get(edit.file);
    if (group) group.push(edit);
    else files.set(edit.file, [edit]);
  }
  return files;
}
