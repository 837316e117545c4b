import { expect, test, vi } from 'vitest';
import { startServer } from '../../mock-server/src/server/start-server.js';
import { createDemoProject } from '../support/godot.js';

const POINTS = [10, 7, 5];
const NAMES = ['Ada', 'Bo', 'Cy'];
const LOOKS = ['sky', 'violet', 'lime'];

test('three demos meet by quick match and race a cup, with a slow loader and without their first host', async (context) => {
  const server = await startServer({ port: 0 });
  context.onTestFinished(() => server.close());
  const project = await createDemoProject({ 'cup_player.gd': new URL('scripts/cup_player.gd', import.meta.url) });
  const games = [];
  for (const [index, name] of NAMES.entries()) {
    const cup = ['--queue=evening', '--players=3', '--cup', '--autopilot'];
    const userArgs = [
      `--server=${server.url}`,
      `--name=${name}`,
      `--look=${LOOKS[index]}`,
      `--seed=${index + 1}`,
      ...cup,
    ];
    games.push(
      project.start('cup_player.gd', { userArgs, args: { loads: name === 'Cy' ? 7 : 0 }, timeoutSeconds: 400 }),
    );
    expect(await games[index].waitFor('joined')).toBe(index + 1);
  }
  const [host, ...others] = games;
  await host.waitFor('results');
  await host.stop();
  const hasEnded = (game) => game.all('points').length === 2 || game.all('failed').length > 0;
  await vi.waitUntil(() => others.every(hasEnded), { timeout: 250_000, interval: 200 });
  expect(games.flatMap((game) => game.all('failed'))).toEqual([]);

  const firstStarts = games.map((game) => game.all('started')[0]);
  expect(firstStarts).toMatchObject(
    LOOKS.map((own) => ({ room: '1', host: 1, course: 'skyway', looks: LOOKS.filter((look) => look !== own) })),
  );
  expect(firstStarts.map(({ slot }) => slot).sort()).toEqual([0, 1, 2]);
  const secondStarts = others.map((game) => game.all('started')[1]);
  expect(secondStarts).toMatchObject(
    ['lime', 'violet'].map((look) => ({ host: 2, course: 'moonwalk', looks: [look] })),
  );
  expect(secondStarts.map(({ slot }) => slot).sort()).toEqual([0, 1]);

  const races = others[0].all('results');
  expect(races.map((results) => results.map(({ place, strikes }) => [place, strikes]))).toEqual([
    [1, 2, 3].map((place) => [place, 0]),
    [1, 2].map((place) => [place, 0]),
  ]);
  const pointsOf = (id) =>
    races.flat().reduce((sum, result) => sum + (result.id === id ? POINTS[result.place - 1] : 0), 0);
  const ranked = [1, 2, 3].sort((a, b) => pointsOf(b) - pointsOf(a));
  const table = ['Cup: final points', ...ranked.flatMap((id) => [NAMES[id - 1], String(pointsOf(id))])];
  expect(others.map((game) => game.all('points')[1])).toEqual([table, table]);
}, 450_000);
