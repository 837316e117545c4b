import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecentMessages } from '../../mock-server/src/relay/recent-messages.js';

test('it holds the last few messages since it was cleared, whatever their lengths', () => {
  const step = fc.option(fc.uint8Array({ maxLength: 200, size: 'max' }), { freq: 15 });
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const recent = new RecentMessages(8);
    for (const message of steps) {
      if (message) recent.add(message);
      else recent.clear();
    }
    expect(recent.list()).toEqual(steps.slice(steps.lastIndexOf(null) + 1).slice(-8));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
