import { expect } from 'vitest';
import { batchedTests } from './batch.js';
import { cellular, clean, hotspot, type Link, seededRandom } from './links.js';
import {
  distance,
  flatEight,
  hoppingCircle,
  type Path,
  pogo,
  slalomCar,
  steady,
  stopAndGo,
  tightCircle,
  zigzag,
} from './paths.js';
import { type Frame, type Playback, paces, play, score } from './playback.js';

const testEach = batchedTests(play);
const outage = (from: number, to: number): Link => ({ delay: 0.03, stalls: [[from, to]] });
const losing = (from: number, to: number) => (time: number) => (time > from && time < to ? [] : [time]);
const frameAt = ({ frames }: Playback, time: number) => frames.find((frame) => frame.time >= time) as Frame;
const delayAt = (playback: Playback, time: number) => frameAt(playback, time).time - frameAt(playback, time).sim;

function expectSteadyPace(playback: Playback): void {
  expect(Math.min(...paces(playback))).toBeGreaterThan(0.9);
  expect(Math.max(...paces(playback))).toBeLessThan(1.07);
}

testEach(
  'on a clean link the delay settles between 0.3 and 0.35 s, too gently to see',
  [{ path: steady, seconds: 12 }],
  (playback) => {
    expect(delayAt(playback, 10)).toBeGreaterThan(0.3);
    expect(delayAt(playback, 10)).toBeLessThan(0.35);
    expectSteadyPace(playback);
  },
);

testEach(
  'on a hotspot at both ends, a ghost keeps to hops, curves, stops and sudden turns',
  [pogo, hoppingCircle, slalomCar, zigzag, stopAndGo].map((path, seed) => ({
    path,
    up: hotspot(seed),
    down: hotspot(seed + 20),
  })),
  (playback) => {
    const figures = score(playback);
    expect(figures.rmsMeters).toBeLessThan(0.02);
    expect(figures.p99Meters).toBeLessThan(0.03);
    expect(figures.jerkyShare).toBeLessThan(0.01);
    expect(figures.delaySeconds).toBeGreaterThan(0.3);
    expect(figures.delaySeconds).toBeLessThan(0.6);
  },
);

const bursts = Array.from({ length: 40 }, (_, burst): [number, number] => [burst * 0.35, burst * 0.35 + 0.34]);
testEach(
  'a steady racer whose states arrive in bursts is seen at a steady speed',
  [{ path: steady, seconds: 12, up: { delay: 0.03, stalls: bursts } }],
  expectSteadyPace,
);

testEach(
  'at any physics rate against any frame rate, a steady ghost never steps back or stutters',
  [30, 60, 120].flatMap((ticks) => [30, 60, 144].map((fps) => ({ path: steady, seconds: 6, ticks, fps }))),
  expectSteadyPace,
);

testEach(
  "a sender's hitches do not starve its ghost",
  [clean(), hotspot(3)].map((up) => ({ path: pogo, seconds: 25, ticks: 120, hitches: [4, 8, 12], up })),
  (playback) => {
    expect(score(playback).jerkyShare).toBeLessThan(0.01);
    expect(score(playback).p99Meters).toBeLessThan(0.03);
  },
);

/** Loses a tenth of the messages, and delivers each of the others twice, late and out of order. */
function scrambling(seed: number) {
  const random = seededRandom(seed);
  return (time: number) => (random() < 0.1 ? [] : [time + 0.12 * random(), time + 0.3 * random()]);
}

testEach(
  'messages that are lost, doubled or out of order give a smooth ghost',
  [1, 2, 3, 4, 5].map((seed) => ({ path: hoppingCircle, deliver: scrambling(seed) })),
  (playback) => {
    expect(score(playback).jerkyShare).toBe(0);
    expect(score(playback).rmsMeters).toBeLessThan(0.05);
  },
);

testEach(
  'a bounce whose message was lost is still drawn, at any tick rate',
  [30, 60, 120].map((ticks) => ({ path: pogo, seconds: 5, ticks, up: clean(0.01), deliver: losing(2.68, 2.8) })),
  ({ frames, states }) => {
    expect(states.find(({ sim }) => sim > 2.61)?.sentAt).toBeCloseTo(8 / 3);
    expect(Math.max(...frames.map(({ sim, at }) => distance(at, pogo(sim))).slice(90))).toBeLessThan(0.15);
  },
);

