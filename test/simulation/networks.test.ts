import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { PROFILE_NAMES } from '../../mock-server/src/simulation/network/profiles.js';
import { parseTrace, traceNetwork } from '../../mock-server/src/simulation/network/trace.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { writeFiles } from '../support/files.js';
import { scratchFolder } from '../support/godot.js';

const pathOf = (network, seed = 1) => network.createPath(new Random(seed), 0);

/** The silences of over 0.1 s between arrivals, for a message sent every 5 ms. */
function gapsOf(channel, seconds) {
  const gaps = [];
  let last = channel(0, 1);
  for (let now = 0; now < seconds; now += 0.005) {
    const arrival = channel(now, 1);
    if (arrival - last > 0.1) gaps.push({ from: last, to: arrival, seconds: arrival - last });
    last = arrival;
  }
  return gaps;
}

test('field adds 30 ms, stalls for 150 to 400 ms after 2 to 6 s, and forces the clock 0.35 s ahead', () => {
  const field = chooseNetwork('field');
  expect(field.clockSkewSeconds).toBe(0.35);
  for (const channel of Object.values(pathOf(field))) {
    expect(channel(0, 20)).toBeCloseTo(0.03, 6);
    const gaps = gapsOf(channel, 2000);
    const stalls = gaps.map(({ seconds }) => seconds);
    const clears = gaps.slice(1).map(({ from }, index) => from - gaps[index].to);
    expect([Math.min(...stalls), Math.max(...stalls)]).toEqual([0.15, 0.4].map((value) => expect.closeTo(value, 1.7)));
    expect([Math.min(...clears), Math.max(...clears)]).toEqual([2, 6].map((value) => expect.closeTo(value, 1)));
  }
});

test.each([
  ['mild', 0.2, 1, 1.9],
  ['rough', 1, 4, 4.1],
  ['brutal', 3, 8, 12.1],
])('%s has its stated rate of gaps over 0.6 s, and its longest gap', (name, fewest, most, longest) => {
  const gaps = gapsOf(pathOf(chooseNetwork(name)).up, 3600).map(({ seconds }) => seconds);
  const perMinute = gaps.filter((seconds) => seconds > 0.6).length / 60;
  expect(perMinute).toBeGreaterThan(fewest);
  expect(perMinute).toBeLessThan(most);
  expect(Math.max(...gaps)).toBeGreaterThan(longest * 0.9);
  expect(Math.max(...gaps)).toBeLessThan(longest + 0.5);
});

test('a tunnel silences both directions at once', () => {
  const { up, down } = pathOf(chooseNetwork('tunnel'));
  const [upward, downward] = [up, down].map((channel) => gapsOf(channel, 70).find(({ seconds }) => seconds > 10));
  expect(upward.to).toBeCloseTo(downward.to, 1);
});

test('on any network, nothing arrives before it was sent or overtakes', () => {
  const traces = fc.array(fc.nat(500), { minLength: 1, maxLength: 20 }).map((times) => {
    const trace = [...times.sort((a, b) => a - b), 500];
    return traceNetwork('trace', trace, trace);
  });
  const networks = fc.oneof(fc.constantFrom(...PROFILE_NAMES).map(chooseNetwork), traces);
  const sends = fc.array(fc.tuple(fc.nat(3000), fc.nat(60_000)), { maxLength: 40 });
  const property = fc.property(networks, fc.nat(), sends, (network, seed, messages) => {
    const { up } = pathOf(network, seed);
    let now = 0;
    let last = 0;
    for (const [waitMs, bytes] of messages) {
      now += waitMs / 1000;
      const arrival = up(now, bytes);
      expect(arrival).toBeGreaterThanOrEqual(Math.max(now, last));
      last = arrival;
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a trace passes 1,500 bytes at each of its milliseconds, loops, and starts each racer at its own offset', () => {
  const network = traceNetwork('trace', [100], [100]);
  const { up } = pathOf(network);
  const first = up(0, 700);
  expect(up(0, 700)).toBe(first);
  expect(up(0, 700) - first).toBeCloseTo(0.1, 6);
  expect(up(0, 14_000) - first).toBeCloseTo(1.1, 6);
  expect(pathOf(network, 2).up(0, 700)).not.toBe(first);
});

test('a trace as people save it reads like a clean one', () => {
  const folder = writeFiles(scratchFolder(), { clean: '0\n7\n7\n250\n' });
  const messy = '\ufeff# from the train\r\n0\r\n\r\n  7 // twice\r\n7\t\r\n250';
  const saved = {
    utf8: Buffer.from(messy),
    utf16le: Buffer.from(messy, 'utf16le'),
    utf16be: Buffer.from(messy, 'utf16le').swap16(),
    'unmarked, with a comma': Buffer.from(messy.slice(1), 'utf16le'),
  };
  const arrivals = (name) => [0, 0.1, 0.3].map((now) => pathOf(chooseNetwork(join(folder, name))).up(now, 3000));
  for (const [name, bytes] of Object.entries(saved)) {
    writeFileSync(join(folder, name), bytes);
    expect(arrivals(name)).toEqual(arrivals('clean'));
  }
});

test.each([
  ['1\n\n2.5\n', 'ride.up:3: "2.5" is not a whole number'],
  ['1\n-4\n', 'ride.up:2: "-4" is not a whole number'],
  ['9\n3\n', 'ride.up:2: 3 comes after 9'],
  ['# nothing\n', 'ride.up: the trace has no length'],
  ['0\n0\n', 'ride.up: the trace has no length'],
])('the bad trace %j is refused with its line', (text, message) => {
  expect(() => parseTrace(text, 'ride.up')).toThrow(message);
});
