// The package's public types. The build publishes this file alone, so it imports nothing.

export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** An accepted state, in metres with Y up. */
export interface RacerState {
  /** Seconds of physics that the racer has run since the start. */
  readonly sim: number;
  readonly position: Vector;
  readonly velocity: Vector;
  readonly rotation: Vector & { readonly w: number };
  readonly grounded: boolean;
  /** The game's `GhostlineClient.racer_state`. */
  readonly racerState: number;
}

export interface Racer {
  readonly room: string;
  /** Unique in its room. */
  readonly id: number;
  readonly name: string;
  readonly playerId: string;
  readonly bot: boolean;
}

export interface JoinRequest {
  readonly room: string;
  readonly name: string;
  readonly playerId: string;
  /** The game's `GhostlineClient.credentials`, such as a login token. */
  readonly credentials: string;
}

/** Who a player really is. It replaces what the game says, in seats, results, best times and rewards. */
export interface Player {
  playerId: string;
  /** By default, the name that the game gave. */
  name?: string;
}

export interface Violation {
  readonly check: string;
  readonly measured: number;
  readonly limit: number;
  /** A sentence for a person. */
  readonly reason: string;
  readonly position: Vector;
  /** Seconds from the start. */
  readonly at: number;
  /** False where `watch` only reports it. */
  readonly struck: boolean;
}

export interface RacerResult extends Omit<Racer, 'room'> {
  readonly outcome: 'finished' | 'dnf' | 'disqualified';
  /** The game's `racer_class`, or empty. */
  readonly className: string;
  /** Within its class. */
  readonly place: number | null;
  /** Official seconds from the start. */
  readonly time: number | null;
  readonly splits: readonly number[];
  readonly bestLap: number | null;
  /** What a grid slot ahead of the start saved the racer. A record is `time` plus this. */
  readonly headStartSeconds: number;
  readonly strikes: number;
  readonly rewarded: boolean;
  /** The database was too slow to say, or the verifier has yet to. `onReward` follows if the reward is granted. */
  readonly rewardPending: boolean;
  /** Empty for a run that is not verified. */
  readonly verification: Verification['status'] | '';
  /** Why the racer has no time, or why its time was raised; else empty. */
  readonly reason: string;
}

export interface RaceResults {
  /** Unique across servers and restarts. */
  readonly id: string;
  readonly room: string;
  readonly course: string;
  /** Winner first. */
  readonly racers: readonly RacerResult[];
}

export interface Verification {
  readonly raceId: string;
  /** As `ghostline verify --run` takes it. */
  readonly runId: string;
  /** `unchecked`: the verifier itself failed, which is not held against the racer. */
  readonly status: 'pending' | 'verified' | 'unverified' | 'unchecked';
  readonly reason: string;
  /** Where the game first differed from an unverified run, if it got that far. */
  readonly difference: { readonly sim: number; readonly position: Vector; readonly meters: number } | null;
}

/** A hook that throws or rejects is passed to `onError`, and the race goes on. */
export interface Hooks {
  /** True or a `Player` admits; false, or a sentence for the player, refuses. If it throws, the join is refused. */
  admit?(request: JoinRequest): boolean | string | Player | Promise<boolean | string | Player>;
  /** Return false to keep this state from the other racers. It still counts for the race. */
  onState?(racer: Racer, state: RacerState): unknown;
  onViolation?(racer: Racer, violation: Violation): unknown;
  /** Hears each `send_event`. Return false, or a promise of it, to keep the event from the room. So does a throw. */
  onEvent?(racer: Racer, name: string, data: unknown, toRoom: boolean): unknown;
  onResults?(results: RaceResults): unknown;
  /** Once for each reward, as soon as it is stored. That may be before the race's results, or long after. */
  onReward?(racer: Racer, raceId: string): unknown;
  /** With `verify`: when a run becomes pending, and when it is decided, which may be after a restart. */
  onVerification?(racer: Racer, verification: Verification): unknown;
  /** By default, `console.error`. */
  onError?(error: unknown): void;
}

