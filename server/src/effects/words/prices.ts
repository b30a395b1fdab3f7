// Decides whose price a description names: the tool's own, or that of something it reports on.
import { capped, type Mention } from "./mention.js";
import { remarksIn } from "./remarks.js";
import { isOwn, type ParsedSentence } from "./sentences.js";
import { FREE_STATEMENTS, OTHER_TOOL, PRICES, TOOL_AS_SUBJECT } from "./vocabulary/prices.js";

export interface Price extends Mention {
  /** The sentence has the tool as its subject, or none: "Costs 1 credit", as against "Each search costs 1 credit". */
  readonly isSaidOfTool: boolean;
}

export function pricesIn(text: string, sentences: readonly ParsedSentence[]): Price[] {
  const relevant = sentences.filter(({ section }) => section !== "foreign");
  const prices = remarksIn(text, relevant, PRICES);
  const isFree = prices.length > 0 && remarksIn(text, sentences.filter(isOwn), FREE_STATEMENTS).length > 0;
  return prices.map(({ before, ...mention }) => {
    const price = { ...mention, isSaidOfTool: TOOL_AS_SUBJECT.test(before) };
    const isAnothers = OTHER_TOOL.test(before) || (isFree && !price.isSaidOfTool);
    return isAnothers ? capped(price, "weak") : price;
  });
}
