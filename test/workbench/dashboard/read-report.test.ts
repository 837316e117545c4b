import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readReport } from '../../../mock-server/src/workbench/dashboard/reports/read-report.js';

test("a report's samples are put in order, and what is not a number is a gap", () => {
  const samples = [{ at: 0, round_trip: 0.2 }, { at: -1, round_trip: '9' }, { at: 'soon' }, null];
  const { at, lines } = readReport(JSON.stringify({ samples }));
  expect([at, lines[0]]).toEqual([[-1, 0], { label: 'Round trip', values: [null, 0.2] }]);
});

test('a report of any shape gives only text and finite numbers', () => {
  const any = fc.jsonValue({ maxDepth: 2 });
  const rows = fc.array(fc.record({ at: any, backlog: any, name: any, text: any }), { maxLength: 4 });
  const shaped = fc.record({ note: any, device: any, samples: rows, events: rows });
  const property = fc.property(fc.oneof(any, shaped), (value) => {
    const { note, device, at, lines, events } = readReport(JSON.stringify(value));
    for (const text of [note, ...device, ...events.map((event) => event.text)]) expect(text).toBeTypeOf('string');
    for (const number of [...at, ...lines.flatMap(({ values }) => values)])
      expect(Number.isFinite(number ?? 0)).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});
