import type { Course } from '../../course/course.js';
import type { Driver } from '../bot/driver.js';

type Trick = Omit<Driver, 'body'>;

const FORGED_SECONDS = 2;
const BANKED_SECONDS = 10;
/** Well past the stall credit, and well within the time that a race waits after its first finish. */
const MOST_SLOW_MOTION_SECONDS = 6;

/** The rate that makes up all whole steps of `behindSeconds` in one frame. */
const catchUp = (behindSeconds: number, tickRate: number): number => 1 + Math.floor(behindSeconds * tickRate + 1e-6);

/** Runs the whole game fast. */
export function fastClock(factor: number): Trick {
  return { clockRate: () => factor };
}

/** Races in real time, and stamps every state earlier than it was. */
export function forgedTime(): Trick {
  return { forgeLag: ({ sim }) => -Math.min(FORGED_SECONDS, sim / 2) };
}

/** Idles, then spends the time saved at `factor` without ever leading the server, and admits to no lag. */
export function bankedTime(factor: number, tickRate: number): Trick {
  return {
    clockRate: ({ elapsed, sim }) =>
      elapsed < BANKED_SECONDS ? 0 : Math.min(factor, catchUp(elapsed - sim, tickRate)),
    forgeLag: () => 0,
  };
}

/** Plays a stretch at leisure, and catches its sim up just past the line, so that the lost time looks like a stall. */
export function slowMotion(factor: number, { tickRate, laps, gates }: Course): Trick {
  const halfOfGates = Math.ceil((laps * gates.length) / 2);
  return {
    clockRate({ elapsed, sim, gatesLeft }) {
      if (gatesLeft === 0) return catchUp(elapsed - sim, tickRate);
      return gatesLeft <= halfOfGates && elapsed - sim < MOST_SLOW_MOTION_SECONDS ? factor : 1;
    },
    forgeLag: () => 0,
  };
}
