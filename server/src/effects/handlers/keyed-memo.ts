/** A map whose keys are lists, compared item by item. */
export class KeyedMemo<Item> {
  private item?: Item;
  private readonly longer = new Map<unknown, KeyedMemo<Item>>();

  get(key: readonly unknown[], from = 0): Item | undefined {
    return from === key.length ? this.item : this.longer.get(key[from])?.get(key, from + 1);
  }

  set(key: readonly unknown[], item: Item, from = 0): void {
    if (from === key.length) {
      this.item = item;
      return;
    }
    const next = this.longer.get(key[from]) ?? new KeyedMemo<Item>();
    this.longer.set(key[from], next);
    next.set(key, item, from + 1);
  }
}
