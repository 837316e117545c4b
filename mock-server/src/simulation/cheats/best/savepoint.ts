/** Of a longer list, the earlier items are taken to be history that no longer changes. */
const OPEN_ITEMS = 12;

type Fields = Record<string, unknown>;

/** All that some objects hold at one moment, to be put back any number of times. It cannot see `#private` fields. */
export class Savepoint {
  private readonly records: { object: Fields; keys: string[]; values: unknown[] }[] = [];
  private readonly lists: { list: unknown[]; items: unknown[] }[] = [];
  private readonly collections: { collection: Map<unknown, unknown> | Set<unknown>; entries: [unknown, unknown][] }[] =
    [];

  /** Saves what can be reached from `root`, short of the objects that are `fixed`. */
  constructor(root: object, isFixed: (object: object) => boolean) {
    const found = new Set([root]);
    const follow = (value: unknown): void => {
      if (typeof value === 'object' && value !== null && !isFixed(value)) found.add(value);
    };
    for (const object of found) {
      if (Array.isArray(object)) {
        this.lists.push({ list: object, items: object.slice() });
        for (let at = Math.max(0, object.length - OPEN_ITEMS); at < object.length; at++) follow(object[at]);
      } else if (object instanceof Map || object instanceof Set) {
        this.collections.push({ collection: object, entries: [...object.entries()] });
        for (const value of object.values()) follow(value);
      } else {
        const values = Object.values(object);
        this.records.push({ object: object as Fields, keys: Object.keys(object), values });
        for (const value of values) follow(value);
      }
    }
  }

  restore(): void {
    for (const { object, keys, values } of this.records) {
      const now = Object.values(object);
      for (let at = 0; at < keys.length; at++) if (now[at] !== values[at]) object[keys[at] as string] = values[at];
      if (now.length > keys.length) for (const added of Object.keys(object).slice(keys.length)) delete object[added];
    }
    for (const { list, items } of this.lists) {
      list.length = items.length;
      for (let at = 0; at < items.length; at++) if (list[at] !== items[at]) list[at] = items[at];
    }
    for (const { collection, entries } of this.collections) {
      collection.clear();
      for (const [key, value] of entries) {
        if (collection instanceof Map) collection.set(key, value);
        else collection.add(key);
      }
    }
  }
}
