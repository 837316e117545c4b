import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { MAX_MESSAGE_BYTES } from '../../mock-server/src/protocol/limits.js';
import { unpackRotation } from '../../mock-server/src/protocol/rotation.js';
import { Venue } from '../host/venue.js';
import { walking } from '../support/straight-course.js';
import { FULL_COURSE, FULL_OUTLINE } from './full-course.js';
import { damage, oddJson, runs } from './mischief.js';

const GEOMETRY = deflateSync(JSON.stringify(FULL_COURSE.geometry));
const LARGEST = 2 ** 49 - 1;
const EVENT = { type: 'event', name: 'poke', json: '1' };

const count = fc.oneof(fc.nat(3), fc.constantFrom(1000, 2 ** 32, LARGEST));
const meters = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -5, max: 65 }) },
  fc.constantFrom(0, 1e6, -1e12, 1e12),
);
const vector = fc.record({ x: meters, y: meters, z: meters });
const rotation = fc.nat(2 ** 32 - 1).map(unpackRotation);
/** Changes to the state that an honest racer would send now. */
const forgery = fc.record(
  {
    sim: fc.constantFrom(0, 1 / 3600, 1, 3, 12, 1e11),
    lag: fc.constantFrom(-1e10, -1, 5, 1e10),
    position: vector,
    velocity: vector,
    rotation,
    grounded: fc.boolean(),
    resting: fc.boolean(),
    cuts: fc.nat(3),
    correction: count,
    mover: fc.record({ index: count, position: vector, rotation }),
    values: fc.uint8Array({ maxLength: 100 }),
  },
  { requiredKeys: [] },
);
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const message = fc.oneof(
  of('ping', { id: count, received: count }),
  of('echo', { id: count }),
  of('leave'),
  of('ready', { ready: fc.boolean() }),
  of('geometry', { last: fc.boolean(), chunk: fc.oneof(fc.constant(GEOMETRY), fc.uint8Array()) }),
  of('acknowledge', { start: count }),
  of('report', { json: fc.string() }),
  of('states', {
    states: fc.array(
      forgery.map((claims) => walking(1, claims)),
      { maxLength: 4 },
    ),
  }),
);
const who = fc.nat(20);
const often = (weight, arbitrary) => ({ weight, arbitrary });
const act = fc.oneof(
  often(10, of('wait', { seconds: fc.constantFrom(0.05, 0.05, 0.3, 1, 2, 5) })),
  often(
    3,
    of('join', {
      room: fc.constantFrom('wild', 'wild', 'other'),
      role: fc.constantFrom('person', 'person', 'bot'),
      name: fc.constantFrom('a', 'b', 'c'),
    }),
  ),
  often(3, of('ready', { who })),
  often(6, of('forge', { who, forgery })),
  often(2, of('send', { who, message })),
  of('damage', { who, message, damage }),
  of('damageHello', { damage }),
  of('oversize', { who }),
  often(2, of('cut', { who })),
  often(2, of('resume', { who })),
  of('steal', { who, room: fc.constantFrom('wild', 'calm'), received: count }),
  often(2, of('toggle', { who, habit: fc.constantFrom('frozen', 'echoes', 'acknowledges') })),
  often(2, of('hook', { who, deed: fc.constantFrom('event', 'world', 'start', 'kick', 'stop') })),
);

/** A room of honest racers, beside rooms in which anything happens. */
class Trial {
  errors = [];
  openRaces = new Set();
  /** Done inside the next callback. */
  deeds = [];
  /** Done as soon as the host has returned, as the library does with a kick. */
  deferred = [];
  wild = [];

  constructor(mode) {
    const inside = () => void this.deeds.shift()?.();
    const observer = {
      ...{ joined: inside, left: inside, stateAccepted: inside, violation: inside, rewarded: inside },
      raceStarted: ({ id }) => void this.openRaces.add(id),
      raceEnded: ({ id }) => void (this.openRaces.delete(id) || this.errors.push('a race ended twice')),
    };
    this.venue = new Venue({
      mode,
      racers: 2,
      roomSize: 4,
      observers: [observer],
      onError: (error) => this.errors.push(error),
    });
    this.calm = [1, 2].map(() => this.venue.join({ room: 'calm' }).ready());
  }

  seat(options) {
    const guest = this.venue.join({ outline: FULL_OUTLINE, ...options });
    this.wild.push(guest);
    return guest;
  }

  wait(seconds, geometry = GEOMETRY) {
    for (let step = 0; step < seconds * 20; step++) {
      this.venue.run(0.05);
      for (const task of this.deferred.splice(0)) task();
      for (const guest of this.wild.filter((each) => !each.hasUploaded && each.last('geometryWanted'))) {
        guest.hasUploaded = true;
        guest.send({ type: 'geometry', last: true, chunk: geometry });
      }
    }
  }

