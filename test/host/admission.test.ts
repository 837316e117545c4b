import { setImmediate as settled } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Venue } from './venue.js';

async function join(venue, hello) {
  const guest = venue.join(hello);
  await settled();
  venue.run(0.6);
  return guest;
}

const byLogin = ({ credentials }) => ({ playerId: `id-${credentials}`, name: credentials });

test('the id and name that admit returns are those of the lobby and the results', async () => {
  const venue = new Venue({ admit: byLogin, racers: 1 });
  const guest = (await join(venue, { credentials: 'eve', name: 'ann', playerId: 'id-ann' })).ready();
  expect(venue.runToResults().racers).toMatchObject([{ name: 'eve', playerId: 'id-eve' }]);
  expect(guest.last('lobby').racers).toMatchObject([{ name: 'eve' }]);
});

test('naming a player whose link is down does not take their seat', async () => {
  const venue = new Venue({ admit: byLogin });
  const ann = await join(venue, { credentials: 'ann' });
  ann.cut();
  await join(venue, { credentials: 'eve', name: 'ann', playerId: 'id-ann' });
  expect(ann.resume().all('welcome')).toHaveLength(2);
});

test("an id alone keeps the game's name", async () => {
  const guest = await join(new Venue({ admit: () => ({ playerId: '7' }) }), { name: 'ann' });
  expect(guest.last('lobby').racers).toMatchObject([{ name: 'ann' }]);
});

test.each([
  [{ playerId: 7 }],
  [{ playerId: '' }],
  [{ playerId: undefined }],
  [{ playerId: 'a', name: 'é'.repeat(129) }],
])('the answer %j lets nobody in, and the studio hears why', async (answer) => {
  const errors = [];
  const guest = await join(new Venue({ admit: () => answer, onError: (error) => errors.push(error.message) }));
  expect(guest.last('bye').code).toBe('refused');
  expect(errors).toEqual([expect.stringContaining('playerId and name as strings')]);
});

test('any other object refuses', async () => {
  const guest = await join(new Venue({ admit: () => ({ error: 'banned' }) }));
  expect(guest.last('bye').code).toBe('refused');
});
