import { Codec, type MessageOf } from './codec.js';
import { ERROR_CODES, type ErrorCode } from './errors.js';
import {
  added,
  blob,
  bool,
  bytes,
  f64,
  int,
  list,
  oneOf,
  packed,
  record,
  seconds,
  shared,
  text,
  u8,
  uint,
  type ValueOf,
} from './fields.js';
import { OLDEST_PROTOCOL_VERSION } from './limits.js';
import { simSeconds, stateField } from './state.js';

const milliseconds = seconds(1000);
const errorCode = oneOf('ErrorCode', Object.keys(ERROR_CODES) as ErrorCode[], {
  first: ERROR_CODES.bad_setup,
  otherwise: 'refused',
});
const phase = oneOf('Phase', ['lobby', 'countdown', 'racing', 'results']);
const outcome = oneOf('Outcome', ['racing', 'finished', 'dnf', 'disqualified']);

const lobbyRacer = record('LobbyRacer', {
  id: uint,
  name: text,
  ready: bool,
  bot: bool,
  away: bool,
  watching: bool,
  playsRun: added(bool, false),
});
const standing = packed(record('Standing', { id: uint, passed: uint, outcome, gap: added(seconds(10), 0) }));
const racerSplits = shared(
  record('RacerSplits', { id: uint, racerClass: text, bestLap: milliseconds, splits: list(milliseconds) }),
);
export const ghostState = record('GhostState', { id: uint, state: stateField });
const result = record('Result', {
  id: uint,
  name: text,
  outcome,
  place: uint,
  time: milliseconds,
  strikes: uint,
  stalled: bool,
  rewarded: bool,
  reason: text,
  rewardPending: added(bool, false),
});
const boardEntry = record('BoardEntry', {
  place: uint,
  name: text,
  time: milliseconds,
  isOwn: bool,
  runId: text,
  verification: text,
});
const roomInfo = record('RoomInfo', {
  name: text,
  queue: text,
  course: text,
  players: uint,
  seats: uint,
  minPlayers: uint,
  hostStarts: bool,
  hasPassword: bool,
  isRacing: bool,
});

