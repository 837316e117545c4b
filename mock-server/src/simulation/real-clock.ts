import { uptime } from 'node:os';

/** Above the wall clock's slewing, and the hundredths that the uptime is counted in. */
const NOTICEABLE_SECONDS = 0.05;

export interface ClockSources {
  /** Fine and steady. On Linux it stands still while the machine is suspended. */
  monotonic(): number;
  /** It runs through a suspension, and may also be set. */
  wall(): number;
  /** It runs through a suspension and is never set, but is coarse and slow to read. */
  sinceBoot(): number;
}

const monotonic = (): number => performance.now() / 1000;
const SYSTEM: ClockSources = {
  monotonic,
  wall: () => Date.now() / 1000,
  sinceBoot: process.platform === 'linux' ? uptime : monotonic,
};

/** Seconds from now on, with those in which the machine is suspended, as the racers' games run on through them. */
export function startRealClock({ monotonic, wall, sinceBoot }: ClockSources = SYSTEM): () => number {
  const startedAt = monotonic();
  const bootLead = sinceBoot() - startedAt;
  let wallLead = wall() - startedAt;
  let suspendedSeconds = 0;
  return () => {
    const time = monotonic();
    if (Math.abs(wall() - time - wallLead) > NOTICEABLE_SECONDS) {
      wallLead = wall() - monotonic();
      // The process may be stopped between two readings, and in this order that errs low.
      const suspended = sinceBoot() - monotonic() - bootLead;
      if (suspended - suspendedSeconds > NOTICEABLE_SECONDS) suspendedSeconds = suspended;
    }
    return time - startedAt + suspendedSeconds;
  };
}
