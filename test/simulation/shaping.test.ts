import { expect, test } from 'vitest';
import { Host } from '../../mock-server/src/host/host.js';
import { Bot } from '../../mock-server/src/simulation/bot/bot.js';
import { dialAcceptor } from '../../mock-server/src/simulation/bot/dial.js';
import { Drive } from '../../mock-server/src/simulation/bot/drive.js';
import { createDriver, parseCheat } from '../../mock-server/src/simulation/cheats/cheats.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { RoomBots } from '../../mock-server/src/simulation/room-bots.js';
import { every, VirtualScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../mock-server/src/simulation/shaping.js';
import { skyway } from './races.js';

/** A server on a virtual clock. Its people are bots that connect as any stranger does, with no link of their own. */
function serve({ count = 0, ...options } = {}) {
  const scheduler = new VirtualScheduler();
  const reports = [];
  const host = new Host({ observers: [{ raceEnded: (report) => reports.push(report) }], ...options });
  const random = new Random(1);
  const shaper = new Shaper(host, scheduler, random, chooseNetwork('lan'));
  const bots = new RoomBots({ host, scheduler, shaper, random, count, network: null });
  every(scheduler, 0.05, () => host.advance(scheduler.now()));
  const join = (name, room = 'a', course = skyway) => {
    const heard = [];
    const bot = new Bot({
      scheduler,
      room,
      name,
      course,
      dial: dialAcceptor(shaper, scheduler),
      createRun: () => new Drive(course, createDriver(course, null, random.fork(name))),
      onMessage: ({ type }) => heard.push({ type, at: scheduler.now() }),
    });
    return Object.assign(bot, { heardBetween: (from, to) => heard.filter(({ at }) => at > from && at < to) });
  };
  const wait = (seconds) => scheduler.runUntil(scheduler.now() + seconds);
  const race = () => {
    const count = reports.length;
    scheduler.runUntil(scheduler.now() + 300, () => reports.length > count);
    return Object.fromEntries(
      reports[count].racers.map(({ name, outcome, strikes }) => [name, `${outcome} ${strikes}`]),
    );
  };
  const names = (room = 'a') => host.seatsIn(room).map(({ seat }) => seat.identity.name);
  return { host, shaper, bots, join, wait, race, names };
}

test.each(['stall', 'cut'])("a %s holds for one racer's reconnects, and for no other racer", (fault) => {
  const { shaper, join, wait, race } = serve();
  const [ann, bob] = [join('ann'), join('bob')];
  wait(20);
  shaper.linkOf('a', ann.racerId)[fault](20);
  wait(22);
  expect(ann.heardBetween(20.01, 40)).toEqual([]);
  expect(ann.heardBetween(40, 42).map(({ type }) => type)).toContain('welcome');
  expect(bob.heardBetween(30, 32).map(({ type }) => type)).toContain('pong');
  expect(race()).toEqual({ ann: 'finished 0', bob: 'finished 0' });
});

test("a racer's network can be changed while it races", () => {
  const { host, shaper, join, wait, race } = serve();
  const ann = join('ann');
  const roundTrip = () => host.seatsIn('a')[0].seat.probes.roundTripSeconds;
  wait(15);
  shaper.linkOf('a', ann.racerId).setNetwork(chooseNetwork('satellite'));
  wait(3);
  expect(roundTrip()).toBeCloseTo(0.6, 1);
  shaper.linkOf('a', ann.racerId).setNetwork(chooseNetwork('lan'));
  wait(3);
  expect(roundTrip()).toBeLessThan(0.01);
  expect(race()).toEqual({ ann: 'finished 0' });
});

test('the link of a racer who has left is forgotten', () => {
  const { shaper, join, wait } = serve();
  const ann = join('ann');
  wait(1);
  expect(shaper.linkOf('a', ann.racerId)).not.toBeNull();
  ann.leave();
  wait(240);
  expect(shaper.linkOf('a', ann.racerId)).toBeNull();
});

test('a client that floods a stalled link is dropped', () => {
  const { shaper } = serve();
  let isDropped = false;
  const connection = { send() {}, sendUnreliable() {}, close() {}, drop: () => (isDropped = true), bufferedBytes: 0 };
  const listener = shaper.accept(connection, 0);
  for (let sent = 0; sent < 200 && !isDropped; sent++) listener.receive(new Uint8Array(60_000), 0);
  expect(isDropped).toBe(true);
});

test("bots fill each room on that room's course, give way to people, come back, and go with the last person", () => {
  const { host, join, wait, race, names } = serve({ count: 2, roomSize: 3 });
  const untuned = { ...skyway, name: 'untuned', tuning: null, geometry: null, geometrySummary: null };
  const people = [join('ann'), join('cy', 'b', untuned)];
  wait(2);
  expect([names('a'), names('b')]).toEqual([
    ['ann', 'bot-1', 'bot-2'],
    ['cy', 'bot-1', 'bot-2'],
  ]);
  const bob = join('bob');
  wait(1);
  expect(names()).toEqual(['ann', 'bot-1', 'bob']);
  bob.leave();
  wait(1);
  expect(names()).toEqual(['ann', 'bot-1', 'bot-3']);
  const outcomes = [race(), race()].flatMap(Object.values);
  expect(outcomes).toEqual(Array(6).fill('finished 0'));
  for (const person of people) person.leave();
  wait(1);
  expect(host.rooms).toEqual([]);
});

test("a cheat added to a full room takes a bot's seat, and is disqualified", () => {
  const { bots, join, wait, race } = serve({ count: 1, roomSize: 2 });
  expect(() => bots.add('a')).toThrow('There is no race room "a"');
  join('ann');
  wait(2);
  bots.add('a', parseCheat('speed'));
  expect(() => bots.add('a')).toThrow('is full');
  expect(race()).toEqual({ ann: 'finished 0', 'bot-2 (speed)': 'disqualified 3' });
});
