import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultCourse } from '../../../mock-server/src/simulation/default-course.js';
import { card, eventually, PHONE, press, rowOf, tab, useBrowser } from '../../support/browser.js';
import { straightOutline, WALKER, walking } from '../../support/straight-course.js';
import { openStage } from '../api/stage.js';
import { LONG_NAME, storeLastNight } from './last-night.js';

const open = useBrowser();
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const NO_RECORDING = { allow: /status of 404/ };
const cellsOf = (page, title, text) => rowOf(page, title, text).first().getByRole('cell').allTextContents();
const shownRacer = (page) => card(page, 'Racer').locator('header .name').textContent();
const nextPoll = (page, path) => page.waitForResponse((answer) => answer.url().includes(path));

test("one screen says how last night's 40 testers fared, and where the strikes cluster", async () => {
  const { api, data } = await openStage();
  await storeLastNight(data);
  const page = await open(api.url, { ...LAPTOP, ...NO_RECORDING });
  await tab(page, 'Testers');
  await page.getByText('40 testers in 60 races: 7 strikes, of which 6 may be unfair').waitFor();
  expect((await cellsOf(page, 'Testers', 'Tester 33')).join('|')).toMatch(
    /^Tester 33\|12\|12\|0\|0\|12\|12.5 s\|11\d ms\|400 ms\|0$/,
  );
  expect(await page.locator('.cluster').textContent()).toBe('6 testers');
  expect(await page.locator('.map .violation').count()).toBe(7);
  const [cluster, gate] = [
    await page.locator('.cluster circle').boundingBox(),
    await page.locator('.gate-number').nth(3).boundingBox(),
  ];
  expect(
    Math.abs(cluster.x + cluster.width / 2 - gate.x) + Math.abs(cluster.y + cluster.height / 2 - gate.y),
  ).toBeLessThan(40);
  expect(await rowOf(page, 'Strikes', 'Tester 20').textContent()).not.toContain('unfair');

  await page.getByLabel('When').selectOption('7d');
  await page.getByText('41 testers in 61 races').waitFor();
  await page.getByLabel('When').selectOption('chosen');
  await page.getByLabel('From', { exact: true }).fill('2001-01-01T00:00');
  await page
    .getByLabel('Until', { exact: true })
    .fill(new Date(Date.now() - 48 * 3_600_000).toISOString().slice(0, 16));
  await page.getByText('1 tester in 1 race: 0 strikes').waitFor();
  await page.getByLabel('When').selectOption('24h');
  await tab(page, LONG_NAME);
  await page.getByText('1 tester in 12 races: 1 strike, of which 1 may be unfair').waitFor();
  await card(page, 'Strikes').getByRole('link', { name: 'Replay' }).click();
  await page.getByText('That race has no recording').waitFor();
  await rowOf(page, 'Violations', LONG_NAME).waitFor();
  await page.goBack();
  await rowOf(page, 'Testers', LONG_NAME).getByRole('link', { name: '12' }).click();
  await eventually(() => page.locator('article').count()).toBe(12);
});

test('a search covers every race, Replay opens on the racer that was sought, and Back keeps the search', async () => {
  const stage = await openStage({ racers: 2 });
  for (const name of ['Ada', 'Zoë']) stage.join(name);
  stage.runTo('results');
  await storeLastNight(stage.data);
  const page = await open(`${stage.api.url}#/history`, LAPTOP);
  for (let left = 3; left > 0; left--) await Promise.all([nextPoll(page, 'before='), tab(page, 'Older races')]);
  await rowOf(page, 'Races', 'Early Bird').waitFor();
  await tab(page, 'Newest races');
  for (const [typed, name] of [
    ['ZOË', 'Zoë'],
    ['ada', 'Ada'],
  ]) {
    await Promise.all([nextPoll(page, 'search='), page.getByLabel('Search').fill(typed)]);
    await rowOf(page, 'Races', name).and(page.locator('.chosen')).waitFor();
    await tab(page, 'Replay');
    expect(await shownRacer(page)).toBe(name);
    await page.goBack();
    await rowOf(page, 'Races', name).waitFor();
    expect([await page.getByLabel('Search').inputValue(), await page.locator('article').count()]).toEqual([typed, 1]);
  }
});

