import { expect, test } from 'vitest';
import { GAMES, openVenue, writtenTuning } from './games.js';
import { expectHarmlessGhosts, gapBetween, shareOf, sightingsOf } from './sightings.js';

const COMPARED = {
  hiker: ['facing', 'pace', 'leaping'],
  hopper: ['facing', 'leaping', 'walking'],
  trucks: ['facing', 'trailer'],
  cave: ['facing', 'leaping'],
};
/** A ghost's delay, and what a loaded machine adds to it. */
const LATEST_SECONDS = 2;

test.concurrent.for(Object.keys(GAMES))(
  'in %s, under enforce, a ghost moves, turns and animates as its racer did',
  async (game, context) => {
    const venue = await openVenue(context, { racers: 2, mode: 'enforce' });
    const tuning = writtenTuning(game);
    const ada = venue.play(game, { tuning });
    const bo = venue.play(game, { tuning, name: 'Bo', seed: 2 });
    await Promise.all([ada.waitFor('race_ended'), bo.waitFor('race_ended')]);
    expect(venue.violations).toEqual([]);
    expect((await venue.report).racers).toMatchObject(Array(2).fill({ outcome: 'finished', strikes: 0 }));
    expectHarmlessGhosts(ada, ['Bo']);

    const truth = sightingsOf(bo, 'racer_seen', 'Bo');
    const ghost = sightingsOf(ada, 'ghost_seen', 'Bo');
    const reach = GAMES[game].unitsPerMeter * { hiker: 0.4, hopper: 0.4, trucks: 3, cave: 0.2 }[game];
    const momentsAt = (seen) =>
      truth.filter(
        (was) => was.time < seen.time && was.time > seen.time - LATEST_SECONDS && gapBetween(was, seen) < reach,
      );
    const onPath = ghost.filter((seen) => momentsAt(seen).length > 0);
    // On a mover it stands where that is now, and not where its racer was.
    expect(onPath.length / ghost.length).toBeGreaterThan(0.6);
    for (const trait of COMPARED[game]) {
      const values = ghost.map(({ look }) => look[trait]);
      expect(Math.max(...values) - Math.min(...values), trait).toBeGreaterThan(0.7);
      const agrees = (seen) => momentsAt(seen).some((was) => Math.abs(was.look[trait] - seen.look[trait]) < 0.3);
      expect(shareOf(onPath, agrees), trait).toBeGreaterThan(0.85);
    }
  },
);
