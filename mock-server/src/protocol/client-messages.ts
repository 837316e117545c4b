import { Codec, type MessageOf } from './codec.js';
import { Refusal } from './errors.js';
import { added, blob, bool, bytes, type Field, f64, int, list, oneOf, text, uint } from './fields.js';
import { OLDEST_PROTOCOL_VERSION, PROTOCOL_VERSION } from './limits.js';
import { simSeconds, stateField } from './state.js';

/** The newest that the client speaks. It says how the rest of its own message is laid out. */
const version: Field<number> = {
  layout: { kind: 'version' },
  write(writer, value) {
    writer.u8(value);
    writer.version = value;
  },
  read(reader) {
    const theirs = reader.u8();
    reader.version = theirs;
    if (theirs >= OLDEST_PROTOCOL_VERSION) return theirs;
    const ours = `${OLDEST_PROTOCOL_VERSION} to ${PROTOCOL_VERSION}`;
    throw new Refusal(
      'version_mismatch',
      `The game speaks protocol ${theirs} and the server speaks protocol ${ours}. Update the game's addon.`,
    );
  },
};

export const clientCodec = new Codec({
  hello: {
    id: 1,
    about: 'Asks for a seat, or with a token resumes one',
    fields: {
      version,
      kind: oneOf('Kind', ['race', 'lockstep']),
      token: blob,
      received: uint,
      room: text,
      name: text,
      playerId: text,
      credentials: text,
      outline: blob,
      capabilities: added(list(text), []),
      dial: added(uint, 0),
      password: added(text, ''),
      queue: added(text, ''),
      purpose: added(oneOf('Purpose', ['race', 'watch', 'list']), 'race'),
      followsCourse: added(bool, false),
      minPlayers: added(uint, 1),
      hostStarts: added(bool, false),
      layout: added(f64, 0),
      playerData: added(text, ''),
      racerClass: added(text, ''),
    },
  },
  ping: { id: 2, about: 'Asks for a `pong`', fields: { id: uint, received: uint } },
  echo: { id: 3, about: 'Answers a `probe`', fields: { id: uint, held: added(simSeconds, 0) } },
  leave: { id: 4, about: 'Gives up the seat', fields: {} },
  bundle: { id: 5, capability: 'beat', about: 'Several messages as one', fields: { messages: list(bytes) } },

  ready: {
    id: 16,
    about: 'True only once the clock is synced. The server clears it when a race ends',
    fields: { ready: bool },
  },
  geometry: { id: 17, about: "A piece of the course's solids", fields: { last: bool, chunk: blob } },
  acknowledge: { id: 18, about: 'The states that follow belong to this start', fields: { start: uint } },
  states: { id: 19, about: 'Where the racer has been since the last', fields: { states: list(stateField) } },
  report: { id: 20, about: "A playtester's report", fields: { json: text } },

  step: { id: 32, about: 'Lockstep: an input of at most 64 bytes', fields: { checksum: uint, input: blob } },
  score: { id: 33, about: 'Lockstep: at most 64 final scores', fields: { checksum: uint, scores: list(int) } },

  loaded: {
    id: 48,
    capability: 'rooms',
    about: 'The course that the game has now. `rebuilt` says that its loose solids are not those of before',
    fields: { outline: blob, layout: f64, rebuilt: bool },
  },
  unloaded: { id: 49, capability: 'rooms', about: 'The game has been without a level for 3 s', fields: {} },
  start: { id: 50, capability: 'rooms', about: 'Host: start with whoever is ready', fields: {} },
  kick: { id: 51, capability: 'rooms', about: 'Host: remove this racer', fields: { id: uint } },
  nextCourse: { id: 52, capability: 'rooms', about: 'Host: race this course next', fields: { name: text } },

  profile: {
    id: 64,
    capability: 'profiles',
    about: 'Replaces the data and the class that the `hello` gave',
    fields: { playerData: text, racerClass: text },
  },
  gameEvent: {
    id: 65,
    capability: 'events',
    about: "An event for the server's hook and, with `toRoom`, for the room",
    fields: { name: text, json: text, toRoom: bool },
  },

  leaderboardWanted: {
    id: 96,
    capability: 'runs',
    about: 'Asks for a `leaderboard`. A `firstPlace` of 0 asks for the page around the player',
    fields: { firstPlace: uint, count: uint, racerClass: text },
  },
  runWanted: { id: 97, capability: 'runs', about: 'Asks for a run, as `runPiece`s', fields: { runId: text } },

  recordsInput: { id: 112, capability: 'inputs', about: "The game keeps this race's inputs", fields: {} },
  inputs: {
    id: 113,
    capability: 'inputs',
    about: "A piece of a finished run's inputs. Any later seat of the player may send them",
    fields: { ticket: text, last: bool, chunk: blob },
  },
});

export type ClientMessage = MessageOf<typeof clientCodec.definitions>;
export type Hello = Extract<ClientMessage, { type: 'hello' }>;
