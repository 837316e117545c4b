import fc from 'fast-check';
import { expect } from 'vitest';
import { batchedTests } from '../ghosts/batch.js';
import { cellular, clean, hotspot, quantile } from '../ghosts/links.js';
import { type ClockResult, runClocks } from './clock-run.js';

const testEach = batchedTests(runClocks);
const errors = ({ samples }: ClockResult, from = 0) =>
  samples.filter(({ time }) => time > from).map(({ error }) => Math.abs(error));

testEach(
  'on hotspots and cellular links the error is within 10 ms at p95, and 25 ms at most',
  [1, 2, 3].flatMap((seed) =>
    [hotspot, cellular].map((link) => ({ up: link(seed), down: link(seed + 10), seconds: 60 })),
  ),
  (result) => {
    expect(quantile(errors(result), 0.95)).toBeLessThan(0.01);
    expect(quantile(errors(result), 1)).toBeLessThan(0.025);
  },
);

const delay = fc.double({ min: 0, max: 0.4, noNaN: true });
const drifts = fc.double({ min: -0.000199, max: 0.000199, noNaN: true });
testEach(
  'on any path and with any drift up to 200 ppm, the error keeps to its bound and time never steps back',
  fc.sample(fc.tuple(fc.nat(1000), delay, delay, drifts), { numRuns: 12, seed: 1 }).map(([seed, up, down, drift]) => ({
    up: { ...hotspot(seed), delay: up },
    down: { ...hotspot(seed + 1), delay: down },
    drift,
    seconds: 40,
  })),
  (result) => {
    expect(result.samples.length).toBeGreaterThan(200);
    expect(result.largest_step_back).toBe(0);
    expect(result.samples.filter(({ error, bound }) => Math.abs(error) > bound + 0.0002)).toEqual([]);
  },
);

testEach(
  'it is not synced on pongs that a stall held back',
  [{ up: { delay: 0.03, stalls: [[0, 3]] }, down: clean(), seconds: 10 }],
  (result) => {
    expect(result.synced_at).toBeGreaterThan(3);
    expect(quantile(errors(result), 1)).toBeLessThan(0.01);
  },
);

testEach(
  'a path of 600 ms round trip syncs to what it allows',
  [{ up: clean(0.3), down: clean(0.3), seconds: 15 }],
  (result) => {
    expect(result.synced_at).toBeGreaterThan(1.5);
    expect(result.synced_at).toBeLessThan(4);
    expect(result.round_trip).toBeCloseTo(0.61, 1);
    expect(quantile(errors(result), 1)).toBeLessThan(0.01);
  },
);

testEach(
  'it is right again a second after the device slept in a race',
  [{ up: clean(), down: clean(), seconds: 60, sleep: { at: 10, seconds: 30 } }],
  (result) => {
    expect(result.largest_step_back).toBe(0);
    expect(result.synced).toBe(true);
    expect(quantile(errors(result, 41), 1)).toBeLessThan(0.015);
  },
);

testEach(
  'a local clock that jumps ahead in a race is slewed back, not stepped',
  [{ up: clean(), down: clean(), seconds: 30, jump: { at: 10, seconds: 1 } }],
  (result) => {
    expect(result.largest_step_back).toBe(0);
    expect(quantile(errors(result, 20), 1)).toBeLessThan(0.01);
  },
);

testEach(
  'a handover to a slower path keeps the estimate, and shows in the round trip',
  [{ up: clean(), down: clean(), seconds: 60, handover: { at: 10, up: clean(0.15), down: clean(0.09) } }],
  (result) => {
    expect(quantile(errors(result), 1)).toBeLessThan(0.01);
    expect(result.round_trip).toBeCloseTo(0.25, 1);
    expect(result.synced).toBe(true);
  },
);

testEach(
  'pings and echoes ride on the beat, and wherever in the frame the ghosts come, the error stays under 4 ms',
  [0, 0.004, 0.008, 0.012, 0.016].map((phase) => ({ up: clean(), down: clean(), seconds: 180, beat_phase: phase })),
  (result) => {
    expect(result.messages_up - result.beats).toBeLessThan(4);
    expect(quantile(errors(result), 1)).toBeLessThan(0.004);
    expect(result.round_trip).toBeGreaterThanOrEqual(0.06);
    expect(result.round_trip).toBeLessThan(0.06 + 1 / 59);
  },
);

testEach(
  'a drifting clock is followed to within 6 ms through a long race',
  [-0.00019, -0.00005, 0.00005, 0.00019].map((drift, index) => ({
    up: hotspot(index),
    down: hotspot(index + 10),
    seconds: 300,
    drift,
    beat_phase: index / 240,
  })),
  (result) => expect(quantile(errors(result), 0.95)).toBeLessThan(0.006),
);
