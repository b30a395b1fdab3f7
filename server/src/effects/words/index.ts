import type { Tool } from "../../tools/tool.js";
import type { EffectKind, Evidence, Teaching } from "../evidence.js";

const VERBS: Record<EffectKind, string> = {
  read: "get list search find read fetch query describe show check look lookup retrieve return count view",
  create: "create add insert append register upload save",
  update: "update edit set modify rename move write overwrite replace",
  delete: "delete remove drop purge cancel revoke kill clear",
  spend: "buy pay purchase charge refund spend",
  send: "send post publish notify invite reply",
  start: "start launch deploy trigger restart",
  execute: "execute exec run eval",
};

function effectOf(word: string, teaching: Teaching): EffectKind | undefined {
  if (Object.hasOwn(teaching.words, word)) return teaching.words[word];
  const kinds = Object.keys(VERBS) as EffectKind[];
  return kinds.find((kind) => VERBS[kind].split(" ").some((verb) => word === verb || word === `${verb}s`));
}

/** What a tool's name and description say that it does. */
export function readWords(tool: Tool, teaching: Teaching): Evidence[] {
  const evidence: Evidence[] = [];
  const name = tool.name ?? "";
  const words = name.split(/[^A-Za-z]+|(?=[A-Z][a-z])/);
  const named = words.map((word) => effectOf(word.toLowerCase(), teaching)).find(Boolean);
  if (named) evidence.push({ source: "name", strength: "strong", effect: named, text: name, location: tool.location });

  const { description } = tool;
  if (!description) return evidence;
  const quote = (match: RegExpExecArray, effect: EffectKind | undefined): void => {
    const location = description.locate(match.index, match.index + match[0].length);
    if (effect) evidence.push({ source: "description", strength: "strong", effect, text: match[0], location });
  };
  const head = /[A-Za-z]+/.exec(description.text);
  if (head) quote(head, effectOf(head[0].toLowerCase(), teaching));
  const price = /\b(?:spends|costs) \d{1,9} credits?/i.exec(description.text);
  if (price) quote(price, "spend");
  return evidence;
}
