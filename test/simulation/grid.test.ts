import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readCourseFile } from '../../mock-server/src/course/course-file.js';
import { Race } from '../../mock-server/src/race/race.js';
import { Drive } from '../../mock-server/src/simulation/bot/drive.js';
import { createDriver } from '../../mock-server/src/simulation/cheats/cheats.js';
import { Random } from '../../mock-server/src/simulation/random.js';

test.each(['skyway', 'moonwalk'])('a bot gets away cleanly from each slot of %s', (name) => {
  const course = readCourseFile(fileURLToPath(new URL(`../../mock-server/courses/${name}.json`, import.meta.url)));
  expect(course.grid).toHaveLength(8);
  for (const [index, start] of course.grid.entries()) {
    const entrants = [{ id: 1, name: 'bot', playerId: 'bot', slot: index + 1, roundTripSeconds: 0 }];
    const race = new Race({ id: '1', room: '', course, enforced: true, stallCreditSeconds: 3, entrants });
    const run = new Drive({ ...course, start }, createDriver(course, null, new Random(index)));
    // Long enough for a bot that falls off, and comes back to its slot.
    while (run.sim < 10) {
      for (const state of run.takeStates() ?? []) race.apply({ kind: 'state', at: run.sim, racerId: 1, state });
      run.frame(run.sim);
    }
    const [{ strikes, splits }] = race.results();
    expect({ slot: index + 1, strikes, hasPassedGate: splits.length > 0 }).toEqual({
      slot: index + 1,
      strikes: 0,
      hasPassedGate: true,
    });
  }
});
