// Finds set phrases, such as prices, in the sentences that speak of the tool itself.
import type { Mention } from "./mention.js";
import type { Sentence } from "./sentences.js";
import type { Phrase } from "./vocabulary/phrases.js";

export interface Remark extends Mention {
  readonly sentence: Sentence;
  /** The sentence up to the phrase. */
  readonly before: string;
}

const CONTEXT_LENGTH = 160;
/** Saying a thing more often adds nothing. */
const MAX_PER_PHRASE = 4;

function find(text: string, sentences: readonly Sentence[], { pattern, means, notAfter, notBefore }: Phrase): Remark[] {
  const remarks: Remark[] = [];
  let position = 0;
  for (const { 0: found, index: start } of text.matchAll(pattern)) {
    const end = start + found.length;
    while ((sentences[position]?.end ?? Infinity) < end) position++;
    const sentence = sentences[position];
    if (!sentence || sentence.start >= end || sentence.section === "foreign") continue;
    const before = text.slice(Math.min(start, Math.max(sentence.start, start - CONTEXT_LENGTH)), start);
    const after = text.slice(end, Math.min(sentence.end, end + CONTEXT_LENGTH));
    if (notAfter?.test(before) || notBefore?.test(after)) continue;
    if (remarks.push({ start, end, sense: means, certainty: "strong", sentence, before }) === MAX_PER_PHRASE) break;
  }
  return remarks;
}

export function remarksIn(text: string, sentences: readonly Sentence[], phrases: readonly Phrase[]): Remark[] {
  return phrases.flatMap((phrase) => find(text, sentences, phrase));
}
