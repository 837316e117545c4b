import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readDocument } from '../../mock-server/src/text/document.js';
import { scenarioFrom } from '../../mock-server/src/workbench/scenario/scenario.js';

test('a scenario with runs opens whole', () => {
  const { racers, faults } = scenarioFrom(readDocument(fileURLToPath(new URL('scenario-2.yaml', import.meta.url))));
  expect(racers).toMatchObject([
    { name: 'commuter', run: { course: { name: 'skyway' } }, expect: { outcome: 'finished', strikes: 0 } },
    { name: 'speeder', run: { course: { name: 'skyway' } }, cheat: { kind: 'speed', factor: 1.3 } },
  ]);
  expect(faults).toMatchObject([{ at: 8, racers: ['commuter'] }]);
});
