import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeLockstepRoom } from '../../mock-server/src/lockstep/lockstep-room.js';
import { Venue } from '../host/venue.js';

const TERMS = {
  ...{ version: 1, peer_count: 2, input_delay: 3, timeout_seconds: 10 },
  ...{ physics_ticks_per_second: 60, game_version: '1.0' },
};

function open(count = 2, terms = {}) {
  const venue = new Venue({ makeLockstepRoom });
  const join = (own = {}) => venue.join({ kind: 'lockstep', outline: { ...TERMS, ...terms, ...own } });
  const peers = Array.from({ length: count }, () => join());
  venue.run(0.1);
  return { venue, join, peers };
}

const step = (peer, checksum = 0, ...input) => peer.send({ type: 'step', checksum, input: Uint8Array.from(input) });
const score = (peer, ...scores) => peer.send({ type: 'score', checksum: 0, scores });
const story = (peer) =>
  peer.inbox.filter(({ type }) => ['match', 'frame', 'dropped', 'desync', 'agreed'].includes(type));

test('whatever the order of turns, cuts and a departure, all who stay hear one story, with each input in its frame', () => {
  const action = fc.record({ who: fc.nat(2), what: fc.constantFrom(...Array(8).fill('step'), 'cut', 'leave') });
  const property = fc.property(fc.array(action, { minLength: 30, maxLength: 150 }), (actions) => {
    const { venue, peers } = open(3, { peer_count: 3 });
    const ran = [0, 0, 0];
    for (const { who, what } of actions) {
      const peer = peers[who];
      peer.read();
      if (peer.last('bye')) continue;
      if (what === 'cut') {
        peer.cut();
        peer.resume();
      } else if (what === 'leave' && who === 2) peer.send({ type: 'leave' });
      else if (ran[who] < peer.all('frame').length) step(peer, ran[who], who, ran[who]++);
    }
    venue.run(1);
    expect(story(peers[1])).toEqual(story(peers[0]));
    const goneAt = peers[0].last('dropped')?.frame ?? Number.POSITIVE_INFINITY;
    const released = Math.min(ran[0], ran[1], peers[2].last('bye') ? ran[0] : ran[2]) + 3;
    const expected = Array.from({ length: released }, (_, frame) => ({
      type: 'frame',
      frame,
      inputs: peers
        .slice(0, frame < goneAt ? 3 : 2)
        .map(({ id }, who) => ({ id, input: Uint8Array.from(frame < 3 ? [] : [who, frame - 3]) })),
    }));
    expect(peers[0].all('frame')).toEqual(expected);
    expect([ran[2] + 3, Number.POSITIVE_INFINITY]).toContain(goneAt);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a silent peer is dropped after the timeout, which runs only while another waits', () => {
  const { venue, peers } = open();
  venue.run(60);
  step(peers[0]);
  venue.run(9.9);
  expect(peers[0].all('dropped')).toEqual([]);
  venue.run(0.3);
  for (const peer of peers) expect(peer.all('dropped')).toMatchObject([{ id: peers[1].id, frame: 3 }]);
  step(peers[1]);
  expect(peers[0].last('frame')).toMatchObject({ frame: 3, inputs: [{ id: peers[0].id }] });
  expect(peers[1].last('frame').frame).toBe(2);
});

test.each([
  [
    'the same scores',
    (peer) => score(peer, 7, -2),
    { type: 'agreed', frame: 1, scores: [{ score: 7 }, { score: -2 }] },
  ],
  ['other scores', (peer) => score(peer, 9, -2), { type: 'desync', frame: 1, reason: expect.stringMatching(/9, -2/) }],
  ['no end', (peer) => step(peer), { type: 'desync', frame: 1 }],
])('final scores count after their peer has left, against %s', (_, answer, verdict) => {
  const { peers } = open();
  for (const peer of peers) step(peer);
  score(peers[0], 7, -2).send({ type: 'leave' });
  answer(peers[1]);
  expect(story(peers[1]).at(-1)).toMatchObject(verdict);
});

test('after a verdict the room takes a new match, on new terms and with a new seed', () => {
  const { venue, join, peers } = open();
  for (const peer of peers) score(peer, 1);
  const solo = join({ peer_count: 1 });
  venue.run(0.1);
  expect(solo.last('match').peers).toEqual([{ id: solo.id, name: 'guest-3' }]);
  expect(solo.last('match').seed).not.toBe(peers[0].last('match').seed);
  expect(peers[0].all('match')).toHaveLength(1);
});

test('a match does not start with a peer whose link is down, and that peer is told', () => {
  const { venue, join, peers } = open(1);
  peers[0].cut();
  const second = join();
  expect(second.all('match')).toEqual([]);
  const third = join();
  venue.run(0.1);
  expect(second.last('match').peers.map(({ id }) => id)).toEqual([second.id, third.id]);
  expect(peers[0].resume().last('dropped').reason).toMatch(/started while your link was down/);
});

test.each([
  [{ input_delay: 4 }, 'course_mismatch', /Your input_delay is 4, and the room's is 3/],
  [{ game_version: '1.1' }, 'course_mismatch', /game_version is "1.1"/],
  [{ input_delay: 0 }, 'limit_exceeded', /input_delay.*1/],
  [{ peer_count: 9 }, 'limit_exceeded', /--room-size/],
  [{ version: 2 }, 'version_mismatch', /Update/],
  [{ game_version: 'x'.repeat(5000) }, 'malformed', /4096 bytes/],
])('terms are refused with the cause (case %#)', (terms, code, reason) => {
  expect(open(1).join(terms).last('bye')).toMatchObject({ code, reason: expect.stringMatching(reason) });
});

test.each([
  ['runs ahead of its frames', (peer) => step(step(step(step(peer)))), 'malformed'],
  ['goes on after its scores', (peer) => step(score(peer, 1)), 'malformed'],
  ['sends a message of a race', (peer) => peer.ready(), 'malformed'],
  ['sends a long input', (peer) => step(peer, 0, ...Array(65).fill(1)), 'limit_exceeded'],
  ['sends too many scores', (peer) => score(peer, ...Array(65).fill(1)), 'limit_exceeded'],
])('a peer that %s loses its seat, and the other keeps its own', (_, offend, code) => {
  const { venue, peers } = open();
  offend(peers[0]);
  venue.run(1);
  expect(peers.map(({ closedWith }) => closedWith)).toEqual([code, undefined]);
});
