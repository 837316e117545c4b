import { expect, test } from 'vitest';
import { rotationFromYaw } from '../../mock-server/src/protocol/rotation.js';
import { stateAt } from '../../mock-server/src/protocol/state.js';
import { Sampler } from '../../mock-server/src/simulation/bot/sampler.js';
import { batchedTests } from '../sdk/ghosts/batch.js';
import { seededRandom } from '../sdk/ghosts/links.js';
import { hopping, hoppingCircle, slalomCar, stopAndGo, zigzag } from '../sdk/ghosts/paths.js';
import { createProject } from '../support/godot.js';

const SECONDS = 10;
const TICK_RATES = [30, 50, 60, 100, 144];

/** Each kind makes a run from a source of chance. `cutEvery` puts the racer 20 m aside or back that often. */
const KINDS = {
  'a pogo': (random) => ({ path: hopping(0.5 + random()) }),
  'hops too quick for the budget': (random) => ({ path: hopping(0.2 + 0.1 * random()) }),
  'hops round a circle': () => ({ path: hoppingCircle, yaw: (sim) => -1.5 * sim }),
  'a car in a slalom': () => ({ path: (sim) => slalomCar(sim).map((meters) => meters / 4) }),
  'a weave that strays from any arc': (random) => {
    const rate = 8 + 6 * random();
    return { path: (sim) => [3 * sim, 0, 0.5 * Math.sin(rate * sim)] };
  },
  'right-angle turns': () => ({ path: zigzag, yaw: (sim) => (sim % 2.6 < 1.3 ? 0.8 : -0.8) }),
  'a spin on the spot': (random) => {
    const rate = 5 + 3 * random();
    return { path: () => [0, 0, 0], yaw: (sim) => rate * Math.min(sim, 4) };
  },
  'stops and starts': () => ({ path: stopAndGo }),
  'jumps out of a shake': (random) => ({
    path: (sim) => [5 * sim, sim % 2.1 < 1.5 ? 0.03 * random() : hopping(0.6)((sim % 2.1) - 1.5)[1], 0],
  }),
  hitches: (random) => {
    const lost = 0.03 + 0.1 * random();
    return { path: hopping(0.87), lag: (sim) => lost * Math.floor(sim / 3) };
  },
  respawns: (random) => ({ path: hopping(0.87), cut: 'placed', cutEvery: 0.5 + random() }),
  teleporters: (random) => ({ path: hopping(0.87), cut: 'teleported', cutEvery: 0.3 + 0.3 * random() }),
};

function planOf(kind, ticks) {
  const random = seededRandom(ticks);
  const { path, yaw = () => 0, lag = () => 0, cut, cutEvery = Number.POSITIVE_INFINITY } = kind(random);
  const [head, finishTick] = [random(), Math.round((SECONDS - 2 * random()) * ticks)];
  const cutsBy = (tick) => Math.floor(Math.max(tick, 0) / ticks / cutEvery);
  const steps = Array.from({ length: SECONDS * ticks }, (_, tick) => {
    const [x, y, z] = path(head + tick / ticks);
    return {
      // Godot's vectors have 32 bits.
      at: [x, y, z + 20 * (cutsBy(tick) % 2)].map(Math.fround),
      yaw: yaw(head + tick / ticks),
      lag: lag(tick / ticks),
      grounded: y < 0.1,
      arrival: cutsBy(tick) > cutsBy(tick - 1) ? cut : 'moved',
      finishes: tick === finishTick,
    };
  });
  return { ticks, steps };
}

function sentByBot({ ticks, steps }) {
  const vector = ([x, y, z]) => ({ x, y, z });
  const states = steps.map(({ at, yaw, lag, grounded, arrival }, tick) => ({
    ...stateAt(vector(at)),
    sim: tick / ticks,
    lag,
    grounded,
    rotation: rotationFromYaw(yaw),
    velocity: vector(at.map((to, axis) => (tick && arrival === 'moved' ? (to - steps[tick - 1].at[axis]) * ticks : 0))),
  }));
  const sampler = new Sampler(states[0]);
  return steps.flatMap(({ arrival, finishes }, sentIn) => {
    const outbox = [];
    if (sentIn > 0) sampler.step(states[sentIn], arrival, outbox);
    if (finishes) sampler.flush(outbox);
    return outbox.map(({ sim, cuts, grounded, resting, velocity: { x, y, z } }) => {
      const velocity = [x, y, z].map((speed) => expect.closeTo(speed, 2));
      return { sentIn, tick: Math.round(sim * ticks), cuts, grounded, resting, velocity };
    });
  });
}

const testEach = batchedTests(async (plans) => {
  const files = { 'main.gd': new URL('sampler.gd', import.meta.url), 'plans.json': JSON.stringify(plans) };
  const sent = await (await createProject(files).run('main.gd')).waitFor('done');
  return plans.map((plan, index) => ({ plan, sentBySdk: sent[index] }));
});

for (const [name, kind] of Object.entries(KINDS)) {
  testEach(
    `a bot sends the states that the SDK sends, in the same steps: ${name}`,
    TICK_RATES.map((ticks) => planOf(kind, ticks)),
    ({ plan, sentBySdk }) => {
      expect(sentBySdk.length).toBeGreaterThan(30);
      expect(sentBySdk, `at ${plan.ticks} ticks a second`).toEqual(sentByBot(plan));
    },
  );
}

test('after a hitch, a racer is back on the beat of the race clock', () => {
  const plan = planOf(KINDS.hitches, 60);
  const ticks = new Set(sentByBot(plan).map(({ sentIn }) => sentIn));
  const settled = [...ticks].filter((tick) => tick % 180 > 10 && !plan.steps[tick].finishes);
  const framesPastBeat = settled.map((tick) => (tick + 60 * plan.steps[tick].lag + 0.1) % 8);
  expect(settled.length).toBeGreaterThan(60);
  expect(Math.max(...framesPastBeat)).toBeLessThan(1.1);
});
