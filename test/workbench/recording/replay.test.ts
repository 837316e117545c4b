import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteReader, ByteWriter } from '../../../mock-server/src/protocol/bytes.js';
import { unpackRotation, unpackYaw } from '../../../mock-server/src/protocol/rotation.js';
import { InputError } from '../../../mock-server/src/text/input-error.js';
import { MAGIC, readInput, writeInput } from '../../../mock-server/src/workbench/recording/format.js';
import { racesIn, readRecording } from '../../../mock-server/src/workbench/recording/read.js';
import { agreesWithRecording, replay } from '../../../mock-server/src/workbench/recording/replay.js';
import { replayWithTuning } from '../../../mock-server/src/workbench/recording/what-if.js';
import { WALKER, walking } from '../../support/straight-course.js';
import { recordBots, storingVenue, TUNED } from '../recorded.js';

const FIXTURE = readFileSync(new URL('version-1.glrec', import.meta.url));
const racesOf = (bytes) => [...racesIn(bytes, 'a.glrec')];

test.each([1, 2])('races of protocol %i, with cheats and an outage, replay to the same report', async (protocol) => {
  const prepare = (race) => race.cue(10, 'bot-1', ({ link }) => link.cut(12));
  const cheats = [null, 'speed', 'clock:1.1', 'skip', 'banked-time'];
  const { races, recorded } = await recordBots(cheats, { seeds: [1, 2], protocol, prepare });
  expect(races[0].racers[1].outcome).toBe('disqualified');
  expect(recorded.map((race) => JSON.stringify(replay(race).lines))).toEqual(races.map((race) => JSON.stringify(race)));
});

test('held states, a resume and a stopped server replay to the same report, verdict by verdict', async () => {
  const { venue, data } = storingVenue({ racers: 3 });
  const [early, dropped, slow] = venue.startRace(3, { ...TUNED, name: 'twin' });
  early.path = (sim) => walking(sim === 0 ? 0 : sim + 0.3);
  slow.path = (sim) => walking(sim, { x: sim, velocity: { x: 1, y: 0, z: 0 } });
  venue.run(1);
  dropped.cut();
  dropped.frozen = true;
  venue.run(2);
  dropped.frozen = false;
  dropped.resume();
  venue.run(5);
  venue.host.stop('Closing time.', venue.now);
  const [report] = venue.reports;
  expect(report.racers.map((racer) => racer.outcome)).toEqual(['finished', 'finished', 'dnf']);

  const [recorded] = readRecording(await data.recordings.pathOf(report.id));
  const heard = [];
  const replayed = replay(recorded, (id, verdict) => id === early.id && heard.push(verdict));
  expect(replayed.report).toEqual(report);
  expect(replayed.lines.racers.map((racer) => racer.place)).toEqual([1, 2, null]);
  expect(heard.filter(({ type }) => type === 'checkpoint')).toHaveLength(3);
  expect(heard.filter(({ type }) => type === 'accepted').length).toBeGreaterThan(60);
});

test('every rotation that the wire can carry is recorded exactly', () => {
  const rotations = fc.oneof(fc.nat(2 ** 32 - 1).map(unpackRotation), fc.nat(65535).map(unpackYaw));
  const survives = (rotation) => {
    const input = { kind: 'state', at: 1 / 3, racerId: 2, state: walking(1, { rotation }) };
    const writer = new ByteWriter();
    writeInput(writer, input);
    const reader = new ByteReader(writer.take());
    expect(readInput(reader, reader.u8())).toEqual(input);
  };
  fc.assert(fc.property(rotations, survives), { seed: 1, numRuns: 1000 });
});

test('a recording of version 1 opens', () => {
  const [recorded] = racesOf(FIXTURE);
  const { report } = replay(recorded);
  expect(recorded.header).toMatchObject({ room: 'main', course: 'straight', protocol: 2, enforced: true });
  expect(report.racers).toMatchObject([
    { name: 'Ада', outcome: 'finished', time: expect.closeTo(6, 1), strikes: 0 },
    { name: 'Speedy', outcome: 'dnf', strikes: 1 },
  ]);
  expect(agreesWithRecording(recorded, report)).toBe(true);
});

test('cut anywhere, with or without zeros after it, a recording opens up to its last whole entry', () => {
  const [{ inputs }] = racesOf(FIXTURE);
  let count = -1;
  for (let length = 0; length < FIXTURE.length; length += 13) {
    const cut = FIXTURE.subarray(0, length);
    let races = [];
    try {
      races = racesOf(cut);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(count).toBe(-1);
      continue;
    }
    const [race] = races;
    expect(race.inputs.length - count).toBeOneOf([0, 1, 2]);
    count = race.inputs.length;
    expect(race.inputs.at(-1)).toEqual(inputs[count - 1]);
    expect(racesOf(Buffer.concat([cut, Buffer.alloc(64)]))[0].inputs).toHaveLength(count);
  }
  expect(count).toBe(inputs.length);
  const [half] = racesOf(FIXTURE.subarray(0, FIXTURE.length / 2));
  expect(replay(half).report.racers[0]).toMatchObject({ outcome: 'dnf', reason: expect.stringContaining('recording') });
});

test('a newer recording, and a file that is none, are refused by name', () => {
  expect(() => racesOf(Buffer.concat([MAGIC, Buffer.of(3)]))).toThrow(/a.glrec: .*version 3.*Update Ghostline/);
  expect(() => racesOf(Buffer.from('{"races": []}'))).toThrow('a.glrec: this is not a recording');
});

test('no damage crashes or hangs the reader or the replay', () => {
  const damage = fc.array(fc.tuple(fc.nat(FIXTURE.length - 1), fc.nat(255)), { minLength: 1, maxLength: 6 });
  const copes = (changes) => {
    const bytes = Buffer.from(FIXTURE);
    for (const [at, byte] of changes) bytes[at] = byte;
    try {
      for (const race of racesOf(bytes)) {
        expect(replay(race).lines.racers).toHaveLength(2);
        expect(replayWithTuning(race, { ...race.course.tuning, ...WALKER }).lines.racers).toHaveLength(2);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  fc.assert(fc.property(damage, copes), { seed: 1, numRuns: 300 });
});
