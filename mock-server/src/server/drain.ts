import { setTimeout as sleep } from 'node:timers/promises';
import type { Host } from '../host/host.js';

export const DEFAULT_DRAIN_SECONDS = 300;
export const MAX_DRAIN_SECONDS = 86_400;
export const STOPPING = 'The server is stopping. Join again when it is back.';
const POLL_MS = 50;

/** Resolves when the last race has ended and its room has closed, or after `seconds`. */
export async function drainRooms(host: Host, seconds: number, now: () => number): Promise<void> {
  const beganAt = now();
  host.drain(STOPPING);
  do await sleep(POLL_MS);
  while (host.rooms.length > 0 && now() - beganAt < seconds);
}
