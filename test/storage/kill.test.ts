import { copyFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/paths.js';
import { scratchFolder } from '../support/godot.js';
import { startNode } from '../support/node-process.js';
import { storingVenue } from '../workbench/recorded.js';

const ROUNDS = 4;

test('two servers on one folder, killed again and again, keep every finish and reward that they told of', async () => {
  const home = scratchFolder();
  const [script, folder] = [join(home, 'races.mjs'), join(home, 'data')];
  for (const name of ['node_modules', 'dist']) symlinkSync(join(ROOT, name), join(home, name), 'junction');
  copyFileSync(join(ROOT, 'package.json'), join(home, 'package.json'));
  const entryPoints = [fileURLToPath(new URL('endless-races.ts', import.meta.url))];
  await build({ entryPoints, outfile: script, bundle: true, packages: 'external', platform: 'node', format: 'esm' });

  const told = [];
  for (let round = 0; round < ROUNDS; round++) {
    const servers = [startNode(script, folder), startNode(script, folder)];
    await Promise.all(servers.map((server) => server.waitFor(/results/)));
    for (const server of servers) {
      await sleep(37 * round);
      server.child.kill('SIGKILL');
      const { stdout, stderr } = await server.ended;
      expect(stderr).toBe('');
      told.push(
        ...stdout
          .trim()
          .split('\n')
          .map((line) => line.split(' ')),
      );
    }
  }

  const { results } = storingVenue({ folder }).data;
  expect(new Sqlite(join(folder, 'results.sqlite')).pragma('integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  const races = new Map((await results.ask('history', { limit: 1e6 })).map((race) => [race.id, race]));
  expect(told.length).toBeGreaterThan(8 * ROUNDS);
  for (const [type, raceId, playerId] of told) {
    expect((await results.ask('rewardsOf', playerId)).filter((id) => id === raceId)).toHaveLength(1);
    if (type === 'results') expect(races.get(raceId)).toMatchObject({ final: true, racers: [{}, {}] });
  }
}, 300_000);
