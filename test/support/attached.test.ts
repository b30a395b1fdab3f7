import { expect, test, vi } from "vitest";
import { attached, remembered } from "../../server/src/support/attached.js";

test("an attached value belongs to one object and one table, and no copy has it", () => {
  const [one, other] = [attached(), attached()];
  const owner = { a: 1 };
  one.set(owner, "first");
  one.set(owner, "second");
  expect([one.get(owner), other.get(owner), one.get({ ...owner })]).toEqual(["second", undefined, undefined]);
  expect(Reflect.ownKeys(owner)).toEqual(["a"]);
});

test("a remembered question is asked once, even when the answer is false", () => {
  const question = vi.fn(() => false);
  const ask = remembered(question);
  const owner = {};
  expect([ask(owner), ask(owner), ask({})]).toEqual([false, false, false]);
  expect(question).toHaveBeenCalledTimes(2);
});
