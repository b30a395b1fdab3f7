import { attached, remembered } from "../../support/attached.js";
import type { Tool, Wording } from "../../tools/tool.js";
import type { Evidence, Teaching } from "../evidence.js";
import { readDescription, type DescriptionReading } from "./description.js";
import { Lexicon } from "./lexicon.js";
import { detached, TextMemo } from "./memo.js";
import { has, isSure, signalsOf, strengthOf, writes, type Mention } from "./mention.js";
import { readName, type NameReading } from "./name.js";
import { listsActions, priceOf, readParameter, restrictionOf } from "./parameters.js";
import { reconcile } from "./reconcile.js";
import { publicSourceIn } from "./remarks.js";
import { tokenizeName } from "./tokens.js";
import { TAGS } from "./vocabulary/tags.js";

interface Reader {
  readonly lexicon: Lexicon;
  readonly descriptions: TextMemo<DescriptionReading>;
}

/** Room for the descriptions of a few large servers. */
const MEMO_CHARACTERS = 500_000;

const readerFor = remembered((words: Teaching["words"]): Reader => {
  const lexicon = new Lexicon(words);
  return { lexicon, descriptions: new TextMemo(MEMO_CHARACTERS, (text) => readDescription(text, lexicon)) };
});

const lastNames = attached<DescriptionReading, { readonly name: string; readonly reading: NameReading }>();

/** A description mostly keeps its name from one keystroke to the next. */
function readDescribedName(name: string, description: DescriptionReading, lexicon: Lexicon): NameReading {
  const last = lastNames.get(description);
  if (last?.name === name) return last.reading;
  const copy = detached(name);
  const reading = readName(copy, lexicon, description.lead);
  lastNames.set(description, { name: copy, reading });
  return reading;
}

function quote(source: Evidence["source"], wording: Wording | undefined, mentions: readonly Mention[]): Evidence[] {
  if (!wording) return [];
  return mentions.flatMap((mention) => {
    const text = wording.text.slice(mention.start, mention.end).replace(/\s+/g, " ");
    const location = wording.locate(mention.start, mention.end);
    return signalsOf(mention).map((signal) => ({ source, text, location, ...signal }));
  });
}

function quoteWhole(
  source: Evidence["source"],
  text: string,
  tool: Tool,
  mentions: readonly Pick<Mention, "sense" | "certainty">[],
): Evidence[] {
  return mentions.flatMap(signalsOf).map((signal) => ({ source, text, location: tool.location, ...signal }));
}

/** A title mostly repeats the name, so its verb counts only where the name and description have none. */
function readTitle(title: Wording | undefined, needsVerb: boolean, reader: Reader): Evidence[] {
  if (!title) return [];
  const { lead, prices } = reader.descriptions.get(title.text);
  return quote("title", title, [...(needsVerb ? lead : []), ...prices]);
}

function readTag(tag: string, tool: Tool, lexicon: Lexicon): Evidence[] {
  const word = tokenizeName(tag)
    .map((token) => token.word)
    .join("_");
  const sense = lexicon.taughtSense(word) ?? TAGS.find(([, words]) => words.has(word))?.[0];
  return sense ? quoteWhole("tag", tag, tool, [{ sense, certainty: "strong" }]) : [];
}

/** What a tool's name, title, description, tags and parameters say that it does. */
export function readWords(tool: Tool, teaching: Teaching): Evidence[] {
  const reader = readerFor(teaching.words);
  const { lexicon } = reader;
  const toolName = tool.name ?? "";
  const reading = reader.descriptions.get(tool.description?.text ?? "");
  const named = readDescribedName(toolName, reading, lexicon);

  const heads = [...named.actions, ...reading.lead].filter((action) => strengthOf(action) !== "weak");
  const restrictions = tool.parameters.flatMap(restrictionOf);
  const background = {
    saysItReads: heads.some((action) => has(action, "read")),
    saysItWrites: heads.some(writes),
    saysItCreates: heads.some((action) => has(action, "create")),
    saysItUpdates: heads.some((action) => has(action, "update") && isSure(action)),
    verbs: new Set(heads.map(({ verb }) => verb.lemma)),
    hasVerbInName: named.actions.length > 0,
    isDeclaredReadOnly: reading.readOnlyStatements.length > 0 || restrictions.length > 0,
  };
  const { name, description } = reconcile(named, reading, {
    hasChoices: reading.choices.length > 1 || tool.parameters.some(listsActions),
    isDeclaredReadOnly: background.isDeclaredReadOnly,
  });

  return [
    ...quote("description", tool.description, description),
    ...quoteWhole("name", toolName, tool, [...name, ...publicSourceIn(tokenizeName(toolName))]),
    ...readTitle(tool.title, heads.length === 0 && !reading.lead.some((action) => action.isSpecific), reader),
    ...restrictions,
    ...tool.parameters.flatMap((parameter) => [
      ...readParameter(parameter, background, lexicon),
      ...priceOf(parameter),
    ]),
    ...tool.tags.flatMap((tag) => readTag(tag, tool, lexicon)),
  ];
}
