import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { BUSY_JOLT, gameProject, judgeRun, readRun } from '../referee/games.js';
import { kitProject } from '../sdk/course/kit.js';
import { releasedFiles, withReleasedAddon } from '../support/release.js';

const RECORDER = 'test/referee/games/recorder.gd';

test.each(['character', 'vehicle', 'platformer', 'marble'])(
  "today's referee finds no fault with the %s on the released addon",
  async (game) => {
    const recorder = pathToFileURL(join(releasedFiles(RECORDER), RECORDER));
    const project = withReleasedAddon(gameProject({})).write({ 'games/recorder.gd': recorder });
    const options = { args: { game, seed: 21, seconds: 180 }, fixedFps: 60, allow: BUSY_JOLT, timeoutSeconds: 200 };
    const run = readRun(await (await project.run('games/play.gd', options)).waitFor('done'));
    expect(run.states.length).toBeGreaterThan(900);
    expect(judgeRun(run)).toEqual([]);
  },
  240_000,
);

test('whatever makes its bodies loose, a level has the outline that the released addon gives it', async () => {
  const outlinesFrom = async (install) => {
    const project = install(kitProject({ 'levels.gd': new URL('random_levels.gd', import.meta.url) }));
    const run = await project.run('levels.gd', { args: { levels: 300 }, fixedFps: 60, timeoutSeconds: 200 });
    return (await run.waitFor('done')).outlines;
  };
  const released = await outlinesFrom(withReleasedAddon);
  expect(new Set(released.map(({ geometrySummary }) => geometrySummary?.solids)).size).toBeGreaterThan(6);
  expect(await outlinesFrom((project) => project)).toEqual(released);
}, 420_000);
