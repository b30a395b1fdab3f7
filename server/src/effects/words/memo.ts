/** Every edit of a description is a new text, whose reading is far larger than itself. */
const MAX_TEXTS = 500;

/** A copy to keep, since a slice would keep alive the whole file that it was cut from. */
export function detached(text: string): string {
  return ` ${text}`.slice(1);
}

/** Remembers what was made of each text, and forgets the oldest once the texts are too many or too long. */
export class TextMemo<T> {
  readonly #values = new Map<string, T>();
  readonly #make: (text: string) => T;
  #room: number;

  constructor(maxCharacters: number, make: (text: string) => T) {
    this.#room = maxCharacters;
    this.#make = make;
  }

  get(text: string): T {
    const known = this.#values.get(text);
    if (known !== undefined) return known;
    const copy = detached(text);
    const value = this.#make(copy);
    this.#values.set(copy, value);
    this.#room -= text.length;
    for (const oldest of this.#values.keys()) {
      if (this.#room >= 0 && this.#values.size <= MAX_TEXTS) break;
      this.#values.delete(oldest);
      this.#room += oldest.length;
    }
    return value;
  }
}
