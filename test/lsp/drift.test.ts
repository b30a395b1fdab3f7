import { expect, test } from "vitest";
import { Drift } from "../../server/src/lsp/drift.js";
import { difference } from "../../server/src/text/difference.js";

test.each([
  ["one two three", "two", false],
  ["zero one two three", "two", false],
  ["one two", "two", true],
  ["one two three four", "two", false],
  ["one t-w-o three", "t-w-o", true],
  ["one two! three", "two", true],
  ["one !two three", "two", true],
  ["oo three", "o", true],
  ["one tree", "t", true],
  ["one 2 three", undefined, true],
])("when `one two three` becomes %j, the span of `two` holds %j", (after, expected, isTouched) => {
  const two = { start: 4, end: 7 };
  const drift = new Drift();
  drift.add(difference("one two three", after));
  const span = drift.follow(two);
  expect(span && after.slice(span.start, span.end)).toBe(expected);
  expect(drift.touches(two)).toBe(isTouched);
});
