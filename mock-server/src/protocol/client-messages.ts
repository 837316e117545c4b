import { Refusal } from './errors.js';
import { blob, bool, codecFor, type Field, int, type MessageOf, oneOf, record, rest, text, uint } from './fields.js';
import { PROTOCOL_VERSION } from './limits.js';
import { stateField } from './state.js';

/** Read before anything else, since another version may lay out the rest in another way. */
const version: Field<number> = {
  write: (writer, value) => writer.u8(value),
  read(reader) {
    const theirs = reader.u8();
    if (theirs === PROTOCOL_VERSION) return theirs;
    const older = theirs < PROTOCOL_VERSION ? "the game's addon" : 'the server';
    throw new Refusal(
      'version_mismatch',
      `The game speaks protocol ${theirs} and the server speaks protocol ${PROTOCOL_VERSION}. Update ${older}.`,
    );
  },
};

const MESSAGES = {
  hello: {
    id: 1,
    body: record({
      version,
      kind: oneOf(['race', 'lockstep']),
      token: blob,
      received: uint,
      room: text,
      name: text,
      playerId: text,
      credentials: text,
      outline: blob,
    }),
  },
  ping: { id: 2, body: record({ id: uint, received: uint }) },
  echo: { id: 3, body: record({ id: uint }) },
  leave: { id: 4, body: record({}) },

  ready: { id: 16, body: record({ ready: bool }) },
  geometry: { id: 17, body: record({ last: bool, chunk: blob }) },
  acknowledge: { id: 18, body: record({ start: uint }) },
  states: { id: 19, body: record({ states: rest(stateField) }) },
  report: { id: 20, body: record({ json: text }) },

  step: { id: 32, body: record({ checksum: uint, input: blob }) },
  score: { id: 33, body: record({ checksum: uint, scores: rest(int) }) },
};

export type ClientMessage = MessageOf<typeof MESSAGES>;
export type Hello = Extract<ClientMessage, { type: 'hello' }>;

export const clientCodec = codecFor(MESSAGES);
