// The words that can stand before a sentence's verb, matched against its words with one space after each.
import { anyOf } from "./word-list.js";

/** `self` has the tool as its subject, `purpose` says what it is for, and `ability` what it can do. */
export type Voice = "bare" | "self" | "purpose" | "ability";

const TOOL = anyOf(
  `tool function endpoint method command action operation utility helper wrapper interface api server`,
);
const THIS = `(?:this|the) (?:\\S+ )?${TOOL}|this|it`;
const USER = anyOf(`you users? the_user a_user an?_agent the_agent agents the_model the_llm the_assistant clients us`);
const WANTS = anyOf(`needs? wants? asks? wish(?:es)? would_like requests? have`);

function opening(source: string): RegExp {
  return new RegExp(`^(?:${source}) `);
}

export const OPENINGS: readonly (readonly [Voice, RegExp])[] = [
  ["purpose", opening(`(?:use|call|invoke)(?: (?:${THIS}))?(?: only)? (?:when|whenever|if) ${USER} ${WANTS} to`)],
  [
    "purpose",
    opening(
      `(?:use|call|invoke)(?: (?:${THIS}))?(?: first)? (?:to|for)|(?:when|if) ${USER} ${WANTS} to(?= \\S+ [^,]*$)`,
    ),
  ],
  ["purpose", opening(`(?:(?:is|can be|should be) )?(?:used|useful|designed|intended|meant|responsible) (?:to|for)`)],
  ["ability", opening(`(?:allows?|enables?|helps?|permits?)(?: ${USER})? to|(?:lets?|helps?) ${USER}|(?:you )?can`)],
  ["ability", opening(`(?:allows|enables|helps|permits) (?:\\S+ ){1,3}?to`)],
  ["ability", opening(`(?:allows?|enables?|supports?)(?: for)?(?= \\S+ing )|supports?`)],
  ["ability", opening(`provides? (?:the |a )?(?:ability|way|means|capability|functionality) (?:to|for)`)],
  ["self", opening(`(?:calling|running|invoking|using) (?:${THIS})|(?:each|every|this) (?:call|request|invocation)`)],
  ["self", opening(`(?:an? |the |this is an? )?(?:\\S+ ){0,2}(?:tool|utility|helper) (?:that|which|to|for)`)],
  ["self", opening(`(?:uses|leverages|utilizes) (?:\\S+ ){1,5}?to`)],
  ["self", opening(`${THIS}|will|may|(?:attempts?|try|tries) to`)],
  ["self", opening(`(?:esta|essa) (?:herramienta|ferramenta)|cet outil|dieses tool|permite|permet de`)],
];

/** A sentence that starts with one of these has its main clause after the first comma. */
export const FRONTED = opening(
  `,|${anyOf(`given for using with from in on based after once if when unless unlike by as upon during otherwise however`)}`,
);
