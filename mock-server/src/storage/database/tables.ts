import type { ColumnType, Kysely } from 'kysely';
import type { VerificationStatus } from '../../room/ledger.js';

/** Stored as 0 or 1 in both databases. */
type Flag = ColumnType<number, number | boolean, number | boolean>;

/** The present schema. Columns are in snake case in the database, and dates are ISO 8601 text in UTC. */
export interface Tables {
  courses: { id: number; name: string; revision: number; outline: string; geometrySum: number };
  races: { number: number; id: string; courseId: number; room: string; storedAt: string; enforced: Flag; final: Flag };
  /** `tag` stands in for the id wherever that may not be shown. `name` is the latest. */
  players: { id: string; tag: string; name: string };
  results: {
    raceId: string;
    racerId: number;
    /** Orders those who have no place. */
    rank: number;
    name: string;
    playerId: string;
    bot: Flag;
    class: string;
    outcome: string;
    place: number | null;
    time: number | null;
    bestLap: number | null;
    /** What a grid slot ahead of the start saved, which a best time includes. */
    headStart: number;
    /** It was judged by other solids than the race's course has, and so sets no best time there. */
    otherSolids: Flag;
    /** JSON. */
    splits: string;
    stalled: Flag;
    strikes: number;
    reason: string;
    /** JSON. */
    outages: string;
    roundTrip: number | null;
    worstRoundTrip: number | null;
  };
  violations: {
    raceId: string;
    racerId: number;
    number: number;
    check: string;
    struck: Flag;
    sim: number;
    at: number;
    x: number;
    y: number;
    z: number;
    measured: number | null;
    limit: number | null;
    reason: string;
  };
  /** The span is on the database's clock. Rewards of version 1 have none. */
  rewards: { raceId: string; playerId: string; racerId: number; fromMs: number | null; untilMs: number | null };
  bestTimes: {
    courseId: number;
    class: string;
    /** 1 or 0, as its race. */
    enforced: number;
    playerId: string;
    name: string;
    time: number;
    raceId: string;
    racerId: number;
    /** Of two equal times, the earlier leads. */
    raceNumber: number;
  };
  timeBands: { courseId: number; class: string; enforced: number; fromTime: number; times: number };
  runs: {
    raceId: string;
    racerId: number;
    playerId: string;
    courseId: number;
    honest: Flag;
    /** Among the latest on its course, and so kept even if it is no best time. */
    latest: Flag;
    /** Its file. SQLite's driver may give an ArrayBuffer. */
    bytes: Uint8Array;
  };
  verifications: {
    raceId: string;
    racerId: number;
    playerId: string;
    /** Empty where only the inputs are kept. */
    status: VerificationStatus | '';
    reason: string;
    /** Its best time and its reward count only once it is verified, or could not be checked. */
    waits: Flag;
    expectsInputs: Flag;
    /** On which the verifier itself failed. */
    attempts: number;
    askedMs: number;
    decidedBy: string;
    /** The span of a reward that waits. */
    fromMs: number | null;
    untilMs: number | null;
    /** Their file, for as long as the run is kept. No game and no public route may be given it. */
    inputs: Uint8Array | null;
  };
  reports: {
    id: number;
    receivedAt: string;
    room: string;
    name: string;
    playerId: string;
    json: string;
    raceId: string | null;
    raceSeconds: number | null;
  };
}

export type Queries = Kysely<Tables>;
