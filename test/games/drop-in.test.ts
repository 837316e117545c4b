import { expect, test } from 'vitest';
import { openVenue, writtenTuning } from './games.js';
import { expectHarmlessGhosts, shareOf, sightingsOf, withSteps } from './sightings.js';

const BOTS = ['bot-1', 'bot-2', 'bot-3', 'bot-4', 'bot-5', 'bot-6', 'bot-7'];

async function raceWithBots(context, game, options = {}, racers = 1) {
  const venue = await openVenue(context, { racers, bots: 7 });
  const run = venue.play(game, options);
  await run.waitFor('race_ended');
  const report = await venue.report;
  expect(venue.violations).toEqual([]);
  expect(report.racers.map(({ outcome }) => outcome)).toEqual(Array(8).fill('finished'));
  const own = withSteps(sightingsOf(run, 'racer_seen', racers === 1 ? 'Ada' : 'Ada1'));
  return { run, report, own, bot: withSteps(sightingsOf(run, 'ghost_seen', 'bot-1')) };
}

/** The last island has a ramp of 15°, and a bot takes a stride to come down from its end. */
const hikersGroundAt = ([x, , z]) => (z < -28 && x > 4 && x < 9 ? Math.min((x - 4) * 0.27, 1) : 0);

/** On the islands' last stretch, along +X. */
const headingRight = (bot) => bot.filter(({ step: [x, , z], at }) => at[0] > 6 && x > 4 * Math.abs(z));

test.concurrent('a 120 Hz Jolt platformer with no tuning pauses, teleports home and finishes among bots', async (context) => {
  const { run, report, own, bot } = await raceWithBots(context, 'hiker');
  expect(report.enforced).toBe(false);
  expect(run.all('paused')).toEqual([true]);
  expect(own.find(({ step }) => step[1] > 3)?.at[2]).toBeGreaterThan(-2);
  expectHarmlessGhosts(run, BOTS);
  // Bots keep to the ground although the gates' centres are 2 m up, and run as the racer does, pack behind.
  expect(Math.max(...bot.map(({ at }) => at[1] - hikersGroundAt(at)))).toBeLessThan(0.3);
  expect(
    shareOf(headingRight(bot), ({ look }) => look.facing < -0.7 && look.pace > 0.5 && !look.leaping),
  ).toBeGreaterThan(0.7);
});

test.concurrent('a platformer whose start is its own player, in mid-air, reloads its scene and keeps its seat', async (context) => {
  const { run, own, bot } = await raceWithBots(context, 'hopper');
  const [first, ...reloaded] = run.all('joined');
  expect(new Set(reloaded)).toEqual(new Set([first]));
  // The new scene's player may be seen at its own start until the next physics step.
  const back = own.findIndex(({ step }) => step[1] > 3);
  expect(back).toBeGreaterThan(0);
  expect(own[back + 3].at[2]).toBeLessThan(-3.9);
  // It is held 3 m up through the countdown, and its script sums gravity in a variable.
  expect(await run.waitFor('set_off')).toEqual({ at: [0, 3, 0], sinking: expect.toSatisfy((speed) => speed < 20) });
  expectHarmlessGhosts(run, BOTS);
  // Its beak is its +Z.
  expect(shareOf(headingRight(bot), ({ look }) => look.facing > 0.7 && look.walking)).toBeGreaterThan(0.7);
});

test.concurrent('a truck spawned at run time tows its trailer at 64 m/s, and is reset, with no strike', async (context) => {
  const { run, report, own, bot } = await raceWithBots(context, 'trucks', { tuning: writtenTuning('trucks') });
  expect(report.enforced).toBe(true);
  // The spawn point is on the road, and the cab's origin half a metre above its wheels.
  expect((await run.waitFor('set_off')).at[1]).toBeCloseTo(0.5, 1);
  expect(own.find(({ step }) => step[2] < -5)?.at[2]).toBeCloseTo(25, -1);
  expect(Math.max(...own.map(({ look }) => look.speed))).toBeGreaterThan(63.5);
  expectHarmlessGhosts(run, BOTS);
  expect(shareOf(bot, ({ at, look }) => at[1] < 1.2 && look.trailerBehind > 3)).toBe(1);
});

test.concurrent('two players of a 2D split screen leave from one spot, and see each ghost once', async (context) => {
  const options = { scene: 'split_online.tscn', tuning: writtenTuning('cave') };
  const { run, bot } = await raceWithBots(context, 'cave', options, 2);
  const starts = ['Ada1', 'Ada2'].map((name) => sightingsOf(run, 'racer_seen', name)[0]);
  // Neither has been pushed back by the other.
  expect(Math.min(...starts.map(({ at }) => at[0]))).toBeGreaterThan(49);
  expectHarmlessGhosts(run, ['Ada1', 'Ada2', ...BOTS.slice(0, 6)]);
  expect(run.all('ghost_seen').filter(({ name, drawn }) => name.startsWith('Ada') && drawn)).toEqual([]);
  expect(shareOf(bot, ({ drawn }) => drawn)).toBeCloseTo(0.5, 1);
  await run.waitFor('collisions_restored');
});
