import { expect } from 'vitest';
import { batchedTests } from '../ghosts/batch.js';
import { seededRandom } from '../ghosts/links.js';
import { type Path, pogo, slalomCar, steady } from '../ghosts/paths.js';
import { type Playback, play } from '../ghosts/playback.js';

const testEach = batchedTests(play);
const sims = ({ states }: Playback) => states.map(({ sim }) => sim);
const gaps = (playback: Playback) =>
  sims(playback).flatMap((sim, index, all) => (index ? [sim - (all[index - 1] ?? 0)] : []));
const hasStateAt = (playback: Playback, from: number, to: number) =>
  sims(playback).some((sim) => sim >= from && sim <= to);

function shaking(meters: number): Path {
  return (sim) => [20 * sim, meters * seededRandom(Math.round(sim * 3600))(), 0];
}

testEach(
  'a steady racer sends 7.5 states a second at any usual tick rate',
  [30, 60, 120].map((ticks) => ({ path: steady, seconds: 5, ticks })),
  (playback) => {
    expect(playback.states[0]?.sim).toBe(0);
    expect(Math.max(...gaps(playback))).toBeCloseTo(4 / 30, 3);
    expect(playback.states.length).toBeLessThan(42);
  },
);

testEach(
  'at an odd tick rate no gap between states is one that the referee would split',
  [10, 24, 50, 75, 144].flatMap((ticks) => [steady, pogo].map((path) => ({ path, seconds: 10, ticks }))),
  (playback) => expect(Math.max(...gaps(playback))).toBeLessThan(0.16),
);

testEach(
  'a pogo sends both sides of every bounce, in at most 11.5 states a second',
  [60, 120].map((ticks) => ({ path: pogo, ticks, seconds: 20 })),
  (playback) => {
    const step = 1.001 / (playback.plan.ticks ?? 0);
    for (let bounce = 0.87; bounce < 19; bounce += 0.87) {
      expect(hasStateAt(playback, bounce - step, bounce + 1e-9)).toBe(true);
      expect(hasStateAt(playback, bounce + 1e-9, bounce + step)).toBe(true);
    }
    expect(playback.states.length / 20).toBeLessThan(11.5);
  },
);

testEach(
  'racers that bounce at other moments send on the same beats, and a bounce waits for the next',
  [0, 0.13, 0.26].flatMap((shift) =>
    [60, 120].map((ticks) => ({ path: (sim) => pogo(sim + shift), ticks, seconds: 10 })),
  ),
  ({ states }) => {
    expect(states.length).toBeGreaterThan(90);
    for (const { sim, sentAt } of states) {
      expect(7.5 * sentAt).toBeCloseTo(Math.round(7.5 * sentAt), 5);
      expect(sentAt - sim).toBeLessThan(0.134);
    }
  },
);

testEach(
  'a shaking vehicle cannot flood the link, nor leave long gaps',
  [0.02, 0.05, 0.2].flatMap((meters) => [30, 120].map((ticks) => ({ path: shaking(meters), seconds: 15, ticks }))),
  (playback) => {
    expect(playback.states.length / 15).toBeLessThan(12.5);
    expect(Math.min(...gaps(playback))).toBeGreaterThan(0);
    expect(Math.max(...gaps(playback))).toBeLessThan(0.16);
  },
);

function jumpAfterShaking(jump: number): Path {
  return (sim) => (sim < jump ? shaking(0.03)(sim) : [20 * sim, (sim - jump) * (9 - 10 * (sim - jump)), 0]);
}

testEach(
  'a push-off is sent even when shaking has used up the budget',
  [3, 3.05, 3.1, 3.15, 3.2].map((jump) => ({ path: jumpAfterShaking(jump), seconds: 4 })),
  ({ states }) => expect(Math.max(...states.map(({ velocity }) => velocity[1]))).toBeGreaterThan(7.5),
);

testEach(
  'a racer at rest says so once a second, and again just before it moves off',
  [{ path: (sim) => [5 * Math.max(sim - 4.5, 0), 0, 0], seconds: 5 }],
  (playback) => {
    const resting = playback.states.filter((state) => state.resting).map(({ sim }) => sim);
    expect(resting).toEqual([2, 9, 16, 23, 30, 33.75].map((beat) => expect.closeTo(beat / 7.5, 3)));
    expect(hasStateAt(playback, 4.51, 4.52)).toBe(true);
  },
);

testEach(
  'a jump that the game made is one cut, with the state on each side and the velocity kept',
  [{ path: (sim) => [9 * sim - (sim > 1.04 ? 5 : 0), 0, 0], seconds: 2 }],
  ({ states }) => {
    const first = states.findIndex(({ cuts }) => cuts === 1);
    expect(states[first]).toMatchObject({ sim: expect.closeTo(63 / 60, 3), velocity: [9, 0, 0] });
    expect(states[first - 1]).toMatchObject({ sim: expect.closeTo(62 / 60, 3), cuts: 0 });
    expect(states.at(-1)?.cuts).toBe(1);
  },
);

const unbrokenPaths: Path[] = [
  slalomCar,
  (sim) => [64 * Math.min(sim, 1), 0, 0],
  (sim) => [64 * Math.abs(sim - 1), 0, 0],
  (sim) => [120 * Math.max(sim - 1, 0), 0, 0],
  (sim) => [4 * sim, 0.6 * Math.floor(sim * 5), 0],
  (sim) => [4 * (Math.floor(sim * 10 + 1e-6) / 10) ** 2, 0, 0],
];
testEach(
  'a fast car, a crash, a cannon, stairs and a racer that moves once a frame are no cuts',
  unbrokenPaths.flatMap((path) => [30, 120].map((ticks) => ({ path, seconds: 4, ticks }))),
  ({ states }) => expect(states.filter(({ cuts }) => cuts !== 0)).toEqual([]),
);
