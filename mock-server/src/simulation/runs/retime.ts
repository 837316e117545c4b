import type { Course } from '../../course/course.js';
import { scale } from '../../course/vector.js';
import { MAX_VALUES_BYTES } from '../../protocol/limits.js';
import type { State } from '../../protocol/state.js';
import { BEAT_SECONDS, FRESH_SECONDS } from '../bot/state-picker.js';
import { gatesPassedAlong, isCutAt, moversAt, stateBetween, type Track } from './track.js';

/** Two states so few physics steps apart are the two sides of a jolt. */
const JOLT_TICKS = 1.5;

/** A run's sim in the new time, and how many new seconds one of its seconds takes there. */
type Warp = (sim: number) => { sim: number; stretch: number };

/** Whether each state is needed to draw the path, or to pass a gate, whatever the beat. */
function cornersOf(course: Course, track: Track): boolean[] {
  const passed = gatesPassedAlong(course, track);
  const isBreak = (index: number): boolean => {
    const [before, after] = [track[index - 1], track[index]];
    if (!before || !after || before.resting || isCutAt(track, index)) return true;
    if (before.move !== after.move) return true;
    return (after.sim - before.sim) * course.tickRate < JOLT_TICKS || passed[index] !== passed[index - 1];
  };
  return track.map(({ body }, index) => body !== undefined || isBreak(index) || isBreak(index + 1));
}

/** Takes as many of the waiting values as fit one state. A later value of a channel overrides an earlier one. */
function takeValues(waiting: Uint8Array[]): Uint8Array | null {
  const taken: number[] = [];
  while (waiting[0] && taken.length + waiting[0].length <= MAX_VALUES_BYTES) taken.push(...(waiting.shift() ?? []));
  return taken.length > 0 ? Uint8Array.from(taken) : null;
}

/** With a state on each beat again, since the relay holds the others' states back for a racer who misses one. */
function retimed(course: Course, track: Track, warp: Warp): Track {
  const corners = cornersOf(course, track);
  const warped = track.map((state) => {
    const { sim, stretch } = warp(state.sim);
    return { ...state, sim, velocity: scale(state.velocity, 1 / stretch) };
  });
  const states: State[] = [];
  const waiting: Uint8Array[] = [];
  let beat = 1;
  for (const [index, to] of warped.entries()) {
    const from = warped[index - 1];
    for (; beat * BEAT_SECONDS < to.sim; beat++) {
      const sim = beat * BEAT_SECONDS;
      if (!from || from.resting || isCutAt(track, index)) continue;
      if (sim - (states.at(-1)?.sim ?? 0) < FRESH_SECONDS || (corners[index] && to.sim - sim < FRESH_SECONDS)) continue;
      states.push({ ...stateBetween(from, to, sim), values: takeValues(waiting) });
    }
    if (to.values) waiting.push(to.values);
    if (corners[index]) states.push({ ...to, values: takeValues(waiting) });
  }
  return states;
}

/** The same way, `factor` times as fast. It meets the movers at other moments. */
export function spedUp(course: Course, track: Track, factor: number): Track {
  return retimed(course, track, (sim) => ({ sim: sim / factor, stretch: 1 / factor }));
}

/**
 * The same way in about `stretch` times the time. It must meet each mover when the run did, so before a mover it only
 * drops back and catches up again.
 */
export function paced(course: Course, track: Track, stretch: number): Track {
  const meetings = [0, ...track.filter((state) => moversAt(course, state).length > 0).map(({ sim }) => sim)];
  const slower = stretch - 1;
  let next = 0;
  return retimed(course, track, (sim) => {
    while ((meetings[next] ?? Number.POSITIVE_INFINITY) <= sim) next++;
    const [last, coming] = [meetings[next - 1] ?? 0, meetings[next]];
    if (coming === undefined) return { sim: sim + slower * (sim - last), stretch };
    if (sim === last) return { sim, stretch: 1 };
    const perRadian = (coming - last) / Math.PI;
    const angle = (sim - last) / perRadian;
    return { sim: sim + slower * perRadian * Math.sin(angle), stretch: 1 + slower * Math.cos(angle) };
  });
}
