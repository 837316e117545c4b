import { expect, test } from 'vitest';
import { decodeRun } from '../../mock-server/src/run/run-format.js';
import { NETWORKS, planRace, racersOf, racersOver, wronged } from '../simulation/races.js';
import { scratchFolder } from '../support/godot.js';
import { GAMES, openVenue, writtenTuning } from './games.js';
import { expectHarmlessGhosts, gapBetween, shareOf, sightingsOf } from './sightings.js';

const COMPARED = {
  hopper: ['facing', 'leaping', 'walking'],
  trucks: ['facing', 'trailer'],
  cave: ['facing', 'leaping'],
};
const REACH_METERS = { hopper: 0.4, trucks: 1, cave: 0.2 };
const CAUGHT = ['teleport', 'speed', 'hover', 'fly', 'air-jump', 'clock'];

async function driveAlone(context, game, data) {
  let course: unknown;
  const raceStarted = (setup) => {
    course = setup.course;
  };
  const venue = await openVenue(context, { racers: 1, data, observers: [{ raceStarted }] });
  const ada = venue.play(game, { tuning: writtenTuning(game) });
  await ada.waitFor('race_ended');
  const [{ bytes }] = await venue.server.data.results.ask('honestRuns', course.name);
  await ada.stop();
  await venue.server.close();
  return { course, run: decodeRun(bytes), truth: sightingsOf(ada, 'racer_seen', 'Ada') };
}

// One at a time: each compares what two games saw frame by frame, and a starved game has few frames.
test.for(Object.keys(COMPARED))(
  'a run of %s becomes bots that move and look like its racer after a restart, and a racer for scenarios',
  async (game, context) => {
    const data = scratchFolder();
    const { course, run, truth } = await driveAlone(context, game, data);

    const venue = await openVenue(context, { racers: 1, bots: 2, data });
    const bo = venue.play(game, { tuning: writtenTuning(game), name: 'Bo', seed: 2 });
    await bo.waitFor('race_ended');
    expectHarmlessGhosts(bo, ['bot-1', 'bot-2']);
    for (const { name, outcome } of (await venue.report).racers.filter(({ bot }) => bot)) {
      expect(outcome).toBe('finished');
      const ghost = sightingsOf(bo, 'ghost_seen', name);
      const momentsAt = (seen) =>
        truth.filter((was) => gapBetween(was, seen) < GAMES[game].unitsPerMeter * REACH_METERS[game]);
      const onPath = ghost.filter((seen) => momentsAt(seen).length > 0);
      // Past the line, each brakes in its own way.
      expect(onPath.length / ghost.length).toBeGreaterThan(0.75);
      for (const trait of COMPARED[game]) {
        const agrees = (seen) => momentsAt(seen).some((was) => Math.abs(was.look[trait] - seen.look[trait]) < 0.3);
        expect(shareOf(onPath, agrees), trait).toBeGreaterThan(0.85);
      }
    }

    const tunnel = planRace({ course, network: 'field', bot: { run } }).cue(2, 'bot-1', ({ link }) => link.cut(5));
    expect(wronged(tunnel.run().racers)).toEqual([]);
    for (const network of NETWORKS) {
      const racers = racersOver(Number(process.env.SEEDS ?? 2), { course, network, bot: { run } });
      expect(
        racers.flatMap(({ violations }) => violations),
        network,
      ).toEqual([]);
    }
    const cheats = racersOf({ course, bots: 0, cheats: CAUGHT, bot: { run } });
    expect(cheats.filter(({ strikes }) => strikes === 0).map(({ cheat }) => cheat)).toEqual([]);
  },
);
