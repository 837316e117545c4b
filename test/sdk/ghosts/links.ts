/** One direction of a link: a fixed delay, and the stretches of time in which nothing passes. */
export interface Link {
  delay: number;
  stalls: [number, number][];
}

export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1103515245) + 12345) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

export const clean = (delay = 0.03): Link => ({ delay, stalls: [] });

function stalling(seed: number, open: (draw: number) => number, stall: (draw: number) => number): Link {
  const random = seededRandom(seed);
  const stalls: [number, number][] = [];
  for (let time = 0; time < 80; ) {
    const from = time + open(random());
    time = from + stall(random());
    stalls.push([from, time]);
  }
  return { delay: 0.03, stalls };
}

/** The hotspot: a stall of 150 to 400 ms every 2 to 6 s. */
export const hotspot = (seed: number): Link =>
  stalling(
    seed,
    (draw) => 2 + 4 * draw,
    (draw) => 0.15 + 0.25 * draw,
  );

/** A phone in a car: open for an instant every few tens of milliseconds, and now and then not for seconds. */
export const cellular = (seed: number): Link =>
  stalling(
    seed,
    () => 0.001,
    (draw) => Math.min(0.008 / (1 - draw) ** 0.7, 4),
  );

export function arrival({ delay, stalls }: Link, sent: number): number {
  let low = 0;
  let high = stalls.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stalls[middle]?.[1] ?? 0) <= sent) low = middle + 1;
    else high = middle;
  }
  const [from, to] = stalls[low] ?? [Number.POSITIVE_INFINITY, 0];
  return (sent >= from ? to : sent) + delay;
}

export const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
