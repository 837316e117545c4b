import type { Vector } from '../course/vector.js';
import type { State } from '../protocol/state.js';
import type { RaceInput } from '../race/race.js';
import type { RaceReport, RacerResult, RaceSetup } from '../race/race-report.js';
import type { Racer } from '../race/racer.js';
import type { Violation } from '../referee/violation.js';
import type { VerificationStatus } from './ledger.js';

export interface ToldResults extends RaceReport {
  racers: (RacerResult & { rewardPending: boolean; verification: VerificationStatus | '' })[];
}

export interface Verification {
  raceId: string;
  runId: string;
  status: VerificationStatus;
  reason: string;
  difference: { sim: number; position: Vector; meters: number } | null;
}

/** Hears what happens in every room. It is called in the middle of the room's work, so it should act later. */
export interface Observer {
  joined?(racer: Racer): void;
  left?(racer: Racer, reason: string): void;
  /** The rooms' thread was held up for this long, just now. */
  serverPaused?(seconds: number): void;
  roomClosed?(room: string): void;
  /** The start is fixed, and still a moment away. */
  raceStarted?(setup: RaceSetup): void;
  raceInput?(setup: RaceSetup, input: RaceInput): void;
  /** Returning false keeps the state from the other racers. */
  stateAccepted?(racer: Racer, state: State): unknown;
  violation?(racer: Racer, violation: Violation): void;
  /** Here `rewarded` says only who may earn the reward. */
  raceEnded?(report: RaceReport): void;
  /** The results are stored, or have waited long enough. The racers hear them next. */
  resultsTold?(results: ToldResults): void;
  /** Once for each reward, when it is stored. */
  rewarded?(racer: Racer, raceId: string): void;
  /** When a run becomes pending, and when it is decided. */
  verification?(racer: Racer, verification: Verification): void;
  reportSent?(racer: Racer, json: string): void;
  /** A lockstep match has started, dropped a peer or ended. */
  matchNews?(room: string, sentence: string): void;
}

export interface Audience {
  observers: Observer[];
  onError: (error: unknown) => void;
}

/** Calls every observer, whatever the others throw. Returns false if one of them did. */
export function notify({ observers, onError }: Audience, call: (observer: Observer) => unknown): boolean {
  let allowed = true;
  for (const observer of observers) {
    try {
      const answer = call(observer);
      if (answer === false) allowed = false;
      else if (answer instanceof Promise) answer.catch(onError);
    } catch (error) {
      onError(error);
    }
  }
  return allowed;
}
