import type { Course } from '../course/course.js';
import type { VerificationStatus } from './ledger.js';

export interface PageRequest {
  /** Who asks. */
  playerId: string;
  /** From 1, or 0 for the page around the player. */
  firstPlace: number;
  count: number;
}

export interface LeaderboardEntry {
  place: number;
  name: string;
  time: number;
  isOwn: boolean;
  /** Empty for a time that has no run. */
  runId: string;
  verification: VerificationStatus | '';
}

export interface LeaderboardPage {
  /** 0 for a course that nobody has raced. */
  revision: number;
  total: number;
  entries: LeaderboardEntry[];
  own: LeaderboardEntry | null;
}

export const EMPTY_PAGE: LeaderboardPage = { revision: 0, total: 0, entries: [], own: null };

/** The stored best times and runs, as a room asks for them. Either answer rejects while the storage is in trouble. */
export interface Records {
  page(board: { course: Course; className: string; enforced: boolean }, request: PageRequest): Promise<LeaderboardPage>;
  /** Null for a run that is not kept. */
  runFile(id: string): Promise<Uint8Array | null>;
}
