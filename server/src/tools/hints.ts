export const HINT_NAMES = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"] as const;

export type HintName = (typeof HINT_NAMES)[number];

export type HintValues = Partial<Record<HintName, boolean>>;

/** What a client assumes when a hint is absent. Each is the cautious value. */
export const HINT_DEFAULTS: Readonly<Record<HintName, boolean>> = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

/** `readOnlyHint` on the wire and in most SDKs, `read_only_hint` in Python SDK 2, `readOnly` in MindStudio. */
export type Spelling = "camel" | "snake" | "short";

export function spell(hint: HintName, spelling: Spelling): string {
  if (spelling === "snake") return hint.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
  return spelling === "short" ? hint.replace(/Hint$/, "") : hint;
}

export function hintSpelled(key: string, spellings: readonly Spelling[]): HintName | undefined {
  return HINT_NAMES.find((hint) => spellings.some((spelling) => spell(hint, spelling) === key));
}
