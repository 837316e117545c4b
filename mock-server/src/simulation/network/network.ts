import type { Random } from '../random.js';

/** One direction of a path: when a message sent at `now` arrives. It is asked in the order of sending. */
export type Channel = (now: number, bytes: number) => number;

/** `up` is from the racer to the server. */
export interface Path {
  up: Channel;
  down: Channel;
}

export interface Network {
  name: string;
  /** How far ahead a bot's estimate of the server clock is forced. */
  clockSkewSeconds: number;
  /** One racer's own path, from `now` on. */
  createPath(random: Random, now: number): Path;
}

/** What a cellular path adds each way, however clear the air is. */
export const CELLULAR_DELAY_SECONDS = 0.03;
