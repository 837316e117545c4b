import type { OfficialTime } from '../referee/official-time.js';
import { Referee, type Rules, type Verdict } from '../referee/referee.js';
import type { Timing } from '../referee/timing.js';
import type { Violation } from '../referee/violation.js';
import type { RacerResult, Registration } from './race-report.js';

/** `watch` with a wrong tuning reports every state; the first ones tell the story. */
const MAX_VIOLATIONS_KEPT = 200;
/** A game that heard of the start in time sets off within a few frames of it. */
const LATE_START_SECONDS = 0.1;

/** One racer in one race, with a referee and rules of its own. */
export class Entrant {
  readonly id: number;
  readonly referee: Referee;
  readonly violations: Violation[] = [];
  heardAt = 0;
  /** Set once the race has closed on a racer whose link was down. */
  graceUntil = Number.POSITIVE_INFINITY;
  /** How long after the start it set off, by its own stamp. */
  private startLagSeconds: number | null = null;

  constructor(
    readonly registration: Registration,
    rules: Rules,
    timing?: Timing,
  ) {
    this.id = registration.id;
    this.referee = new Referee(registration.pacer ? { ...rules, enforced: false } : rules, timing);
    this.referee.bestRoundTripSeconds = registration.roundTripSeconds;
  }

  /** Keeps a violation for the results. Returns whether the verdict is worth telling. */
  note(verdict: Verdict): boolean {
    if (verdict.type === 'accepted' && verdict.state.sim > 0) this.startLagSeconds ??= verdict.state.lag;
    if (verdict.type !== 'violation') return true;
    // A pace bot obeys no physics, so its faults would only bury the players'.
    const hasRoom = !this.registration.pacer && this.violations.length < MAX_VIOLATIONS_KEPT;
    if (!verdict.violation.struck && !hasRoom) return false;
    this.violations.push(verdict.violation);
    return true;
  }

  timeOut(): void {
    this.referee.retire(`The race ended before you passed gate ${this.referee.progress.nextGateIndex}.`);
  }

  /** `rank` counts from 1, and is the place of one who has finished. */
  result(rank: number, rewarded: boolean): RacerResult {
    const { id, name, playerId, bot } = this.registration;
    const { finish, outcome, splits, reason, strikes, corrections } = this.referee;
    return {
      id,
      name,
      playerId,
      bot,
      outcome,
      place: finish && rank,
      time: finish?.seconds ?? null,
      splits: splits.map((split) => split.seconds),
      stalled: finish?.stalled ?? false,
      rewarded,
      reason: finish ? this.whyRaised(finish) : reason,
      strikes: strikes.total,
      corrections,
      firstStrikeAt: strikes.firstAt,
      violations: this.violations,
    };
  }

  private whyRaised(finish: OfficialTime): string {
    const late = this.startLagSeconds ?? 0;
    const start =
      late > LATE_START_SECONDS ? `You set off ${late.toFixed(2)} s after the start, and that time counts.` : '';
    return `${start} ${finish.reason}`.trim();
  }
}
