// A slip in these tables is silent: the word is simply never matched.
import { expect, test } from "vitest";
import * as grammar from "../../server/src/effects/words/vocabulary/parts-of-speech.js";
import { ALPHABETIC_VERBS, UNSPACED_VERBS } from "../../server/src/effects/words/vocabulary/translations.js";
import { USAGES } from "../../server/src/effects/words/vocabulary/usages.js";
import { VERBS } from "../../server/src/effects/words/vocabulary/verbs.js";
import { wordsIn } from "../../server/src/effects/words/vocabulary/word-list.js";

const verbs = VERBS.flatMap(([, list]) => wordsIn(list));
const HABITS = [grammar.CORE_VERBS, grammar.OFTEN_NOUNS, grammar.MOSTLY_NOUNS, grammar.RARELY_VERBS];

test.each([
  ["a verb has one usual sense", verbs],
  ["a verb has one habit", HABITS.flatMap((words) => [...words])],
  ["a foreign word has one meaning", [ALPHABETIC_VERBS, UNSPACED_VERBS].flatMap(Object.values).flatMap(wordsIn)],
])("%s", (_, words) => {
  expect(words.filter((word, index) => words.indexOf(word) !== index)).toEqual([]);
});

test.each([
  ["usages", USAGES.flatMap((usage) => wordsIn(usage.verbs))],
  ["parts of speech", [...HABITS, grammar.SIDE_EFFECT_VERBS].flatMap((words) => [...words])],
  ["translations", [ALPHABETIC_VERBS, UNSPACED_VERBS].flatMap(Object.keys)],
])("the %s name only known verbs", (_, words) => {
  expect(words.filter((word) => !verbs.includes(word))).toEqual([]);
});