/** The flags of `ghostline serve`, by the same names. */
export interface ServeOptions {
  /** 7480 by default; 0 picks a free one. */
  port?: number;
  /** Loopback by default. */
  host?: string;
  racers?: number;
  /** No race starts with fewer people. */
  minPlayers?: number;
  /** The names of the courses that every room races in turn. */
  playlist?: readonly string[];
  /** Seconds to wait for more players after one joins; 5 by default. */
  joinWait?: number;
  /** Seconds to wait for a player who is not ready; 30 by default. */
  readyWait?: number;
  /** Seconds to wait for a player who is loading the course; 30 by default. */
  loadWait?: number;
  /** The shortest countdown in seconds; 3 by default, and at least 2. */
  countdown?: number;
  /** Seconds from the results to the next lobby; 5 by default. */
  resultsWait?: number;
  /** The least seconds in which to finish after the winner; 30 by default. */
  cutOff?: number;
  /** Or this share of the winner's time, if that is more; 0.5 by default. */
  cutOffShare?: number;
  roomSize?: number;
  bots?: number;
  /** A profile's name, or the paths of Mahimahi traces. */
  network?: string;
  /** The folder of the only courses to trust. */
  courses?: string;
  mode?: 'auto' | 'enforce' | 'watch';
  /** Seconds. */
  stallCredit?: number;
  /** The stream distance in metres, or true for 200. */
  stream?: number | boolean;
  /** Also opens lockstep rooms, for `GhostlineLockstep`. */
  lockstep?: boolean;
  /** The folder for recordings, results and playtesters' reports. Without it, the library stores nothing. */
  data?: string;
  /** Keeps results in PostgreSQL, at `postgres://…`. Without `data`, no race is recorded. */
  database?: string;
  /** Megabytes of recordings to keep; 500 by default, and 0 records none. */
  dataCap?: number;
  /** The folder of a Godot project, in which each new best time's inputs are played. It needs `data` or `database`. */
  verify?: string;
  /** The scene to start there, in place of each run's own. */
  verifyScene?: string;
  /** Verifies every finish, and lets its best time and its reward wait for that. */
  verifyFirst?: boolean;
  /** Also serves the dashboard and its HTTP API. Without it, the library answers only `/health`. */
  dashboard?: boolean;
  /** Also serves `/metrics`, for Prometheus. */
  metrics?: boolean;
  /** The token of the dashboard, its API and the metrics. By default each server makes its own. */
  adminToken?: string;
  /** Only games that have it may join. */
  password?: string;
  /** Also takes `enet://`, on UDP with the same port number. */
  enet?: boolean;
  /** The name that games on the local network find the server under, or true for the machine's. */
  announce?: string | boolean;
  announcePort?: number;
}

export interface ServerOptions extends ServeOptions, Hooks {}

/** A racer is named by its room and id. The methods that act return false if it is not there. */
export interface GhostlineServer {
  /** For `GhostlineClient.server_url`. */
  readonly url: string;
  readonly port: number;
  /** The dashboard's link and its token, or null without the `dashboard` option. */
  readonly dashboard: { readonly url: string; readonly token: string } | null;
  /** The server clock, in seconds. */
  time(): number;
  rooms(): string[];
  racers(room: string): Racer[];
  /** The last accepted state of the race under way or just ended. */
  stateOf(racer: Pick<Racer, 'room' | 'id'>): RacerState | null;
  /** Raises `event_received(name, data)` in one racer's game or, given a room's name, in all. `data` goes as JSON. */
  send(to: Pick<Racer, 'room' | 'id'> | string, name: string, data?: unknown): boolean;
  /** Racers see only those in their own world. All begin in world 0. */
  setWorld(racer: Pick<Racer, 'room' | 'id'>, world: number): boolean;
  kick(racer: Pick<Racer, 'room' | 'id'>, reason: string): boolean;
  /** Lets nobody new in, gives the races under way so many seconds (300 by default) to finish, and closes. */
  drain(seconds?: number): Promise<void>;
  /** Ends every race with the results so far, tells the clients why, and waits for the hooks. */
  close(): Promise<void>;
}

export type CreateServer = (options?: ServerOptions) => Promise<GhostlineServer>;