export const serverCodec = new Codec({
  welcome: {
    id: 1,
    about: 'Gives the seat',
    fields: {
      racerId: uint,
      token: blob,
      received: uint,
      enforced: bool,
      version: added(u8, OLDEST_PROTOCOL_VERSION),
      capabilities: added(list(text), []),
    },
  },
  pong: {
    id: 2,
    about: 'Answers a `ping`, with the server time at which it left',
    fields: { id: uint, time: f64, received: uint, held: added(simSeconds, 0) },
  },
  probe: { id: 3, about: 'Asks for an `echo`, with the server time', fields: { id: uint, time: f64 } },
  bye: { id: 4, about: 'Ends the connection', fields: { code: errorCode, reason: text } },
  lobby: { id: 5, about: 'Who is in the room', fields: { phase, racers: list(lobbyRacer) } },
  standings: { id: 6, about: 'Leader first. Its items have no length in front', fields: { standings: list(standing) } },
  cast: { id: 7, about: 'The racers to show as ghosts', fields: { ids: list(uint) } },
  ghosts: { id: 8, about: "Other racers' accepted states", fields: { ghosts: list(ghostState) } },
  bundle: { id: 9, capability: 'beat', about: 'Several messages as one', fields: { messages: list(bytes) } },

  countdown: {
    id: 16,
    about: 'Numbers a start and gives its server time. `racing` is false for one who watches',
    fields: { start: uint, time: f64, racing: bool },
  },
  checkpoint: { id: 17, about: 'Confirms a gate', fields: { passed: uint, time: milliseconds, sim: simSeconds } },
  missed: { id: 18, about: 'The racer went past this gate', fields: { gate: uint } },
  finished: { id: 19, about: 'Provisional until `results`', fields: { place: uint, time: milliseconds } },
  correction: {
    id: 20,
    about: 'Sends the racer back to a checkpoint',
    fields: { number: uint, passed: uint, wait: milliseconds, strikes: uint, reason: text },
  },
  disqualified: { id: 21, about: 'The racer is out of the race', fields: { strikes: uint, reason: text } },
  results: { id: 22, about: 'Ends the race. `place` is 0 for none', fields: { results: list(result) } },
  notice: { id: 23, about: 'A warning for the developer', fields: { text } },
  geometryWanted: { id: 24, about: 'Asks for `geometry`', fields: {} },
  event: { id: 25, about: 'A game-defined event', fields: { name: text, json: text } },
  reward: {
    id: 80,
    capability: 'rewards',
    about: 'Decides the oldest reward of this racer that `results` left pending',
    fields: { rewarded: bool },
  },

  returned: {
    id: 40,
    capability: 'routes',
    about: 'The cut at this sim has left the racer with this many gates',
    fields: { passed: uint, sim: simSeconds },
  },
  alternative: {
    id: 41,
    capability: 'routes',
    about: 'The next `checkpoint` was taken by this alternative, counted from 1',
    fields: { passed: uint, which: uint },
  },

  match: {
    id: 32,
    about: 'Lockstep: the start, with the server time of frame 0',
    fields: { seed: uint, time: f64, peers: list(record('Peer', { id: uint, name: text })) },
  },
  frame: {
    id: 33,
    about: "Lockstep: every peer's input",
    fields: { frame: uint, inputs: list(record('PeerInput', { id: uint, input: blob })) },
  },
  dropped: {
    id: 34,
    about: 'Lockstep: the first frame without this peer',
    fields: { id: uint, frame: uint, reason: text },
  },
  desync: { id: 35, about: 'Lockstep: the first frame that differs', fields: { frame: uint, reason: text } },
  agreed: {
    id: 36,
    about: 'Lockstep: the final scores',
    fields: { frame: uint, scores: list(record('Score', { score: int })) },
  },

  room: {
    id: 48,
    capability: 'rooms',
    about: 'The room, with the race under way or else the next. `isNamed` if the host or the playlist chose the course',
    fields: {
      hostId: uint,
      seed: uint,
      isNamed: bool,
      loadWait: milliseconds,
      spectators: list(uint),
      loading: list(uint),
      info: roomInfo,
    },
  },
  cutOff: { id: 49, capability: 'rooms', about: 'The race closes at this race time', fields: { time: milliseconds } },
  provisional: {
    id: 50,
    capability: 'rooms',
    about: 'The results so far, while the race waits only for racers whose link is down',
    fields: { results: list(result) },
  },
  withdrawn: { id: 51, capability: 'rooms', about: 'The countdown is off, and another will follow', fields: {} },
  roomList: {
    id: 52,
    capability: 'rooms',
    about: 'The public rooms, in place of `welcome` for a `hello` that asks for them',
    fields: { rooms: list(roomInfo) },
  },

  profile: {
    id: 64,
    capability: 'profiles',
    about: "A racer's data as JSON, and its class. Both are empty until then",
    fields: { id: uint, playerData: text, racerClass: text },
  },
  racerEvent: {
    id: 65,
    capability: 'events',
    about: 'A `gameEvent` for the room, which its sender gets too',
    fields: { id: uint, name: text, json: text },
  },
  grid: {
    id: 66,
    capability: 'grid',
    about: 'The slots for the `countdown` that follows, from 1. Slot 0 is the start',
    fields: { slots: list(record('Slot', { id: uint, slot: uint })) },
  },
  splits: {
    id: 67,
    capability: 'splits',
    about: 'Goes with the results that follow. `bestLap` is 0 for none',
    fields: { racers: list(racerSplits) },
  },

  leaderboard: {
    id: 96,
    capability: 'runs',
    about: "Answers the oldest open request. `own` holds the player's entry, if it has one",
    fields: {
      course: text,
      revision: uint,
      racerClass: text,
      enforced: bool,
      total: uint,
      entries: list(boardEntry),
      own: list(boardEntry),
    },
  },
  runPiece: {
    id: 97,
    capability: 'runs',
    about: "A piece of the run's file that the oldest open request asks for",
    fields: { last: bool, chunk: blob },
  },
  requestFailed: { id: 98, capability: 'runs', about: 'Ends the oldest open request', fields: { reason: text } },
  newBest: {
    id: 99,
    capability: 'runs',
    about: "This racer's time is its best, and with `place` 1 the record. An earlier time is 0 for none",
    fields: { time: milliseconds, place: uint, previousBest: milliseconds, previousRecord: milliseconds },
  },

  inputsWanted: { id: 112, capability: 'inputs', about: 'Asks for `inputs`, at the finish', fields: { ticket: text } },
  inputsKept: { id: 113, capability: 'inputs', about: 'The game may forget those inputs', fields: { ticket: text } },
  verification: {
    id: 114,
    capability: 'inputs',
    about: "How this racer's last run stands with the verifier",
    fields: { status: text, reason: text },
  },
});

export type ServerMessage = MessageOf<typeof serverCodec.definitions>;
export type Phase = ValueOf<typeof phase>;
export type Outcome = ValueOf<typeof outcome>;
export type LobbyRacer = ValueOf<typeof lobbyRacer>;
export type RoomInfo = ValueOf<typeof roomInfo>;
export type Standing = ValueOf<typeof standing>;
export type GhostState = ValueOf<typeof ghostState>;