test('Live stays on its room and racer, and Kick names whom it removes, and asks', async () => {
  const stage = await openStage();
  for (const name of ['Ada', 'Bob']) stage.join(name, { room: 'first', mayReady: () => false });
  const page = await open(stage.api.url, LAPTOP);
  await press(page, 'Bob');
  await eventually(() => shownRacer(page)).toBe('Bob');
  stage.join('Cy', { room: 'second' });
  await tab(page, 'History');
  await page.getByText('No race has ended yet.').waitFor();
  await tab(page, 'Live');
  await press(page, 'Kick…');
  await page.getByText('Kick Bob from room first?').waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await press(page, 'Kick…');
  await page.getByLabel('Reason').fill('Wrong build.');
  await press(page, 'Kick Bob');
  await page.getByText('Left: Wrong build.').waitFor();
  await stage.ok('rooms/1/racers/1/kick', {});
  stage.runUntil(() => !stage.host.raceRoom('first'));
  await page.getByText('This room has closed.').waitFor();
  expect(await shownRacer(page)).toBe('Bob');
  await tab(page, 'Go to the open room second');
  await eventually(() => shownRacer(page)).toBe('Cy');
  expect(await stage.ok('rooms/2/racers/1')).toMatchObject({ presence: 'here' });
});

test("a report stays while it is read, and leads to its racer and moment, beside the server's pause", async () => {
  const stage = await openStage();
  const venue = stage.venue({ racers: 2 });
  const outline = straightOutline({ tuning: WALKER });
  const [ada, bob] = ['Ada', 'Bob'].map((name) => venue.join({ name, playerId: name, outline }).ready());
  venue.runUntil(() => ada.start && venue.now >= ada.start.time + 1);
  venue.pause(1.5);
  venue.run(1.5);
  bob.send({ type: 'report', json: JSON.stringify({ note: 'It froze.' }) });
  const page = await open(`${stage.api.url}#/reports`, LAPTOP);
  await page.getByText('It froze.').first().waitFor();
  venue.runToResults();
  ada.send({ type: 'report', json: JSON.stringify({ note: 'Fine here.' }) });
  await rowOf(page, "Playtesters' reports", 'Ada').waitFor();
  expect(await page.locator('blockquote').textContent()).toBe('It froze.');

  await page.getByRole('link', { name: /^0:0[34]\.\d into this race/ }).click();
  expect(await shownRacer(page)).toBe('Bob');
  expect(Number(await page.getByLabel('Race time').inputValue())).toBeCloseTo(4, 0);
  const pause = card(page, 'Pauses and reports')
    .getByRole('listitem')
    .filter({ hasText: 'The server paused for 1.50 s' });
  await pause.getByRole('button').click();
  await page.getByText('server paused', { exact: true }).waitFor();
  const [band, line] = [await page.locator('.marks .pause').boundingBox(), await page.locator('.marks').boundingBox()];
  expect(band.width / line.width).toBeCloseTo(1.5 / Number(await page.getByLabel('Race time').getAttribute('max')), 1);
  await tab(page, 'Ada sent a report after the race.');
  await page.getByText('Fine here.').first().waitFor();
});

