import { expect, test } from "vitest";
import { hintPhrases } from "../../client/src/tools/wording.js";
import { hintsAsTaken } from "../../server/src/explain/received.js";

test.each([
  [{}, "no hints"],
  [{ readOnlyHint: false }, "not read-only"],
  [{ readOnlyHint: false, destructiveHint: true, idempotentHint: false }, "destructive, not idempotent"],
  [{ readOnlyHint: true, destructiveHint: false, openWorldHint: false }, "read-only, closed world"],
  [{ readOnlyHint: "unknown" }, "read-only?"],
])("the view puts %j as %j", (stated, expected) => {
  const hints = Object.fromEntries(Object.entries(stated).map(([hint, value]) => [hint, { value }]));
  expect(hintPhrases(hintsAsTaken({ hints }))).toBe(expected);
});
