import type { Random } from '../random.js';
import { CELLULAR_DELAY_SECONDS, type Channel, type Network } from './network.js';

/** Spells in which nothing crosses the link. */
interface Stalls {
  clearSeconds(random: Random): number;
  stallSeconds(random: Random): number;
  /** Both directions stall at once, as when the radio has no signal. */
  bothWays: boolean;
}

interface Profile {
  delaySeconds: number;
  /** The mean wait for a radio slot. */
  jitterSeconds: number;
  stalls: Stalls[];
  clockSkewSeconds?: number;
}

type Range = [low: number, high: number];

function regular(clear: Range, stall: Range, bothWays: boolean): Stalls {
  return {
    clearSeconds: (random) => random.between(...clear),
    stallSeconds: (random) => random.between(...stall),
    bothWays,
  };
}

/** As in recorded cellular traces: at random moments, and a stall twice as long is less than half as common. */
function fading(perMinute: number, longestSeconds: number): Stalls {
  return {
    clearSeconds: (random) => random.wait(60 / perMinute),
    stallSeconds: (random) => Math.min(longestSeconds, 0.1 / (1 - random.next()) ** 0.7),
    bothWays: false,
  };
}

const delaySeconds = CELLULAR_DELAY_SECONDS;
const mild = { delaySeconds, jitterSeconds: 0.003, stalls: [fading(8, 1.8)] };

const PROFILES: Record<string, Profile> = {
  lan: { delaySeconds: 0.001, jitterSeconds: 0, stalls: [] },
  field: { delaySeconds, jitterSeconds: 0, stalls: [regular([2, 6], [0.15, 0.4], false)], clockSkewSeconds: 0.35 },
  mild,
  rough: { delaySeconds, jitterSeconds: 0.01, stalls: [fading(35, 4)] },
  brutal: { delaySeconds, jitterSeconds: 0.025, stalls: [fading(70, 12)] },
  tunnel: { ...mild, stalls: [...mild.stalls, regular([30, 50], [12, 20], true)] },
  handover: { ...mild, stalls: [...mild.stalls, regular([10, 20], [0.8, 2.5], true)] },
  satellite: { delaySeconds: 0.3, jitterSeconds: 0.002, stalls: [] },
};

/** Gives the first clear moment at or after a time. Stalls are drawn as time reaches them. */
function clearTimes(stalls: Stalls, random: Random, from: number): (time: number) => number {
  let start = from;
  let end = from;
  return (time) => {
    while (end <= time) {
      start = end + stalls.clearSeconds(random);
      end = start + stalls.stallSeconds(random);
    }
    return time >= start ? end : time;
  };
}

function channel(profile: Profile, random: Random, direction: string, from: number): Channel {
  const jitter = random.fork(direction);
  const clears = profile.stalls.map((stalls, index) =>
    clearTimes(stalls, random.fork(`${stalls.bothWays ? 'both' : direction} ${index}`), from),
  );
  let leftAt = from;
  return (now) => {
    // A queue leaves in one burst, so only a message that finds none waits for a slot.
    if (now >= leftAt) leftAt = profile.jitterSeconds > 0 ? now + jitter.wait(profile.jitterSeconds) : now;
    for (const clear of clears) leftAt = clear(leftAt);
    return leftAt + profile.delaySeconds;
  };
}

export const PROFILE_NAMES = Object.keys(PROFILES);

export function profileNamed(name: string): Network | null {
  const profile = Object.hasOwn(PROFILES, name) ? PROFILES[name] : undefined;
  if (!profile) return null;
  return {
    name,
    clockSkewSeconds: profile.clockSkewSeconds ?? 0,
    createPath: (random, now) => ({
      up: channel(profile, random, 'up', now),
      down: channel(profile, random, 'down', now),
    }),
  };
}

export const LAN = profileNamed('lan') as Network;
