import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeLockstepRoom } from '../../mock-server/src/lockstep/lockstep-room.js';
import { clientCodec } from '../../mock-server/src/protocol/client-messages.js';
import { Venue } from '../host/venue.js';
import { walking } from '../support/straight-course.js';
import { damage, oddJson, runs } from './mischief.js';

const TERMS = {
  ...{ version: 1, peer_count: 2, input_delay: 2, timeout_seconds: 3 },
  ...{ physics_ticks_per_second: 60, game_version: '1' },
};
const CALM_FRAMES = 20;

const checksum = fc.constantFrom(0, 0, 0, 1, 2 ** 49 - 1);
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const often = (weight, arbitrary) => ({ weight, arbitrary });
const message = fc.oneof(
  often(8, of('step', { checksum, input: fc.uint8Array({ maxLength: 70 }) })),
  of('score', { checksum, scores: fc.array(fc.constantFrom(0, -1, 2 ** 47), { maxLength: 70, size: 'max' }) }),
  of('ready', { ready: fc.boolean() }),
  of('states', { states: fc.constant([walking(1)]) }),
  of('leave'),
);
const who = fc.nat(9);
const act = fc.oneof(
  often(10, of('send', { who, message })),
  often(4, of('wait', { seconds: fc.constantFrom(0.05, 0.5, 4) })),
  often(2, of('join', { kind: fc.constantFrom('lockstep', 'lockstep', 'race') })),
  of('joinOddly', { terms: oddJson(TERMS) }),
  of('damage', { who, message, damage }),
  of('cut', { who }),
  of('resume', { who }),
  of('freeze', { who }),
);

/** Two honest peers play beside a room in which anything happens. Gives the frames that the first was sent. */
function playBeside(acts) {
  const errors = [];
  const venue = new Venue({ makeLockstepRoom, onError: (error) => errors.push(error) });
  const join = (room, hello = {}) => venue.join({ room, kind: 'lockstep', outline: TERMS, ...hello });
  const calm = [join('calm'), join('calm')];
  const wild = [join('wild'), join('wild')];
  venue.run(0.1);
  for (let frame = 0; frame < Math.max(CALM_FRAMES, acts.length); frame++) {
    for (const peer of frame < CALM_FRAMES ? calm : []) {
      peer.send({ type: 'step', checksum: frame, input: Uint8Array.of(frame) });
    }
    const step = acts[frame];
    const guest = wild[(step?.who ?? 0) % wild.length];
    const oddly = () => {
      const stranger = join('wild', { version: 0 });
      return stranger.connect({ ...stranger.hello, version: 3, outline: deflateSync(step.terms) });
    };
    const deeds = {
      send: () => guest.send(step.message),
      wait: () => venue.run(step.seconds),
      join: () => wild.push(join('wild', { kind: step.kind })),
      joinOddly: () => wild.push(oddly()),
      damage: () => guest.sendBytes(step.damage(clientCodec.encode(step.message))),
      cut: () => guest.cut(),
      resume: () => guest.last('welcome') && guest.resume(),
      freeze: () => Object.assign(guest, { frozen: !guest.frozen }),
    };
    deeds[step?.type]?.();
  }
  venue.run(0.1);
  for (let seconds = 1; seconds < 130; seconds++) venue.host.advance(venue.now + seconds);
  expect([errors, venue.host.rooms]).toEqual([[], []]);
  return calm[0].all('frame');
}

test('nothing that lockstep peers send raises an error, disturbs another match or stays behind', () => {
  const undisturbed = playBeside([]);
  expect(undisturbed).toHaveLength(CALM_FRAMES + TERMS.input_delay);
  const script = fc.array(act, { minLength: 10, maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(script, (acts) => void expect(playBeside(acts)).toEqual(undisturbed)),
    runs(100),
  );
}, 600_000);
