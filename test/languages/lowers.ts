import { expect, test } from "vitest";
import { parse } from "../support/parse.js";
import { show } from "./show.js";

export function lowersIn(file: string, cases: [source: string, tree: string][]) {
  test.each(cases)("%j", (source, tree) => {
    const module = parse(file, source);
    expect(module.syntaxErrors).toEqual([]);
    expect(show(module)).toBe(tree);
  });
}
