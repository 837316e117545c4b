import { ERROR_CODES, type ErrorCode } from './errors.js';
import {
  blob,
  bool,
  codecFor,
  f64,
  int,
  type MessageOf,
  oneOf,
  record,
  rest,
  seconds,
  text,
  uint,
  type ValueOf,
} from './fields.js';
import { stateField, TIME_STEPS_PER_SECOND } from './state.js';

const milliseconds = seconds(1000);
const errorCode = oneOf(Object.keys(ERROR_CODES) as ErrorCode[], ERROR_CODES.bad_setup);
const phase = oneOf(['lobby', 'countdown', 'racing', 'results']);
const outcome = oneOf(['racing', 'finished', 'dnf', 'disqualified']);

const lobbyRacer = record({ id: uint, name: text, ready: bool, bot: bool, away: bool, watching: bool });
const standing = record({ id: uint, passed: uint, outcome });
const result = record({
  id: uint,
  name: text,
  outcome,
  place: uint,
  time: milliseconds,
  strikes: uint,
  stalled: bool,
  rewarded: bool,
  reason: text,
});

const MESSAGES = {
  welcome: { id: 1, body: record({ racerId: uint, token: blob, received: uint, enforced: bool }) },
  pong: { id: 2, body: record({ id: uint, time: f64, received: uint }) },
  probe: { id: 3, body: record({ id: uint, time: f64 }) },
  bye: { id: 4, body: record({ code: errorCode, reason: text }) },
  lobby: { id: 5, body: record({ phase, racers: rest(lobbyRacer) }) },
  standings: { id: 6, body: record({ standings: rest(standing) }) },
  cast: { id: 7, body: record({ ids: rest(uint) }) },
  ghosts: { id: 8, body: record({ ghosts: rest(record({ id: uint, state: stateField })) }) },

  countdown: { id: 16, body: record({ start: uint, time: f64, racing: bool }) },
  checkpoint: { id: 17, body: record({ passed: uint, time: milliseconds, sim: seconds(TIME_STEPS_PER_SECOND) }) },
  missed: { id: 18, body: record({ gate: uint }) },
  finished: { id: 19, body: record({ place: uint, time: milliseconds }) },
  correction: {
    id: 20,
    body: record({ number: uint, passed: uint, wait: milliseconds, strikes: uint, reason: text }),
  },
  disqualified: { id: 21, body: record({ strikes: uint, reason: text }) },
  results: { id: 22, body: record({ results: rest(result) }) },
  notice: { id: 23, body: record({ text }) },
  geometryWanted: { id: 24, body: record({}) },
  event: { id: 25, body: record({ name: text, json: text }) },

  match: { id: 32, body: record({ seed: uint, time: f64, peers: rest(record({ id: uint, name: text })) }) },
  frame: { id: 33, body: record({ frame: uint, inputs: rest(record({ id: uint, input: blob })) }) },
  dropped: { id: 34, body: record({ id: uint, frame: uint, reason: text }) },
  desync: { id: 35, body: record({ frame: uint, reason: text }) },
  agreed: { id: 36, body: record({ frame: uint, scores: rest(record({ score: int })) }) },
};

export type ServerMessage = MessageOf<typeof MESSAGES>;
export type Phase = ValueOf<typeof phase>;
export type Outcome = ValueOf<typeof outcome>;
export type LobbyRacer = ValueOf<typeof lobbyRacer>;
export type Standing = ValueOf<typeof standing>;

export const serverCodec = codecFor(MESSAGES);