test('a race in watch says so and counts violations, and one that is running is not called unfinished', async () => {
  const stage = await openStage();
  const venue = stage.venue({ racers: 1, mode: 'watch' });
  const [cheat] = venue.startRace(1, { name: 'Cheat', outline: straightOutline({ tuning: WALKER }) });
  cheat.path = (sim) => walking(sim, { x: 20 * sim, velocity: { x: 20, y: 0, z: 0 } });
  const count = String(venue.runToResults().racers[0].violations.length);
  expect(Number(count)).toBeGreaterThan(3);
  stage.join('Ada');
  stage.runTo('racing');
  stage.run(3);
  const page = await open(`${stage.api.url}#/history`, LAPTOP);
  for (const [title, column] of [
    ['Races', 4],
    ['Verdicts', 5],
  ]) {
    await rowOf(page, title, 'Cheat').waitFor();
    await page.getByText('watch: not enforced').waitFor();
    expect((await card(page, title).locator('th').allTextContents())[column]).toBe('Violations');
    expect((await cellsOf(page, title, 'Cheat'))[column]).toBe(count);
    await tab(page, title === 'Races' ? 'Replay' : 'History');
  }
  await card(page, 'Under way, or without results').getByRole('link').click();
  await page.getByText('The race is still under way').waitFor();
  expect((await cellsOf(page, 'Verdicts', 'Ada'))[2]).toBe('racing');
  stage.runTo('results');
  await rowOf(page, 'Verdicts', 'Ada').getByText('finished').waitFor();
});

/** What is cut off, or needs a scroll sideways. */
const clippedOn = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.scroll, .card, .name > span, nav')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .map((element) => `${element.className}: ${element.textContent.slice(0, 60)}`),
  );

// SHOTS names a folder for screenshots.
test.each([
  ['phone', PHONE],
  ['laptop', LAPTOP],
])('on a %s nothing is cut off, Place shows its spot, and gates count from 1 in each lap', async (device, screen) => {
  const stage = await openStage({ racers: 2 });
  await storeLastNight(stage.data);
  for (const name of [LONG_NAME, 'Ada']) stage.join(name, { course: defaultCourse() });
  await stage.ok('rooms/1/bots', { cheat: 'speed' });
  stage.runTo('racing');
  const { race } = stage.host.raceRoom('main').live;
  stage.runUntil(() => race.ranked()[0].referee.splits.length === 9);
  stage.data.observer.reportSent({ room: 'main', name: LONG_NAME, playerId: LONG_NAME }, '{"note":"Stuck."}');
  const page = await open(stage.api.url, { ...screen, ...NO_RECORDING });
  const inspect = async (name, ready) => {
    await ready.first().waitFor();
    if (process.env.SHOTS)
      await page.screenshot({ path: join(process.env.SHOTS, `${device}-${name}.png`), fullPage: name !== 'history' });
    expect.soft(await clippedOn(page), name).toEqual([]);
  };
  await page.locator('.map').waitFor();
  await inspect('live', page.locator('.plot canvas'));
  expect(await card(page, 'Standings').locator('tbody tr').first().textContent()).toContain('1, lap 2');
  expect((await card(page, 'Splits').locator('th').allTextContents())[1]).toBe('Gate 1');
  expect(await card(page, 'Splits').locator('option:checked').textContent()).toMatch(/^lap 2, gates 1 to/);
  await card(page, 'Violations').getByRole('button').last().click();
  await eventually(async () => {
    const { x, y } = await page.locator('.ring').boundingBox();
    return Math.min(x, y, screen.viewport.width - x - 32, screen.viewport.height - y - 32);
  }).toBeGreaterThan(0);

  stage.runTo('results');
  await tab(page, 'Replay this race');
  await page.getByLabel('Horizontal speed').fill('8');
  await press(page, 'Judge again');
  await inspect('replay', page.getByText('As if another tuning'));
  const pages = {
    Testers: '.cluster',
    History: 'article',
    'Best times': 'article',
    Reports: 'blockquote',
    Connect: '.tiles',
  };
  for (const [name, ready] of Object.entries(pages)) {
    await tab(page, name);
    await page.locator('nav [aria-current]').getByText(name).waitFor();
    await inspect(name.toLowerCase(), page.locator(ready));
  }
});
