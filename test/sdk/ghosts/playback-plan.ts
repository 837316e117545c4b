import { arrival, clean, type Link, quantile } from './links.js';
import { distance, type Path, type Point } from './paths.js';

export interface Plan {
  path: Path;
  seconds?: number;
  ticks?: number;
  fps?: number;
  up?: Link;
  down?: Link;
  /** Sims at which the sender freezes for 0.3 s, and gets only eight of the lost steps back. */
  hitches?: number[];
  /** When the viewer draws nothing. */
  freeze?: [number, number];
  /** Turns one arrival into any number of them. */
  deliver?: (time: number) => number[];
  /** The racer syncs a property that counts its physics steps. */
  countsSteps?: boolean;
}

export interface Frame {
  time: number;
  sim: number;
  at: Point;
  starved: boolean;
  skips: number;
  /** The synced count that the ghost shows. */
  steps?: number;
}

export interface Playback {
  plan: Plan;
  frames: Frame[];
  states: { sim: number; cuts: number; resting: boolean; velocity: Point; bytes: number; sentAt: number }[];
}

const RELAY_SECONDS = 0.05;

export function expand(plan: Plan) {
  const { path, seconds = 30, ticks = 60, fps = 60, up = clean(), down = clean(), hitches = [], freeze } = plan;
  const { deliver = (time: number) => [time], countsSteps = false } = plan;
  let lost = 0;
  let thawed = 0;
  const steps = Array.from({ length: seconds * ticks + 1 }, (_, tick) => {
    const sim = tick / ticks;
    if (hitches.some((at) => Math.round(at * ticks) === tick)) {
      thawed = sim + lost + 0.3;
      lost += Math.max(0.3 - 8 / ticks, 0);
    }
    const sent = Math.max(Math.ceil((sim + lost) * fps) / fps, thawed);
    const relayed = Math.ceil(arrival(up, sent) / RELAY_SECONDS) * RELAY_SECONDS;
    return { at: path(sim), lag: lost, arrivals: deliver(arrival(down, relayed)) };
  });
  const frames = Array.from({ length: seconds * fps }, (_, frame) => (frame + 0.37) / fps);
  return {
    ticks,
    countsSteps,
    steps,
    frames: frames.filter((time) => !freeze || time < freeze[0] || time > freeze[1]),
  };
}

/** Where the racer was: on the straight line between two of its physics steps. */
function racerAt({ path, ticks = 60 }: Plan, sim: number): Point {
  const tick = Math.floor(sim * ticks);
  const [before, after] = [path(tick / ticks), path((tick + 1) / ticks)];
  return before.map((value, axis) => value + ((after[axis] ?? 0) - value) * (sim * ticks - tick)) as Point;
}

/** Each frame's step over the step that the racer took in as much time. Frames at rest are left out. */
export function paces({ plan, frames }: Playback): number[] {
  const level = ([x, , z]: Point): Point => [x, 0, z];
  return frames.slice(1).flatMap((frame, index) => {
    const before = frames[index] as Frame;
    const due = distance(level(plan.path(before.sim)), level(plan.path(before.sim + frame.time - before.time)));
    return due < 0.5 * (frame.time - before.time) ? [] : [distance(level(before.at), level(frame.at)) / due];
  });
}

/** A ghost that waits for states shows no moment. `moving` leaves those frames out; `all` charges it the way that it falls behind. */
export function scoreWithFreezes({ plan, frames }: Playback, fromSeconds = 2) {
  let delay = 0;
  const errors = frames.map(({ time, sim, at, starved }) => {
    if (!starved) delay = time - sim;
    return { time, starved, squared: distance(at, racerAt(plan, time - delay)) ** 2 };
  });
  const all = errors.filter(({ time }) => time > fromSeconds);
  const moving = all.filter(({ starved }) => !starved);
  const rms = (some: typeof all): number =>
    Math.sqrt(some.reduce((sum, { squared }) => sum + squared, 0) / some.length);
  return { movingMeters: rms(moving), allMeters: rms(all), frozenShare: 1 - moving.length / all.length };
}

export function score(playback: Playback, fromSeconds = 2) {
  const frames = playback.frames.filter(({ time }) => time > fromSeconds);
  const errors = frames.map(({ sim, at }) => distance(at, racerAt(playback.plan, sim)));
  const pace = paces({ ...playback, frames });
  return {
    rmsMeters: Math.sqrt(errors.reduce((sum, error) => sum + error ** 2, 0) / errors.length),
    p99Meters: quantile(errors, 0.99),
    jerkyShare: pace.filter((value) => value < 0.5 || value > 2).length / pace.length,
    slowestPace: Math.min(...pace),
    fastestPace: Math.max(...pace),
    delaySeconds: quantile(
      frames.map(({ time, sim }) => time - sim),
      0.5,
    ),
  };
}
