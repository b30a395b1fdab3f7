// Decides whose price a description names: the tool's own, or that of something it reports on.
import { capped, has, writes, type Action, type Mention } from "./mention.js";
import { mentions } from "./objects.js";
import { remarksIn } from "./remarks.js";
import { isOwn, type ParsedSentence } from "./sentences.js";
import * as known from "./vocabulary/prices.js";
import { BILLING } from "./vocabulary/topics.js";

export interface Price extends Mention {
  /** "Costs 1 credit" is said of the `tool`, "Each search costs $1" of a `call`, "A seat costs $5" of some `thing`. */
  readonly subject: "tool" | "call" | "thing";
}

function subjectOf(before: string, price: string, isInFirstSentence: boolean): Price["subject"] {
  // "Gets a wallet's balance ($0.01)"
  const isTag = isInFirstSentence && /[([]$/.test(before) && !before.includes(":");
  if (isTag || known.TOOL_AS_SUBJECT.test(before)) return "tool";
  return known.CALL_AS_SUBJECT.test(before) || known.PRICE_OF_A_CALL.test(price) ? "call" : "thing";
}

export function pricesIn(text: string, sentences: readonly ParsedSentence[]): Price[] {
  const relevant = sentences.filter(({ section }) => section !== "foreign");
  const own = sentences.filter(isOwn);
  const isFree = remarksIn(text, own, known.FREE_STATEMENTS).length > 0;
  const stated = remarksIn(text, relevant, known.PRICES);
  const hinted = stated.length > 0 || isFree ? [] : remarksIn(text, own, known.PRICE_HINTS);
  return [...stated, ...hinted].flatMap(({ before, ...mention }) => {
    const { start, end } = mention;
    const price = { subject: subjectOf(before, text.slice(start, end), start < (sentences[0]?.end ?? 0)), ...mention };
    const isAnothers = known.OTHER_TOOL.test(before);
    if (isFree && (isAnothers || price.subject !== "tool")) return [];
    return [isAnothers ? capped(price, "weak") : price];
  });
}

/** A read may name the prices of the things that it finds, and one that reports on billing those of other calls. */
export function ownPrices(prices: readonly Price[], actions: readonly Action[]): Price[] {
  const reads = actions.some(writes) ? [] : actions.filter((action) => has(action, "read"));
  const reportsOnBilling = reads.some(({ complement }) =>
    mentions(BILLING, complement.object.length > 0 ? complement.object : complement.nearby),
  );
  const isOwnPrice = ({ subject }: Price): boolean =>
    subject === "tool" || (subject === "call" ? !reportsOnBilling : reads.length === 0);
  return prices.map((price) => (isOwnPrice(price) ? price : capped(price, "weak")));
}
