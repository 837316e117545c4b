export interface StoredResult {
  id: number;
  name: string;
  playerId: string;
  bot: boolean;
  outcome: string;
  place: number | null;
  time: number | null;
  splits: number[];
  stalled: boolean;
  strikes: number;
  rewarded: boolean;
  reason: string;
}

export interface StoredRace {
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

export interface BestTime {
  name: string;
  playerId: string;
  time: number;
  raceId: string;
}

export interface Leaderboard {
  course: string;
  revision: number;
  /** Each player's best, fastest first. */
  times: BestTime[];
}

export interface PlaytestReport {
  id: number;
  receivedAt: string;
  room: string;
  name: string;
  playerId: string;
  /** Valid JSON, but whatever the game sent: show it as text. */
  json: string;
}
