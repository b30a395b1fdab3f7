import { mergeObjects, partsOf } from "../collections.js";
import { indexInto } from "../members.js";
import { fromTruth, includes } from "../operators.js";
import { optionsOf, union } from "../unions.js";
import { isNullish, UNKNOWN, type ObjectValue } from "../values.js";
import type { Method, Methods } from "./index.js";

const get: Method<ObjectValue> = (object, { at, node, frame }) => {
  const found = indexInto(object, at(0) ?? UNKNOWN, node, frame);
  const fallback = at(1);
  if (!fallback || !optionsOf(found).some(isNullish)) return found;
  return union(
    optionsOf(found).map((option) => (isNullish(option) ? { ...fallback, absence: option.absence } : option)),
  );
};

const has: Method<ObjectValue> = (object, { at }) => fromTruth(includes(object, at(0) ?? UNKNOWN), object);

function parts(part: "keys" | "values" | "entries"): Method<ObjectValue> {
  return (object, { node, frame }) => partsOf(object, part, node, frame);
}

export const OBJECT_METHODS: Methods<ObjectValue> = new Map<string, Method<ObjectValue>>([
  ["get", get],
  ["pop", get],
  ["has", has],
  ["hasOwnProperty", has],
  ["keys", parts("keys")],
  ["values", parts("values")],
  ["entries", parts("entries")],
  ["items", parts("entries")],
  ["copy", (object) => object],
  ["model_dump", (object, { node }) => mergeObjects([object], node)],
  [
    "model_copy",
    (object, { args, node }) => {
      const update = args.keywords.get("update")?.value.get();
      return update ? mergeObjects([object, update], node, object.model) : object;
    },
  ],
]);
