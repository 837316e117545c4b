import { expect, test } from 'vitest';
import { BODY_NUMBERS } from '../../mock-server/src/verify/inputs.js';
import { SHAKE_OFFSETS, shaken, suspectsAmong } from '../../mock-server/src/verify/shakes.js';

const drifts = (...seconds) => seconds.map((each, index) => ({ index, seconds: each }));

test('only a run that differs in a few places has suspects: the anchors before them', () => {
  expect(suspectsAmong(drifts(0, 0.001, 0.2, 0, 0.05, 0.001))).toEqual([1, 3]);
  expect(suspectsAmong(drifts(0, 0.1, 0.1, 0.1, 0.1))).toEqual([]);
  expect(suspectsAmong(drifts(0.2, 0, 0))).toEqual([]);
  expect(suspectsAmong(drifts(0, 0))).toEqual([]);
});

test.each(SHAKE_OFFSETS)(
  'a shake by %j moves each body of a suspect under a millimetre, and nothing else',
  (offset) => {
    const anchors = [0, 30].map((step) => ({ step, numbers: Array(2 * BODY_NUMBERS).fill(0) }));
    const [first, second] = shaken(anchors, { indexes: [1], offset });
    const body = [offset.x, offset.y, offset.z, ...Array(BODY_NUMBERS - 3).fill(0)];
    expect([first, second]).toEqual([anchors[0], { step: 30, numbers: [...body, ...body] }]);
    expect(Math.hypot(...body)).toBeLessThan(0.001);
  },
);
