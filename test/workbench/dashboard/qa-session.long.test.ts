import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND } from '../../../scripts/bundle.js';
import { card, press, rowOf, useBrowser } from '../../support/browser.js';
import { createDemoProject, scratchFolder } from '../../support/godot.js';
import { startNode } from '../../support/node-process.js';

const open = useBrowser();

/** Place, name, status, last gate, time and strikes. */
const cellsOf = async (page, title, name) =>
  (await rowOf(page, title, name).getByRole('cell').allTextContents()).slice(0, 6);

test('QA cuts a real Godot, sees it resume and a cheat disqualified, and replays the race to the same verdicts', async () => {
  const data = scratchFolder();
  const server = startNode(COMMAND, 'serve', '--port', 0, '--data', data);
  const page = await open(await server.waitFor(/http:\/\/\S+(?=\n)/));
  await page.getByText('Nobody is racing yet').waitFor();
  const userArgs = [`--server=${await server.url()}`, '--name=Tester', '--autopilot', '--seed=1'];
  (await createDemoProject()).start(undefined, { userArgs, timeoutSeconds: 400 });
  await rowOf(page, 'Standings', 'Tester').getByText('racing').waitFor();

  await press(page, 'Add cheat');
  await rowOf(page, 'Standings', 'bot-1 (speed)').waitFor();
  await press(page, 'Restart race');
  await rowOf(page, 'Standings', 'bot-1 (speed)').getByText('disqualified').waitFor();
  await press(page, 'Cut');
  await card(page, 'Racer').getByText('Link cut for 5 s.').waitFor();
  await card(page, 'Racer').getByText('Resumed its seat').waitFor();
  const finish = card(page, 'Racer').getByRole('listitem').filter({ hasText: 'Finished in' });
  await finish.waitFor({ timeout: 240_000 });
  const [time] = (await finish.textContent()).match(/(?<=Finished in )[\d.]+/);

  await finish.getByRole('link', { name: 'Replay' }).click();
  await page.getByText('Same verdicts as recorded').waitFor();
  expect(await cellsOf(page, 'Verdicts', 'Tester')).toEqual(['1', 'Tester', 'finished', '8, lap 2', time, '0']);
  expect(await cellsOf(page, 'Verdicts', 'speed')).toMatchObject({ 2: 'disqualified', 5: '3' });

  const raceId = page.url().split('/').at(-2);
  const file = readdirSync(join(data, 'recordings')).find((name) => name.includes(raceId));
  const { code, stdout } = await startNode(COMMAND, 'replay', join(data, 'recordings', file), '--json').ended;
  expect(code).toBe(0);
  expect(JSON.parse(stdout).races[0].racers).toMatchObject([
    { name: 'Tester', outcome: 'finished', strikes: 0, time: expect.closeTo(Number(time), 2) },
    { name: 'bot-1 (speed)', outcome: 'disqualified', strikes: 3 },
  ]);
});