/** Bounces twice, and then lands and runs up a slope. */
const ontoSlope: Path = (sim) => (sim < 2.61 ? pogo(sim) : [9 * sim, 2 * (sim - 2.61), 0]);
testEach(
  'a landing whose message was lost does not put the ghost under the ground',
  [{ path: ontoSlope, seconds: 5, up: clean(0.01), deliver: losing(2.68, 2.8) }],
  ({ frames }) =>
    expect(Math.min(...frames.map(({ sim, at }) => at[1] - Math.max(2 * (sim - 2.61), 0)))).toBeGreaterThan(-0.15),
);

testEach(
  'when states run out a ghost goes on for 0.25 s, above the ground, and is then held',
  [{ path: pogo, seconds: 8, up: outage(5.2, 9) }],
  (playback) => {
    const lastSim = Math.max(...playback.states.map(({ sim }) => sim).filter((sim) => sim < 5.2));
    expect(frameAt(playback, 7)).toMatchObject({ starved: true, sim: expect.closeTo(lastSim + 0.25, 3) });
    expect(Math.min(...playback.frames.map(({ at }) => at[1]))).toBeGreaterThan(-0.01);
  },
);

testEach(
  'a guess keeps to the bend that the ghost was on, level or upright',
  [tightCircle, slalomCar, flatEight].flatMap((path) =>
    [3, 3.4].map((at) => ({ path, seconds: 5, up: outage(at, 9) })),
  ),
  (playback) => {
    const held = frameAt(playback, 4.9);
    expect(held.starved).toBe(true);
    expect(distance(held.at, playback.plan.path(held.sim))).toBeLessThan(0.1);
  },
);

testEach(
  'after a short gap a ghost catches up without a jump',
  [{ path: steady, seconds: 15, up: outage(10, 11) }],
  (playback) => {
    expect(playback.frames.some(({ starved }) => starved)).toBe(true);
    expect(Math.max(...paces(playback))).toBeLessThan(1.6);
    expect(delayAt(playback, 14)).toBeLessThan(0.65);
  },
);

testEach(
  'after a long gap a ghost is back in the present at once, even if the states between never come',
  [{ up: outage(5, 10) }, { deliver: losing(5, 10) }].map((link) => ({ path: steady, seconds: 12, ...link })),
  (playback) => {
    expect(delayAt(playback, 10.8)).toBeLessThan(0.6);
    expect(frameAt(playback, 10.8).skips - frameAt(playback, 9).skips).toBe(1);
    expect(playback.frames.filter(({ at }) => at[0] > 9 * 5.5 && at[0] < 9 * 9)).toEqual([]);
  },
);

testEach(
  'a viewer that froze for 10 s has its ghosts in the present within 1 s',
  [{ path: pogo, seconds: 14, freeze: [2, 12], deliver: losing(6, 12.1) }],
  (playback) => {
    expect(delayAt(playback, 13)).toBeLessThan(0.6);
    expect(frameAt(playback, 13).starved).toBe(false);
  },
);

testEach(
  'a resting ghost stays solid, and sets off from where it stood even when the news is late',
  [{ path: stopAndGo, seconds: 14, up: outage(9.5, 11.9) }],
  (playback) => {
    expect(playback.frames.filter(({ starved }) => starved)).toEqual([]);
    expect(Math.max(...paces(playback))).toBeLessThan(1.6);
  },
);

testEach(
  'a teleport is a cut, never a glide',
  [{ path: (sim) => [9 * sim + (sim > 3.05 ? 40 : 0), 0, 0], seconds: 6 }],
  (playback) => {
    expect(playback.frames.filter(({ at }) => at[0] > 28 && at[0] < 67)).toEqual([]);
    expect(frameAt(playback, 5).at[0]).toBeGreaterThan(67);
  },
);

testEach(
  'on a path too slow for 0.6 s, a ghost is later rather than starved',
  [{ path: pogo, seconds: 15, up: clean(0.35), down: clean(0.35) }],
  (playback) => {
    expect(score(playback).jerkyShare).toBe(0);
    expect(score(playback).p99Meters).toBeLessThan(0.03);
  },
);

testEach(
  'on any cellular link a ghost never runs backwards, and stays near its path',
  [1, 2, 3, 4].map((seed) => ({ path: pogo, up: cellular(seed), down: cellular(seed + 20) })),
  (playback) => {
    const steps = playback.frames.slice(1).map(({ at }, index) => at[0] - (playback.frames[index] as Frame).at[0]);
    expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
    const afterFirstBounce = playback.frames.filter(({ sim }) => sim > 1.5);
    expect(Math.max(...afterFirstBounce.map(({ sim, at }) => distance(at, pogo(sim))))).toBeLessThan(1);
    expect(score(playback).jerkyShare).toBeLessThan(0.15);
  },
);
