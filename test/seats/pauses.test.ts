import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pauses } from '../../mock-server/src/seats/pauses.js';

test('the time that counts is the time outside every pause and its recovery', () => {
  const stretch = fc.record({ awake: fc.nat(20), paused: fc.integer({ min: 2, max: 20 }) });
  const property = fc.property(
    fc.array(stretch, { maxLength: 6 }),
    fc.nat(200),
    fc.nat(200),
    (story, since, length) => {
      const pauses = new Pauses();
      let now = 0;
      for (const { awake, paused } of story) {
        pauses.add(now + awake, now + awake + paused);
        now += awake + paused;
      }
      const all = pauses.endedBetween(-1, now);
      const seconds = Array.from({ length }, (_, index) => since + index + 0.5);
      const counted = seconds.filter((at) => !all.some(({ from, recoveredAt }) => from < at && at < recoveredAt));
      expect(pauses.countedSeconds(since, since + length)).toBe(counted.length);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a pause in many pieces is given the recovery of the whole', () => {
  const [whole, pieces] = [new Pauses(), new Pauses()];
  whole.add(0, 5);
  for (let at = 0; at < 5; at += 0.25) pieces.add(at, at + 0.25);
  expect(pieces.countedSeconds(0, 20)).toBe(whole.countedSeconds(0, 20));
});
