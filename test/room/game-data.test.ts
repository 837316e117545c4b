import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../mock-server/src/protocol/errors.js';
import { checkedData, plainData } from '../../mock-server/src/protocol/game-data.js';
import { Venue } from '../host/venue.js';

const say = (guest, name, json = 'null', toRoom = true) => guest.send({ type: 'gameEvent', name, json, toRoom });
const heardBy = (guest) => guest.all('racerEvent').map(({ name }) => name);

describe('player data', () => {
  test('is known before the list that names its racer, also to a newcomer', () => {
    const venue = new Venue();
    const first = venue.join({ playerData: '{"car":1}' });
    venue.run(1);
    const second = venue.join({ playerData: '{"car":2}' });
    const released = venue.join({ version: 2 });
    venue.run(1);
    const untilListed = second.inbox.slice(0, second.inbox.indexOf(second.all('lobby')[0]));
    for (const inbox of [first.inbox, untilListed]) {
      expect(inbox.filter(({ type }) => type === 'profile')).toMatchObject([
        { id: first.id, playerData: '{"car":1}' },
        { id: second.id, playerData: '{"car":2}' },
      ]);
    }
    expect(released.all('profile')).toEqual([]);
  });

  test('that changes all the time goes out twice a second, and one who was away gets the newest', () => {
    const venue = new Venue();
    const [changer, present, away] = [venue.join(), venue.join(), venue.join()];
    venue.run(1);
    away.cut();
    for (let count = 1; count <= 200; count++) {
      changer.send({ type: 'profile', playerData: `{"count":${count}}`, racerClass: '' });
      venue.run(0.05);
    }
    venue.run(1);
    away.resume();
    venue.run(1);
    expect(present.all('profile').length).toBeLessThanOrEqual(21);
    expect(present.last('profile').playerData).toBe('{"count":200}');
    expect(away.all('profile')).toEqual([present.last('profile')]);
  });

  test.each([
    [
      JSON.stringify({ skin: 'x'.repeat(1024) }),
      'limit_exceeded',
      'player_data takes 1035 bytes, and the limit is 1024',
    ],
    ['[1]', 'malformed', 'not a dictionary'],
    ['{"a":', 'malformed', 'not JSON'],
    ['{"a":"\\u0000"}', 'malformed', 'not Unicode'],
    ['{"\\ud800":1}', 'malformed', 'not Unicode'],
    [`{"a":${'['.repeat(200)}${']'.repeat(200)}}`, 'malformed', 'nested'],
  ])('that is bad is refused with its cause, and opens no room (%#)', (playerData, code, cause) => {
    const venue = new Venue();
    expect(venue.join({ playerData }).last('bye')).toMatchObject({ code, reason: expect.stringContaining(cause) });
    expect(venue.host.rooms).toEqual([]);
  });

  test('any JSON is refused or can be read by a hook', () => {
    const key = fc.constantFrom('@float', '@Color', '@Dictionary', '__proto__', 'a');
    const { tree } = fc.letrec((tie) => ({
      tree: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 0 }),
        fc.array(tie('tree'), { maxLength: 4 }),
        fc.dictionary(key, tie('tree'), { maxKeys: 2 }),
      ),
    }));
    const property = fc.property(tree, (value) => {
      try {
        plainData(checkedData(JSON.stringify(value), 'It'));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('events', () => {
  test('reach everyone in one order and once, across an outage', () => {
    const venue = new Venue();
    const [ann, bo, away] = [venue.join(), venue.join(), venue.join()];
    venue.run(1);
    say(ann, 'one');
    away.cut();
    say(bo, 'two');
    say(ann, 'three');
    venue.run(10);
    away.resume();
    venue.run(1);
    for (const guest of [ann, bo, away]) expect(heardBy(guest)).toEqual(['one', 'two', 'three']);
    expect(away.all('racerEvent').map(({ id }) => id)).toEqual([ann.id, bo.id, ann.id]);
  });

  test('the hook hears them all as plain values, and a slow one keeps their order', async () => {
    const [heard, errors] = [[], []];
    const answers = {
      slow: () => new Promise((resolve) => setImmediate(resolve, true)),
      rude: () => false,
      later: async () => false,
      broken: () => JSON.parse('{'),
      stuck: () => new Promise(() => {}),
    };
    const onEvent = (racer, name, data, toRoom) => {
      heard.push([racer.id, name, data, toRoom]);
      return answers[name]?.();
    };
    const venue = new Venue({ onEvent, onError: (error) => errors.push(error.message) });
    const guest = venue.join();
    say(guest, 'secret', '{"@Dictionary":[1,{"@Color":[1,0,0,1]},"@",{"@float":[2.0]}]}', false);
    for (const name of [...Object.keys(answers), 'plain']) say(guest, name);
    await new Promise(setImmediate);
    venue.run(6);
    expect(heard[0]).toEqual([guest.id, 'secret', { 1: [1, 0, 0, 1], '@': 2 }, false]);
    expect(heardBy(guest)).toEqual(['slow', 'plain']);
    expect(errors).toEqual([expect.stringContaining('JSON'), expect.stringContaining('onEvent took over 5 s')]);
  });

  test('a flood is cut to the rate, and costs no seat, not even of one whose link is down', () => {
    const venue = new Venue();
    const away = venue.join();
    const flooders = Array.from({ length: 7 }, () => venue.join());
    venue.run(1);
    away.cut();
    for (let step = 0; step < 200; step++) {
      for (const flooder of flooders) for (const _ of [1, 2]) say(flooder, 'noise', JSON.stringify('x'.repeat(998)));
      venue.run(0.5);
    }
    const passed = flooders[0].all('racerEvent').filter(({ id }) => id === flooders[0].id);
    expect(passed.length).toBeLessThanOrEqual(28 + 2 * 100);
    expect(flooders[0].last('notice').text).toContain('more than 10 events or 2000 bytes a second');
    away.resume();
    venue.run(1);
    expect(away.all('bye')).toEqual([]);
  });
});
