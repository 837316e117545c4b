interface Entry<T> {
  key: number;
  order: number;
  value: T;
}

const precedes = <T>(a: Entry<T>, b: Entry<T>): boolean => a.key < b.key || (a.key === b.key && a.order < b.order);

/** Lowest key first, and first in, first out among equal keys, which keeps a seeded run repeatable. */
export class Heap<T> {
  private readonly entries: Entry<T>[] = [];
  private pushed = 0;

  /** Infinity when empty. */
  get lowestKey(): number {
    return this.entries[0]?.key ?? Infinity;
  }

  push(key: number, value: T): void {
    const { entries } = this;
    const entry = { key, order: this.pushed++, value };
    let index = entries.length;
    while (index > 0) {
      const parent = entries[(index - 1) >> 1] as Entry<T>;
      if (!precedes(entry, parent)) break;
      entries[index] = parent;
      index = (index - 1) >> 1;
    }
    entries[index] = entry;
  }

  pop(): T | undefined {
    const { entries } = this;
    const first = entries[0];
    const last = entries.pop();
    if (!last || last === first) return last?.value;
    let index = 0;
    for (let child = 1; child < entries.length; child = 2 * index + 1) {
      if (child + 1 < entries.length && precedes(entries[child + 1] as Entry<T>, entries[child] as Entry<T>)) child++;
      if (!precedes(entries[child] as Entry<T>, last)) break;
      entries[index] = entries[child] as Entry<T>;
      index = child;
    }
    entries[index] = last;
    return first?.value;
  }
}
