import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readRunFile } from '../../mock-server/src/workbench/run-files.js';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { startNode } from '../support/node-process.js';
import { walking } from '../support/straight-course.js';
import { raceStoring, storingVenue } from '../workbench/recorded.js';

const runs = (...args) => startNode(COMMAND, 'runs', ...args).ended;

test("a running server's runs are listed with no player id, and the fastest or a named one is saved", async () => {
  const stage = storingVenue();
  const slowly = (racer) => Object.assign(racer, { path: (sim) => walking(sim, { x: 8 * sim }) });
  const slow = await raceStoring(stage, { name: 'Ben\x1b[2J', playerId: 'secret-1' }, slowly);
  await raceStoring(stage, { name: 'Ada', playerId: 'secret-2' });
  const [fastest, named] = ['new/a.glrun', 'b.glrun'].map((name) => join(scratchFolder(), name));
  const inFolder = (...args) => runs('--data', stage.folder, ...args);
  const [listed, unknown] = await Promise.all([
    inFolder('--json'),
    inFolder('nope-1', '--save', named),
    inFolder('--save', fastest),
    inFolder(`${slow.id}-${slow.result.id}`, '--save', named),
  ]);
  expect(JSON.parse(listed.stdout).runs).toMatchObject([{ name: 'Ada', isBest: true }, { name: 'Ben\x1b[2J' }]);
  expect(listed.stdout).not.toContain('secret');
  expect([readRunFile(fastest).name, readRunFile(named).name]).toEqual(['Ada', 'Ben\x1b[2J']);
  expect(unknown).toMatchObject({ code: 2, stderr: expect.stringContaining('There is no run "nope-1"') });
});

test('a run is taken out of a recording of the first release', async () => {
  const recording = fileURLToPath(new URL('../workbench/recording/version-1.glrec', import.meta.url));
  const path = join(scratchFolder(), 'old.glrun');
  const { stdout } = await runs('--recording', recording, '--save', path);
  expect(stdout).toContain(readRunFile(path).name);
  expect(readFileSync(path).length).toBeLessThan(12_000);
});
