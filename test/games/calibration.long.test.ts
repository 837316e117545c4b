import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { COMMAND } from '../../scripts/bundle.js';
import { scratchFolder } from '../support/godot.js';
import { withMover } from './edits.js';
import { GAMES, openVenue } from './games.js';

const FREE_PLATFORMS = { hopper: 'Ferry', cave: 'Level/Raft' };

test.concurrent.for(Object.keys(GAMES))(
  'a tuning calibrated on %s passes another honest run, and catches 1.3 times the speed',
  async (game, context) => {
    const data = scratchFolder();
    const edits = game in FREE_PLATFORMS ? withMover(FREE_PLATFORMS[game]) : [];
    const watched = await openVenue(context, { racers: 1, mode: 'watch', data });
    const practice = watched.play(game, { edits });
    await practice.waitFor('race_ended');
    await practice.stop();
    await watched.server.close();
    const file = join(data, 'tuning.tres');
    await promisify(execFile)(process.execPath, [COMMAND, 'calibrate', data, '--out', file]);

    const tuning = readFileSync(file, 'utf8');
    const enforced = await openVenue(context, { racers: 2, mode: 'enforce' });
    const honest = enforced.play(game, { tuning, edits, seed: 5 });
    const fast = enforced.play(game, { tuning, edits, name: 'Fast', speedFactor: 1.3 });
    await Promise.all([honest.waitFor('finished'), fast.waitFor('corrected')]);
    expect(enforced.violations.filter(({ name }) => name !== 'Fast')).toEqual([]);
    expect(enforced.violations[0]).toMatchObject({ struck: true, check: expect.stringMatching(/speed|distance/) });
  },
);
