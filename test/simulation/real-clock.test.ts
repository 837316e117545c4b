import { expect, test } from 'vitest';
import { startRealClock } from '../../mock-server/src/simulation/real-clock.js';

test('the clock runs on while the machine is suspended, and takes no notice of a date that is set', () => {
  const machine = { awake: 50, suspended: 1000, dateSetBy: 0 };
  const now = startRealClock({
    monotonic: () => machine.awake,
    sinceBoot: () => machine.awake + machine.suspended,
    wall: () => 1.7e9 + machine.awake + machine.suspended + machine.dateSetBy,
  });
  const readings = [
    ['awake', 2],
    ['dateSetBy', 3600],
    ['suspended', 10],
    ['dateSetBy', -7200],
    ['awake', 1],
  ].map(([what, seconds]) => {
    machine[what] += seconds;
    return now();
  });
  expect(readings).toEqual([2, 2, 12, 12, 13]);
});