  perform({ type, ...step }) {
    const guest = this.wild[(step.who ?? 0) % this.wild.length];
    const welcome = guest.last('welcome');
    const forge = (sim) => guest.send({ type: 'states', states: [walking(sim, step.forgery)] });
    const acts = {
      wait: () => this.wait(step.seconds),
      join: () => this.seat({ ...step, playerId: step.name }).ready(),
      ready: () => guest.ready(),
      forge: () => forge(Math.max(0, this.venue.now - (guest.start?.time ?? 0))),
      send: () => guest.send(step.message),
      damage: () => guest.sendBytes(step.damage(clientCodec.encode(step.message))),
      damageHello: () => this.connectRaw(step.damage(clientCodec.encode(guest.hello))),
      oversize: () => guest.sendBytes(new Uint8Array(MAX_MESSAGE_BYTES + 1).fill(19)),
      cut: () => guest.cut(),
      resume: () => welcome && guest.resume(),
      steal: () => welcome && this.seat({ token: welcome.token, room: step.room, received: step.received }),
      toggle: () => Object.assign(guest, { [step.habit]: !guest[step.habit] }),
      hook: () => this.deeds.push(() => this.meddle(guest.hello.room, step)),
    };
    acts[type]();
  }

  connectRaw(bytes) {
    const ignore = () => {};
    const connection = { send: ignore, sendUnreliable: ignore, close: ignore, drop: ignore, bufferedBytes: 0 };
    this.venue.host.accept(connection, this.venue.now).receive(bytes, this.venue.now);
  }

  meddle(name, { who: index, deed }) {
    const { host } = this.venue;
    const seats = name === 'calm' ? [] : host.seatsIn(name);
    const seated = seats[index % seats.length];
    if (!seated) return;
    if (deed === 'event') seated.seat.send(EVENT);
    else if (deed === 'world') seated.room.setWorld(seated.seat.id, index % 2);
    else if (deed === 'start') seated.room.orderStart();
    else if (deed === 'stop') this.deferred.push(() => seated.room.stop('Stopped.', this.venue.now));
    else this.deferred.push(() => host.kick(seated, 'Out.', this.venue.now));
  }

  /** Returns the honest race, once everyone has fallen silent and the server has cleared up. */
  finish() {
    const { venue } = this;
    const { host } = venue;
    this.wait(Math.max(1, 12 - venue.now));
    for (let seconds = 1; seconds < 130; seconds++) host.advance(venue.now + seconds);
    expect(this.errors).toEqual([]);
    const { byToken, courses } = host.seating;
    const left = [host.rooms.length, host.visits.size, byToken.size, courses.heldBytes, this.openRaces.size];
    expect(left).toEqual([0, 0, 0, 0, 0]);
    const { racers } = venue.reports.find(({ room }) => room === 'calm');
    return { racers, seen: this.calm[0].statesOf(this.calm[1]) };
  }
}

const undisturbed = new Trial('auto').finish();

test('the honest room, left alone, races to the end', () => {
  expect(undisturbed.racers.map(({ time }) => time)).toEqual([expect.closeTo(6), expect.closeTo(6)]);
  expect(undisturbed.seen.length).toBeGreaterThan(59);
});

test('nothing that clients and hooks do raises an error, disturbs another room or stays behind', () => {
  const script = fc.array(act, { minLength: 10, maxLength: 50, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom('auto', 'watch'), fc.constantFrom(0, 0.1, 1, 3.5), script, (mode, seconds, acts) => {
      const trial = new Trial(mode);
      for (const name of ['a', 'b']) trial.seat({ room: 'wild', name, playerId: name }).ready();
      trial.wait(seconds);
      for (const step of acts) trial.perform(step);
      expect(trial.finish()).toEqual(undisturbed);
    }),
    runs(50),
  );
}, 600_000);

test('a course with odd values is refused with a sentence, or is raced', () => {
  const outline = JSON.stringify(FULL_OUTLINE);
  const geometry = JSON.stringify(FULL_COURSE.geometry);
  const course = fc.oneof(
    fc.tuple(oddJson(FULL_OUTLINE), fc.constant(geometry)),
    fc.tuple(fc.constant(outline), oddJson(FULL_COURSE.geometry)),
  );
  const outcomes = new Set();
  fc.assert(
    fc.property(course, (texts) => {
      const trial = new Trial('auto');
      const guest = trial.seat({ room: 'wild', version: 0 });
      guest.connect({ ...guest.hello, version: 3, outline: deflateSync(texts[0]) }).ready();
      trial.wait(12, deflateSync(texts[1]));
      outcomes.add(guest.closedWith ?? (guest.last('countdown') && 'raced'));
      if (guest.closedWith) expect(guest.last('bye').reason).toMatch(/^The course cannot be raced: .{5,300}\.$/);
      expect(trial.finish()).toEqual(undisturbed);
    }),
    runs(80),
  );
  expect([...outcomes].sort()).toEqual(['course_invalid', 'raced']);
}, 600_000);
