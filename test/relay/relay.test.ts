import { expect, test } from 'vitest';
import { serverCodec } from '../../mock-server/src/protocol/server-messages.js';
import { Venue } from '../host/venue.js';
import { gateAt, straightOutline, WALKER, walking } from '../support/straight-course.js';

const far = { outline: straightOutline({ gates: [gateAt(50_000)] }) };

test('a racer sees every accepted state of the others, and none of its own or refused ones', () => {
  const venue = new Venue({ racers: 2 });
  const [cheat, viewer] = venue.startRace(2, { outline: straightOutline({ tuning: WALKER }) });
  cheat.path = (sim) => walking(sim, sim > 1 ? { x: 55 } : {});
  venue.run(3);
  expect(viewer.statesOf(cheat).map(({ position }) => position.x)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(viewer.statesOf(viewer)).toEqual([]);
});

test("a relayed state carries its sender's lag, but no more than its arrival shows", () => {
  const venue = new Venue({ racers: 2 });
  const [hitched, liar] = venue.startRace(2, far);
  hitched.path = (sim) => (sim < 0.5 ? null : walking(sim - 0.5, { lag: 0.5 }));
  liar.path = (sim) => walking(sim, { lag: 9 });
  venue.run(2);
  expect(liar.statesOf(hitched).at(-1).lag).toBeCloseTo(0.5);
  expect(hitched.statesOf(liar).at(-1).lag).toBeLessThan(0.06);
});

test("a round goes out in one message as soon as every racer's state is in, or else at its alarm", () => {
  const alarms = [];
  const venue = new Venue({ racers: 3, alarm: (time, task) => alarms.push({ time, task }) });
  const racers = venue.startRace(3, far);
  for (const racer of racers) racer.path = () => null;
  venue.run(1);
  const [first, second, viewer] = racers;
  const send = (racer, sim) => racer.send({ type: 'states', states: [walking(sim)] });
  const heard = () => {
    viewer.read();
    return viewer.all('ghosts').map(({ ghosts }) => ghosts.map(({ id }) => id));
  };
  for (const racer of [first, second]) send(racer, 0);
  expect(heard()).toEqual([]);
  send(viewer, 0);
  expect(heard()).toEqual([[first.id, second.id]]);

  send(second, 0.1);
  expect(heard()).toHaveLength(1);
  expect(alarms.at(-1).time - venue.now).toBeLessThan(0.02);
  alarms.at(-1).task();
  expect(heard().slice(1)).toEqual([[second.id]]);
});

test('a round that is still gathering goes out before the results', () => {
  const venue = new Venue({ racers: 2 });
  const [racer, viewer] = venue.startRace(2, far);
  for (const each of [racer, viewer]) each.path = () => null;
  venue.run(1);
  racer.send({ type: 'states', states: [walking(0)] });
  venue.host.raceRoom('main').stop('Stopped.', venue.now);
  viewer.read();
  const told = viewer.inbox.map(({ type }) => type).filter((type) => type === 'ghosts' || type === 'results');
  expect(told).toEqual(['ghosts', 'results']);
});

test('the ghost of a racer who leaves is taken away', () => {
  const venue = new Venue({ racers: 2 });
  const [leaver, viewer] = venue.startRace(2);
  expect(viewer.last('cast').ids).toEqual([leaver.id]);
  leaver.send({ type: 'leave' });
  venue.run(0.1);
  expect(viewer.last('cast').ids).toEqual([]);
});

test('a streamed ghost comes at 200 m and goes at 220 m, and nothing of it is sent in between', () => {
  const venue = new Venue({ racers: 2, streamDistanceMeters: 200 });
  const [mover, viewer] = venue.startRace(2, far);
  viewer.path = (sim) => walking(sim, { x: 0 });
  mover.path = (sim) => walking(sim, { x: 10 * Math.min(sim, 60 - sim) });
  venue.run(50);
  const seen = viewer.statesOf(mover);
  const lastOut = seen.findLast(({ sim }) => sim < 30);
  expect(lastOut.position.x).toBeGreaterThanOrEqual(219);
  expect(lastOut.position.x).toBeLessThan(224);
  expect(seen.find(({ sim }) => sim > 30).position.x).toBeLessThanOrEqual(200);
  expect(viewer.all('cast').map(({ ids }) => ids.length)).toEqual([1, 0, 1]);
  expect(viewer.all('standings').every(({ standings }) => standings.length === 2)).toBe(true);
});

test("in a streamed room of 100, a client's bytes follow its neighbours", () => {
  const bytesPerSecond = (count) => {
    const venue = new Venue({ racers: count, streamDistanceMeters: 200 });
    const racers = venue.startRace(count, far);
    for (const [index, racer] of racers.entries()) racer.path = (sim) => walking(sim, { x: 60 * index + 10 * sim });
    const middle = racers[count / 2];
    venue.run(2);
    const before = middle.bytesDown;
    venue.run(8);
    expect(middle.last('cast').ids).toHaveLength(6);
    expect(middle.last('standings').standings).toHaveLength(count);
    return (middle.bytesDown - before) / 8;
  };
  expect(bytesPerSecond(100) / bytesPerSecond(8)).toBeLessThan(1.2);
});

test('a round too large for one datagram is split, and every state arrives once, in order', () => {
  const venue = new Venue({ racers: 100 });
  const racers = venue.startRace(100, far);
  for (const racer of racers) racer.path = () => null;
  venue.run(1);
  const viewer = racers[0];
  const before = viewer.bytesDown;
  for (const racer of racers) racer.send({ type: 'states', states: [walking(0), walking(0.1)] });
  viewer.read();
  const messages = viewer.all('ghosts');
  expect(viewer.bytesDown - before).toBeGreaterThan(1200);
  expect(Math.max(...messages.map((message) => serverCodec.encode(message).length))).toBeLessThanOrEqual(1200);
  const senders = messages.flatMap(({ ghosts }) => ghosts.map(({ id }) => id));
  expect(senders).toEqual(racers.slice(1).flatMap(({ id }) => [id, id]));
});

test('a beat waits for every moving racer, and for none that rests or has gone silent', () => {
  const venue = new Venue({ racers: 3 });
  const [viewer, mover, other] = venue.startRace(3, far);
  venue.run(1);
  for (const racer of [viewer, mover, other]) racer.path = () => null;
  const send = (racer, overrides) => {
    const sim = venue.now - racer.start.time + 0.001;
    racer.send({ type: 'states', states: [walking(sim, overrides)] });
    viewer.read();
    return viewer.statesOf(mover).some((state) => Math.abs(state.sim - sim) < 0.0005);
  };
  venue.run(0.1);
  expect([send(viewer), send(mover), send(other, { resting: true })]).toEqual([false, false, true]);
  venue.run(0.1);
  expect([send(viewer), send(mover)]).toEqual([false, true]);
  venue.run(0.3);
  expect(send(mover)).toBe(true);
});
