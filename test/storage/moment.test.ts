import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMoment } from '../../mock-server/src/storage/moment.js';

const NOON = Date.parse('2026-03-14T12:00Z');

test.each([
  ['90m', '2026-03-14T10:30:00.000Z'],
  [' 1.5 d', '2026-03-13T00:00:00.000Z'],
  ['2026-03-14T18:00+02:00', '2026-03-14T16:00:00.000Z'],
  ['2026-03-14 18:00', new Date(2026, 2, 14, 18).toISOString()],
  ['2026-03-14', new Date(2026, 2, 14).toISOString()],
  ...['', '12', 'yesterday', '2026-02-30', '2026-13-01', '2026-03-14 25:00', '14/03/2026'].map((text) => [text, null]),
])('"%s" is %s', (text, moment) => expect(parseMoment(text, NOON)).toBe(moment));

test('any text gives nothing, or a date that reads back as itself', () => {
  const dates = fc.date({ noInvalidDate: true }).map((date) => date.toISOString());
  const readsBack = (text) => {
    const moment = parseMoment(text, NOON);
    return moment === null || parseMoment(moment) === moment;
  };
  fc.assert(fc.property(fc.oneof(fc.string(), dates), readsBack), { seed: 1 });
});
