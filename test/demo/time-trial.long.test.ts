import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { createDemoProject, scratchFolder } from '../support/godot.js';

test('the time trial shows the leaderboard, and the slower of two players then races the record and its own best', async () => {
  const server = await startServer({ port: 0, data: scratchFolder() });
  onTestFinished(() => server.close());
  const players = [];
  for (const [name, look] of Object.entries({ Ada: 'sky', Ben: 'lime' })) {
    const project = await createDemoProject({ 'trialist.gd': new URL('scripts/trialist.gd', import.meta.url) });
    const flags = { server: server.url, course: 'moonwalk', name, look, seed: players.length + 1 };
    const userArgs = ['--time-trial', '--autopilot', ...Object.entries(flags).map((flag) => `--${flag.join('=')}`)];
    const play = () => project.start('trialist.gd', { userArgs, engineArgs: ['--max-fps', '60'], timeoutSeconds: 200 });
    players.push({ name, look, play });
  }
  await Promise.all(
    players.map(async ({ name, play }) => {
      const game = play();
      expect((await game.waitFor('times')).texts).toContain('No best times yet');
      const { texts } = await game.waitFor('times', (screen) => screen.texts.includes('Best times'));
      expect(texts).toContainEqual(expect.stringMatching(`^[12]. ${name}$`));
      expect(texts).toContainEqual(expect.stringMatching(/^(A new record|Your best time yet)!/));
      await game.stop();
    }),
  );
  const [{ times }] = await server.data.results.ask('bestTimes');
  const [faster, slower] = times.map(({ name }) => players.find((player) => player.name === name));
  const { texts, ghosts } = await slower.play().waitFor('split');
  expect(texts).toContainEqual(expect.stringMatching(/^\d+\.\d\d s (behind|ahead of) your best$/));
  expect(ghosts).toEqual([
    [`Record: ${faster.name}`, { look: faster.look }],
    ['Your best', { look: slower.look }],
  ]);
}, 400_000);
