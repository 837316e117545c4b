import { expect, onTestFinished, test } from 'vitest';
import { homeAt } from '../../mock-server/src/godot/home.js';
import { runGodot } from '../../mock-server/src/godot/index.js';
import { createServer } from '../../mock-server/src/server/create-server.js';
import { createDemoProject, godotPath, scratchFolder } from '../support/godot.js';

test('a person joins, rides with each kind of input, misses a gate, sees the results and has a rematch', async () => {
  const server = await createServer({ port: 0, racers: 1, mode: 'watch' });
  onTestFinished(() => server.close());
  const project = await createDemoProject(
    { 'person.gd': new URL('scripts/person.gd', import.meta.url) },
    { 'input_devices/pointing/emulate_touch_from_mouse': true },
  );
  // The script puts the pogo beside the first gate, which the watching server remarks on.
  const run = project.start('person.gd', {
    args: { address: `127.0.0.1:${server.port}` },
    timeoutSeconds: 90,
    allow: /would strike this: You appeared/,
  });

  expect(await run.waitFor('failure')).toEqual(['Cannot race', expect.stringContaining('nonsense://nowhere')]);
  expect(await run.waitFor('lobby')).toContain('[b]Zoë[/b]');
  expect(await run.waitFor('missed')).toContain('You missed gate 1. Go back through it, or respawn.');
  expect(run.all('rode')).toEqual(['key', 'stick', 'finger'].map((device) => ({ device, throttle_after: 0 })));
  expect(await run.waitFor('results')).toEqual(expect.arrayContaining(['[b]Zoë[/b]', 'did not finish']));
  await run.waitFor('done');
}, 120_000);

test.each([
  { argument: '--course=lava', code: 2, message: 'There is no course "lava". Choose skyway or moonwalk.' },
  { argument: '--seed=many', code: 2, message: 'cannot read "--seed=many"' },
  { argument: '--server=nonsense://nowhere', code: 1, message: 'nonsense://nowhere' },
])('$argument exits with $code and says why', async ({ argument, code, message }) => {
  const args = ['--headless', '--path', (await createDemoProject()).folder, '--', '--quit-after-race', argument];
  const exit = await runGodot(godotPath(), args, { timeoutSeconds: 30, env: homeAt(scratchFolder()) }).exited;
  expect(exit).toMatchObject({ code, output: expect.stringContaining(message) });
});
