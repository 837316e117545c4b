import { classOf, courseForClass } from '../course/classes.js';
import type { State } from '../protocol/state.js';
import type { OfficialTime } from '../referee/official-time.js';
import { Referee, type Rules, type Verdict } from '../referee/referee.js';
import type { Timing } from '../referee/timing.js';
import type { Violation } from '../referee/violation.js';
import { GridStart } from './grid-start.js';
import type { RacerResult, Registration } from './race-report.js';
import { Journey, type Route } from './route.js';

/** `watch` with a wrong tuning reports every state; the first ones tell the story. */
const MAX_VIOLATIONS_KEPT = 200;
/** A game that heard of the start in time sets off within a few frames of it. */
const LATE_START_SECONDS = 0.1;

function bestLapOf(splits: number[], gatesPerLap: number, setOffAt: number): number | null {
  const ends = splits.filter((_, index) => (index + 1) % gatesPerLap === 0);
  return ends.length > 0 ? Math.min(...ends.map((end, lap) => end - (ends[lap - 1] ?? setOffAt))) : null;
}

/** One racer in one race, with a referee and rules of its own. */
export class Entrant {
  readonly id: number;
  readonly className: string;
  readonly referee: Referee;
  readonly journey = new Journey();
  readonly violations: Violation[] = [];
  heardAt = 0;
  /** Set once the race has closed on a racer whose link was down. */
  graceUntil = Number.POSITIVE_INFINITY;
  /** How long after the start it set off, by its own stamp. */
  private startLagSeconds: number | null = null;
  private readonly gridStart: GridStart | undefined;

  constructor(
    readonly registration: Registration,
    private readonly rules: Rules,
    timing?: Timing,
  ) {
    this.id = registration.id;
    this.className = classOf(rules.course, registration.className)?.name ?? '';
    const course = courseForClass(rules.course, this.className);
    if (registration.body !== undefined) course.body = registration.body;
    const slot = course.grid?.[(registration.slot ?? 0) - 1];
    this.gridStart = slot && new GridStart(course, slot);
    this.referee = new Referee({ ...rules, course, enforced: rules.enforced && !registration.pacer }, timing);
    this.referee.bestRoundTripSeconds = registration.roundTripSeconds;
  }

  receive(state: State, arrival: number): Verdict[] {
    this.gridStart?.meet(state);
    return this.referee.receive(state, arrival);
  }

  /** Due after the referee has judged. Past the line the racer's way no longer counts. */
  leaveTrail(route: Route): void {
    const { accepted, progress, finish } = this.referee;
    if (!accepted || accepted === this.journey.last || (finish && this.journey.leg === progress.passed)) return;
    this.gridStart?.follow(accepted);
    route.follow(this.journey, accepted, progress.passed);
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
    this.referee.retire(`The race ended before you passed gate ${this.referee.progress.nextGateIndex + 1}.`);
  }

  /** `rank` counts from 1 in its class, and is the place of one who has finished. */
  result(rank: number, rewarded: boolean): RacerResult {
    const { id, name, playerId, bot } = this.registration;
    const { finish, outcome, splits, reason, strikes, corrections } = this.referee;
    const times = splits.map((split) => split.seconds);
    const headStartSeconds = this.gridStart?.headStartSeconds ?? 0;
    return {
      id,
      name,
      playerId,
      bot,
      outcome,
      className: this.className,
      place: finish && rank,
      time: finish?.seconds ?? null,
      splits: times,
      bestLap: bestLapOf(times, this.rules.course.gates.length, -headStartSeconds),
      headStartSeconds,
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
