import { expect, test } from 'vitest';
import { LinkMeter } from '../../mock-server/src/storage/link-meter.js';

test('a silence is an outage, unless the server paused or the racer had finished', () => {
  const link = new LinkMeter();
  for (const at of [-2, 0.1, 0.9, 3.9, 4]) link.hear(at);
  for (const seconds of [0.05, 0.9, 0.04]) link.measure(seconds);
  link.excuse(4.1, 14);
  link.hear(14.2);
  link.stop();
  link.hear(60);
  expect(link.quality).toEqual({ outages: [{ at: 0.9, seconds: 3 }], roundTrip: 0.05, worstRoundTrip: 0.9 });
});
