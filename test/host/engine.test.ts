import { expect, onTestFinished, test } from "vitest";
import { withFastSpreads } from "../../scripts/object-spreads.mjs";
import { speedUpFlatMap } from "../../server/src/host/engine.js";

test("the faster flatMap gives what V8's own gives", () => {
  const native = Array.prototype.flatMap;
  onTestFinished(() => void Object.defineProperty(Array.prototype, "flatMap", { value: native }));
  const withHole = Object.assign(["first"], { 2: "third" });
  const items = Object.assign([[1, [2]], "ab", undefined, [], withHole, { length: 1 }], { 8: 9 });
  const run = () => [
    items.flatMap((item) => item),
    items.flatMap(function (_, index, all) {
      return [this, index, all.length];
    }, "self"),
  ];
  const expected = run();
  speedUpFlatMap();
  expect(Array.prototype.flatMap).not.toBe(native);
  expect(run()).toStrictEqual(expected);
  expect(Object.keys(Array.prototype)).toEqual([]);
});

test.each([
  ["x={...a,b:{...c,d}}", "x={...{},...a,b:{...{},...c,d}}"],
  ["x={...a};y={b,...c};({...rest}=z);let{...more}=z", undefined],
  ['x="{...a,b}";y=`{...a,b}`;z=/{...a,b}/', undefined],
])("the build rewrites only literals that start with a spread and go on: %s", (script, expected) => {
  expect(withFastSpreads(script)).toBe(expected ?? script);
});
