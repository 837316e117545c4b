import { expect, test } from 'vitest';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { RoomBots } from '../../mock-server/src/simulation/room-bots.js';
import { every, VirtualScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../mock-server/src/simulation/shaping.js';
import { Venue } from '../host/venue.js';
import { gateAt, straightOutline } from '../support/straight-course.js';

test('the first race has its bots on a slow network, and they follow the room to its next course under their ids', () => {
  const venue = new Venue({ racers: 1, botsPerRoom: 2 });
  const { host } = venue;
  const [scheduler, random] = [new VirtualScheduler(), new Random(1)];
  const shaper = new Shaper(host, scheduler, random, null);
  const bots = new RoomBots({ host, scheduler, shaper, random, count: 2, network: chooseNetwork('satellite') });
  scheduler.at(0.05, () => every(scheduler, 0.05, () => venue.run(scheduler.now() - venue.now)));
  const race = () => {
    const before = venue.reports.length;
    scheduler.runUntil(scheduler.now() + 300, () => venue.reports.length > before);
    const { course, racers } = venue.reports.at(-1);
    return [course, racers.map(({ id, name, outcome }) => `${id} ${name} ${outcome}`).sort()];
  };
  const person = venue.join().ready();
  bots.add('main');
  const [, field] = race();
  expect(field).toEqual(Array(4).fill(expect.stringMatching(/finished/)));
  person.load(straightOutline({ name: 'sprint', gates: [gateAt(10)] })).ready();
  expect(race()).toEqual(['sprint', field]);
});
