import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { card, eventually, PHONE, press, rowOf, tab, useBrowser } from '../../support/browser.js';
import { openStage } from '../api/stage.js';

const open = useBrowser();
const told = (page, text) => card(page, 'Racer').getByText(text).waitFor();

test('a newcomer races bots, breaks a link by keyboard, and replays the race under two tunings', async () => {
  const { api, run, runTo, ok } = await openStage({ roomSize: 3 });
  const page = await open(api.url);
  await page.getByText('Nobody is racing yet').waitFor();
  await press(page, 'Race bots alone');
  await card(page, 'Standings').waitFor();
  runTo('racing', 'bots-only');
  run(4);
  await rowOf(page, 'Standings', 'bot-3 (speed)').getByText('disqualified').waitFor();
  const { violations, race } = await ok('rooms/1');
  const { measured, limit } = violations[0];
  await eventually(() => rowOf(page, 'Violations', 'speed').first().textContent()).toContain(
    `${measured.toFixed(2)}${limit.toFixed(2)}`,
  );
  await eventually(() => page.locator('.map .violation').count()).toBe(3);
  expect(await page.locator('.gate-number').allTextContents()).toEqual([...'12345678']);

  await page.getByRole('button', { name: 'bot-2' }).press('Enter');
  await card(page, 'Racer').locator('header').getByText('bot-2').waitFor();
  await page.getByLabel('Network').selectOption('satellite');
  await told(page, 'Network set to satellite.');
  await page.getByLabel('Seconds').fill('');
  await press(page, 'Cut');
  await page.getByText('Seconds needs a number above 0 and up to 300.').waitFor();
  await page.getByLabel('Seconds').fill('2');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await told(page, 'Link stalled for 2 s.');
  expect(await ok('rooms/1/racers/2')).toMatchObject({ network: 'satellite', fault: { kind: 'stall' } });
  run(6);
  await press(page, 'Restart race');
  await tab(page, 'Replay this race');
  await page.getByText('Same verdicts as recorded').waitFor();
  expect(page.url()).toContain(race.id);
  const pin = page.locator('.map .pin').last();
  const atStart = await pin.getAttribute('transform');
  await page.getByLabel('Race time').fill('8');
  await eventually(() => pin.getAttribute('transform')).not.toBe(atStart);
  await press(page, 'Play');
  await eventually(async () => Number(await page.getByLabel('Race time').inputValue())).toBeGreaterThan(8);
  await page.getByLabel('Horizontal speed').fill('');
  await press(page, 'Judge again');
  await page.getByText('Horizontal speed needs a number from 0 to 10000.').waitFor();
  await page.getByLabel('Horizontal speed').fill('3');
  await press(page, 'Judge again');
  await rowOf(page, 'Verdicts', 'bot-1').getByText('disqualified').waitFor();
  await press(page, 'As recorded');
  await rowOf(page, 'Verdicts', 'bot-1').getByText('did not finish').waitFor();
});

test('on a phone, with the token, markup stays text and a kicked tester can be looked up', async () => {
  const name = '<img src=x><b>مرحبا</b>';
  const stage = await openStage({ address: '192.0.2.7', racers: 1 });
  stage.join(name, { room: '<i>部屋</i>' });
  stage.runTo('results', '<i>部屋</i>');
  const from = { room: '<i>部屋</i>', name, playerId: 'id' };
  const samples = [-1, 0].map((at) => ({ at, round_trip: 0.1 }));
  stage.data.observer.reportSent(from, JSON.stringify({ note: { a: 1 }, samples: 7, events: [null] }));
  stage.data.observer.reportSent(
    from,
    JSON.stringify({ note: name, samples, events: [{ at: -1, name, text: 'lost' }] }),
  );
  const page = await open(stage.api.url, PHONE);
  const expectTidy = async () => {
    expect(await page.locator('main :is(img, b, i:not(.swatch))').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(375);
  };
  await press(page, 'Kick…');
  await press(page, `Kick ${name}`);
  await page.getByText('Left: Kicked from the dashboard.').waitFor();
  await page.reload();
  await card(page, 'Racer').getByText('Left: Kicked').waitFor();
  await rowOf(page, 'Standings', name).getByText('finished').waitFor();
  await expectTidy();

  await tab(page, 'Best times');
  await rowOf(page, 'Best times', name).waitFor();
  await expectTidy();
  await tab(page, 'Testers');
  await rowOf(page, 'Testers', name)
    .last()
    .getByText(/^player-/)
    .waitFor();
  await expectTidy();
  await tab(page, 'History');
  await rowOf(page, 'Races', name).waitFor();
  await expectTidy();
  const [download] = await Promise.all([page.waitForEvent('download'), tab(page, 'History as CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(name);

  await tab(page, 'Reports');
  expect(await page.locator('blockquote').textContent()).toBe(name);
  await page.locator('.plot canvas').waitFor();
  await expectTidy();
  await page.getByRole('button', { name }).last().click();
  await eventually(() => page.locator('pre').textContent()).toContain('"samples":7');

  await tab(page, 'Connect');
  await page.getByRole('img', { name: /QR code: The server's address/ }).waitFor();
  await card(page, 'Join from a phone').getByText(`ws://192.0.2.7:${stage.port}`).waitFor();
  await expectTidy();
});

test('a page on another port of this machine cannot read, drive or frame the dashboard', async () => {
  const { api, host } = await openStage();
  const other = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end(`<iframe src="${api.url}"></iframe>`),
  );
  await once(other.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void other.close());
  const page = await open(`http://127.0.0.1:${other.address().port}/`, { allow: /./ });
  const outcomes = await page.evaluate(async (url) => {
    const attempt = (path, init) =>
      fetch(`${url}api/${path}`, init).then(
        ({ ok }) => ok,
        () => false,
      );
    return [
      await attempt('rooms'),
      await attempt('bot-race', { method: 'POST', mode: 'no-cors', body: '{}' }),
      await attempt('bot-race', { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' }),
    ];
  }, api.url);
  expect(outcomes).toEqual([false, false, false]);
  expect(host.rooms).toEqual([]);
  expect(page.frames()[1].url()).not.toBe(api.url);
});
