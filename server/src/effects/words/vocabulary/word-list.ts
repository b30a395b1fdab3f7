export type WordSet = ReadonlySet<string>;

/** The words of a list that is written with white space between them. */
export function wordsIn(list: string): string[] {
  return list.trim().split(/\s+/);
}

export function wordSet(list: string, ...others: WordSet[]): WordSet {
  const words = new Set(wordsIn(list));
  for (const other of others) other.forEach((word) => words.add(word));
  return words;
}

/** A regular expression's source for any one word of a list. */
export function anyOf(list: string): string {
  return `(?:${wordsIn(list).join("|").replaceAll("_", " ")})`;
}
