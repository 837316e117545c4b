import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromPieces, toPieces } from '../../mock-server/src/course/pieces.js';
import { finish } from '../../mock-server/src/course/steps.js';

test('an object comes back whole and in order from pieces that are all small', () => {
  const numbers = fc
    .constantFrom(0, 12, 9999, 10_001, 25_000)
    .map((length) => Array.from({ length }, (_, at) => at / 8));
  const part = fc.record({
    name: fc.string(),
    points: numbers,
    more: fc.array(numbers, { maxLength: 2 }),
    flag: fc.boolean(),
  });
  const property = fc.property(fc.record({ shapes: fc.array(part, { maxLength: 3 }), last: part }), (whole) => {
    const pieces = toPieces(whole);
    expect(JSON.stringify(finish(fromPieces(pieces))) === JSON.stringify(whole)).toBe(true);
    expect(Math.max(...pieces.map((piece) => piece.split(',').length))).toBeLessThan(21_000);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
});
