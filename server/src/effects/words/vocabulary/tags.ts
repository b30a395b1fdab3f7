// Tags that speak of an effect. Most tags name a subject, so only these are read.
import * as sense from "./senses.js";
import { wordSet, type WordSet } from "./word-list.js";

export const TAGS: readonly (readonly [sense.Sense, WordSet])[] = [
  [sense.COMPUTES, wordSet("read readonly read_only")],
  [sense.MAY_CREATE, wordSet("create")],
  [sense.MAY_CHANGE, wordSet("write update mutation mutating destructive dangerous")],
  [sense.MAY_DELETE, wordSet("delete")],
  [sense.MAY_PAY, wordSet("paid billable spend")],
];
