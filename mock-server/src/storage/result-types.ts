// The dashboard's page is compiled against this file, so it imports nothing.

type Vector = Record<'x' | 'y' | 'z', number>;
export type VerificationStatus = 'pending' | 'verified' | 'unverified' | 'unchecked';

/** A time in which the server heard nothing from a racer. */
export interface Outage {
  /** Seconds from the race's start. */
  at: number;
  seconds: number;
}

/** Round trips are in seconds, and null where none was measured. */
export interface LinkQuality {
  outages: Outage[];
  /** The median. */
  roundTrip: number | null;
  worstRoundTrip: number | null;
}

export interface StoredViolation {
  check: string;
  /** False where `watch` only reported it. */
  struck: boolean;
  sim: number;
  /** Seconds from the start on the server clock. */
  at: number;
  position: Vector;
  /** Null where it was not finite. */
  measured: number | null;
  limit: number | null;
  reason: string;
}

export interface Player {
  playerId: string;
  /** Stands in for the id, which is the key to the player's rewards. It is the same on every server of a database. */
  playerTag: string;
  name: string;
}

export interface StoredResult extends Player, LinkQuality {
  id: number;
  bot: boolean;
  /** Empty on a course without classes. */
  class: string;
  outcome: string;
  place: number | null;
  time: number | null;
  bestLap: number | null;
  splits: number[];
  stalled: boolean;
  strikes: number;
  rewarded: boolean;
  reason: string;
  /** How many there were, struck or not. */
  violationCount: number;
  /** These two are left out where the verifier has nothing to say. */
  verification?: VerificationStatus;
  verificationReason?: string;
}

export interface StoredRace {
  /** Counts up as races are stored. */
  number: number;
  id: string;
  room: string;
  course: string;
  /** Counts the changes to the course of this name, from 1. */
  revision: number;
  /** In UTC, as ISO 8601. */
  storedAt: string;
  enforced: boolean;
  /** False while it is under way, and for good if its server was killed: it then holds only provisional finishes. */
  final: boolean;
  /** Leader first. */
  racers: StoredResult[];
}

export interface RaceInDetail extends StoredRace {
  racers: (StoredResult & { violations: StoredViolation[] })[];
  reports: PlaytestReport[];
}

export interface BestTime extends Player {
  verification?: VerificationStatus;
  time: number;
  raceId: string;
}

export interface Leaderboard {
  course: string;
  revision: number;
  class: string;
  /** Each player's best, fastest first. */
  times: BestTime[];
}

export interface StoredRun extends Omit<Player, 'playerTag'> {
  id: string;
  course: string;
  revision: number;
  class: string;
  /** As on a leaderboard. */
  time: number;
  storedAt: string;
  enforced: boolean;
  /** The referee found no fault, struck or not. */
  honest: boolean;
  /** It is the player's best time. */
  isBest: boolean;
}

export type RunFilter = Pick<Filter, 'course' | 'player' | 'limit'>;

export interface PlaytestReport extends Player {
  id: number;
  receivedAt: string;
  room: string;
  /** Valid JSON, but whatever the game sent: show it as text. */
  json: string;
  /** The room's race under way, or else its last. */
  raceId: string | null;
  /** The sender in that race, once its result is stored. */
  racerId: number | null;
  /** Seconds from that race's start, if it was under way. */
  raceSeconds: number | null;
}

export type ReportHeading = Omit<PlaytestReport, 'json'>;

/** Narrows a question. Dates are ISO 8601 in UTC, and `until` is left out of the span. */
export interface Filter {
  course?: string;
  since?: string;
  until?: string;
  /** A player's id, tag or latest name. */
  player?: string;
  limit?: number;
}

export interface RaceFilter extends Filter {
  /** Part of a racer's name, the room, the course or the race's id. */
  search?: string;
  /** Only races with a lower `number`, for the next page. */
  before?: number;
}

export interface Tester extends Player {
  races: number;
  finished: number;
  disqualified: number;
  strikes: number;
  /** Violations that `watch` only reported. */
  watched: number;
  outages: number;
  outageSeconds: number;
  longestOutageSeconds: number;
  /** The median of the races' medians. */
  roundTrip: number | null;
  worstRoundTrip: number | null;
  reports: number;
}

/** A place on a course where several people had violations. */
export interface StrikeSpot {
  course: string;
  revision: number;
  position: Vector;
  /** In metres. */
  radius: number;
  players: number;
  races: number;
  strikes: number;
  watched: number;
  /** The commonest first. */
  checks: string[];
  /** Of the latest violation there. */
  reason: string;
  raceId: string;
  racerId: number;
  at: number;
}

export interface Strike extends Player, StoredViolation {
  raceId: string;
  racerId: number;
  storedAt: string;
  course: string;
  revision: number;
  /** Reasons to think that it was unfair. */
  doubts: { kind: 'outage' | 'spot' | 'report'; text: string }[];
}

/** How the people fared in a span of time. */
export interface Playtest {
  races: number;
  /** The most struck first. */
  testers: Tester[];
  /** The most doubtful first, then the newest. */
  strikes: Strike[];
  /** The most players first. */
  spots: StrikeSpot[];
  /** False if the span held too many violations, so that `strikes` and `spots` come from the newest. */
  complete: boolean;
}
