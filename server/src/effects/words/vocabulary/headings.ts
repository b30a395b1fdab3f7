// The headings of a description, by what the text under them is about.
import { anyOf } from "./word-list.js";

export type Section =
  /** The tool's own behaviour. */
  | "own"
  /** Its main statement, after whatever boilerplate came first. */
  | "purpose"
  /** What it does besides. */
  | "side-effects"
  /** The actions that it offers. */
  | "actions"
  /** When to call it. */
  | "usage"
  /** Its arguments, results and examples. */
  | "detail"
  /** What it is not for, and other tools. */
  | "foreign";

function heading(list: string): RegExp {
  return new RegExp(`^(?:\\S+ )?${anyOf(list)}$`);
}

/** Tried in order on a heading's words, in lower case. */
export const HEADINGS: readonly (readonly [Section, RegExp])[] = [
  ["foreign", /\b(?:not|never|don t|doesn t|avoid|cannot|instead)\b/],
  [
    "foreign",
    heading(`see_also related(?:_tools?)? alternatives? next_steps? prerequisites? (?:other|similar|companion)_tools
      workflow limitations? common_mistakes follow_up`),
  ],
  ["purpose", heading(`purpose description summary overview what_it_does what_this(?:_tool)?_does 功能 描述 用途`)],
  ["side-effects", heading(`side_effects? effects`)],
  ["actions", heading(`actions operations commands subcommands methods capabilities you_can (?:this_tool|it)_can`)],
  ["usage", /^(?:when to (?:use|call)|use (?:this|it|when|for|cases?)|useful|best for|good for|ideal for)\b/],
  [
    "detail",
    heading(`args arguments? param(?:eter)?s? inputs? options returns? return_(?:value|format) outputs? response
      results? raises throws errors? error_handling yields examples?(?:_\\S+)? usage fields requires requirements
      required optional format syntax steps tips? sections categories filters 参数 返回 返回值 示例 引数 戻り値`),
  ],
  ["own", heading(`notes? important warning caution critical attention costs? pricing billing behaviou?r 注意`)],
];
