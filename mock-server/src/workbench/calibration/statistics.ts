export function sumOf<T>(items: readonly T[], valueFor: (item: T) => number): number {
  return items.reduce((sum, item) => sum + valueFor(item), 0);
}

/** -Infinity for no items. Unlike `Math.max(...)`, it takes hours of play. */
export function mostOf<T>(items: readonly T[], valueFor: (item: T) => number): number {
  return items.reduce((most, item) => Math.max(most, valueFor(item)), Number.NEGATIVE_INFINITY);
}

export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export const shareOf = <T>(items: readonly T[], isOne: (item: T) => boolean): number =>
  items.filter(isOne).length / Math.max(1, items.length);

export const roundUp = (value: number, steps = 10): number => Math.ceil(value * steps - 1e-6) / steps || 0;
export const roundDown = (value: number, steps = 10): number => Math.floor(value * steps + 1e-6) / steps || 0;

/** A value that was seen, and for how long or how often. */
export type Reading = [value: number, weight: number];

const weightOf = ([, weight]: Reading): number => weight;
const sorted = (readings: Reading[]): Reading[] => readings.toSorted(([a], [b]) => a - b);

export function quantile(readings: Reading[], share: number): number | undefined {
  let left = share * sumOf(readings, weightOf);
  for (const [value, weight] of sorted(readings)) {
    left -= weight;
    if (left <= 0) return value;
  }
  return undefined;
}

/** Of the lowest value in a plateau. */
const PLATEAU_WIDTH = 1.05;

/** The values that hold at least `share` of the weight each, lowest first. A controller's constants show as these. */
export function plateausIn(readings: Reading[], share: number): number[] {
  const least = share * sumOf(readings, weightOf);
  const plateaus: number[] = [];
  for (let rest = sorted(readings); rest.length > 0; ) {
    const best = { weight: 0, from: 0, to: 0 };
    let [from, weight] = [0, 0];
    for (const [at, [value, added]] of rest.entries()) {
      weight += added;
      for (; (rest[from] as Reading)[0] * PLATEAU_WIDTH < value; from++) weight -= weightOf(rest[from] as Reading);
      if (weight > best.weight) Object.assign(best, { weight, from, to: at + 1 });
    }
    if (best.weight < least || best.weight === 0) break;
    const middle = quantile(rest.slice(best.from, best.to), 0.5) ?? 0;
    plateaus.push(middle);
    rest = rest.filter(([value]) => value * PLATEAU_WIDTH < middle || value > middle * PLATEAU_WIDTH);
  }
  return plateaus.sort((a, b) => a - b);
}

/** The least value from `low` to `high` that passes, to within 2%. `high` is taken to pass. */
export function leastPassing(low: number, high: number, passes: (value: number) => boolean): number {
  if (passes(low)) return low;
  let [failing, passing] = [low, high];
  while (passing > 1.02 * failing) {
    const middle = Math.sqrt(failing * passing);
    if (passes(middle)) passing = middle;
    else failing = middle;
  }
  return passing;
}

/** Enough lengths this close to the longest were cut off by the game, and not by chance. */
const CAP_SHARE = 0.85;
const LEAST_CAPPED = { count: 3, share: 0.15 };

export function isCapped(lengths: number[]): boolean {
  const longest = mostOf(lengths, (length) => length);
  return (
    lengths.filter((length) => length >= CAP_SHARE * longest).length >=
    Math.max(LEAST_CAPPED.count, LEAST_CAPPED.share * lengths.length)
  );
}
