import type { Outcome } from '../protocol/server-messages.js';
import type { Referee, Rules } from '../referee/referee.js';
import type { Violation } from '../referee/violation.js';

export interface Entrant {
  id: number;
  name: string;
  playerId: string;
  bot: boolean;
  /** A bot whose movement is only watched. */
  pacer: boolean;
  /** The best seen before the start. */
  roundTripSeconds: number;
}

/** With the inputs that follow it, all that a race's verdicts depend on. */
export interface RaceSetup extends Rules {
  /** Unique across servers and restarts. */
  id: string;
  room: string;
  entrants: Entrant[];
}

export interface RacerResult extends Omit<Entrant, 'roundTripSeconds' | 'pacer'> {
  outcome: Outcome;
  place: number | null;
  /** Official seconds from the start. */
  time: number | null;
  splits: number[];
  /** The finish arrived later than the stall credit forgives, so `time` is later than the truth. */
  stalled: boolean;
  rewarded: boolean;
  /** Why the racer has no time, or why its time was raised. */
  reason: string;
  strikes: number;
  corrections: number;
  firstStrikeAt: number | null;
  violations: Violation[];
}

export interface RaceReport {
  id: string;
  room: string;
  course: string;
  enforced: boolean;
  /** From the start to the end. */
  seconds: number;
  /** Leader first. */
  racers: RacerResult[];
}

export interface Contender {
  entrant: Entrant;
  referee: Referee;
  violations: Violation[];
}

const STALLED_REASON = 'The finish fell inside an outage longer than the stall credit, which cost time.';

/** `ranked` is in the order of places. A player with two seats is rewarded once. */
export function resultsOf(ranked: Contender[], enforced: boolean): RacerResult[] {
  const rewardedPlayers = new Set<string>();
  return ranked.map(({ entrant: { id, name, playerId, bot }, referee, violations }, index) => {
    const { finish, outcome, strikes, corrections } = referee;
    const rewarded = finish !== null && enforced && !bot && !rewardedPlayers.has(playerId);
    if (rewarded) rewardedPlayers.add(playerId);
    return {
      id,
      name,
      playerId,
      bot,
      outcome,
      place: finish && index + 1,
      time: finish?.seconds ?? null,
      splits: referee.splits.map((split) => split.seconds),
      stalled: finish?.stalled ?? false,
      rewarded,
      reason: finish?.stalled ? STALLED_REASON : referee.reason,
      strikes: strikes.total,
      corrections,
      firstStrikeAt: strikes.firstAt,
      violations,
    };
  });
}
