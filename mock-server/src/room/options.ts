import type { Course } from '../course/course.js';
import type { CourseHelper } from '../course/steps.js';
import type { Hello } from '../protocol/client-messages.js';
import { type CutOffRule, DEFAULT_CUT_OFF } from '../race/cut-off.js';
import type { Racer } from '../race/racer.js';
import { DEFAULT_STALL_CREDIT_SECONDS } from '../referee/official-time.js';
import type { Timing } from '../referee/timing.js';
import type { RelayOptions } from '../relay/relay.js';
import { Pauses } from '../seats/pauses.js';
import { type Ledger, memoryLedger } from './ledger.js';
import type { Observer } from './observer.js';
import type { Records } from './records.js';
import type { Room } from './room.js';
import { DEFAULT_WAITS, type Waits } from './waits.js';

export type Mode = 'auto' | 'enforce' | 'watch';

export interface JoinRequest {
  room: string;
  name: string;
  playerId: string;
  /** Whatever the game put in `GhostlineClient.credentials`. */
  credentials: string;
}

/** True admits, and so does who the player really is. False or a sentence for the player refuses. */
export type Admission = boolean | string | { playerId: string; name?: string };

export interface RoomOptions extends RelayOptions {
  /** A race starts at once when this many people are ready. */
  racers: number | null;
  /** No race starts with fewer people, whatever its room or host says. */
  minPlayers: number;
  /** How many of the server's bots a room has, while it has seats to spare. A start waits for them. */
  botsPerRoom: number;
  waits: Waits;
  cutOff: CutOffRule;
  /** The names of the courses that every room races in turn. */
  playlist: string[];
  roomSize: number;
  mode: Mode;
  /** The only courses to trust; null takes each room's from its first client. */
  courses: Course[] | null;
  stallCreditSeconds: number;
  maxRooms: number;
  maxConnections: number;
  observers: Observer[];
  /** The server's own, which whoever keeps its clock adds to. */
  pauses: Pauses;
  /** Keeps each race, and decides its rewards. */
  ledger: Ledger;
  /** Left out on a server that stores nothing. */
  records?: Records;
  /** Stores a run's inputs, and says whether the game may forget them. Without it, no game is asked for any. */
  keepInputs?: (runId: string, playerId: string, inputs: Uint8Array) => Promise<boolean>;
  /** For tokens and race ids. */
  randomBytes: (count: number) => Uint8Array;
  /** Hears of errors in hooks and in the server itself, which end at most one seat. */
  onError: (error: unknown) => void;
  /** What a person must know to join any room. */
  password?: string;
  admit?: (request: JoinRequest) => Admission | Promise<Admission>;
  /** Hears each event of a game. False, or a promise of it, keeps the event from the room. */
  onEvent?: (racer: Racer, name: string, data: unknown, toRoom: boolean) => unknown;
  /** Real seconds, by which a racer's share of the server is limited. A virtual race has none. */
  stopwatch?: () => number;
  courseHelper?: CourseHelper;
  /** For a test's racer that must start from one slot. Where it gives none, the room does. */
  slotOf?: (racer: Racer, course: Course) => number | undefined;
  makeTiming?: () => Timing;
  makeLockstepRoom?: (hello: Hello, options: RoomOptions) => Room;
}

export const DEFAULT_ROOM_SIZE = 8;

export function withDefaults(options: Partial<RoomOptions>): RoomOptions {
  return {
    ...options,
    racers: options.racers ?? null,
    minPlayers: options.minPlayers ?? 1,
    botsPerRoom: options.botsPerRoom ?? 0,
    waits: options.waits ?? DEFAULT_WAITS,
    cutOff: options.cutOff ?? DEFAULT_CUT_OFF,
    playlist: options.playlist ?? [],
    roomSize: Math.max(options.roomSize ?? DEFAULT_ROOM_SIZE, options.racers ?? 0, options.minPlayers ?? 0),
    mode: options.mode ?? 'auto',
    courses: options.courses ?? null,
    stallCreditSeconds: options.stallCreditSeconds ?? DEFAULT_STALL_CREDIT_SECONDS,
    streamDistanceMeters: options.streamDistanceMeters ?? null,
    maxRooms: options.maxRooms ?? 500,
    maxConnections: options.maxConnections ?? 4000,
    observers: options.observers ?? [],
    pauses: options.pauses ?? new Pauses(),
    ledger: options.ledger ?? memoryLedger(),
    randomBytes: options.randomBytes ?? ((count) => crypto.getRandomValues(new Uint8Array(count))),
    onError:
      options.onError ??
      ((error) => {
        throw error;
      }),
  };
}
