import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/godot.js';
import { raceStoring, storingVenue } from '../workbench/recorded.js';

test('a results database of version 2 keeps its violations, outages, classes and reports, and takes more races', async () => {
  const folder = scratchFolder();
  copyFileSync(new URL('results-2.sqlite', import.meta.url), join(folder, 'results.sqlite'));
  const stage = storingVenue({ folder });
  const { results } = stage.data;
  await stage.data.open();
  expect(await results.ask('playtest')).toMatchObject({
    races: 4,
    testers: [{ name: '=Ann', strikes: 1 }, { name: 'Ben', reports: 1 }, { name: 'Zoë', outages: 1 }, { name: 'Kim' }],
    strikes: [{ name: 'Ben', doubts: [{ kind: 'spot' }, { kind: 'report' }] }, { name: '=Ann' }],
  });
  expect(await results.ask('bestTimes')).toMatchObject([
    { course: 'karts', class: 'kart', times: [{ name: 'Kim', time: 7 }] },
    { course: 'straight', class: '', times: [{ name: 'Zoë' }] },
  ]);
  expect((await raceStoring(stage, { playerId: 'player-1' })).result.rewarded).toBe(true);
  expect(await results.ask('rewardsOf', 'player-1')).toHaveLength(2);
  expect((await results.ask('history', { limit: 1 }))[0]).toMatchObject({ final: true });
});
