import type { State } from '../protocol/state.js';
import type { Referee, Verdict } from '../referee/referee.js';
import type { Timing } from '../referee/timing.js';
import type { Fault } from '../referee/violation.js';
import { cutOffSeconds } from './cut-off.js';
import { Entrant } from './entrant.js';
import { courseOf, type RaceReport, type RacerResult, type RaceSetup } from './race-report.js';
import { placeOf, rank } from './ranking.js';
import { Route } from './route.js';

/** A live link echoes a probe about twice a second. */
const LINK_DOWN_SECONDS = 1.5;
const GRACE_SECONDS = 30;
const BACKLOG_SECONDS = 5;
const NEVER = Number.POSITIVE_INFINITY;

/** What reached the server, and when: `at` counts from the start. A recording is a list of these. */
export type RaceInput =
  | { kind: 'state'; at: number; racerId: number; state: State }
  | { kind: 'roundTrip'; at: number; racerId: number; seconds: number }
  | { kind: 'retire'; at: number; racerId: number; reason: string }
  | { kind: 'stop'; at: number; reason: string }
  /** The server itself read nothing for `seconds`, and what that held up may take `recoverySeconds` more to arrive. */
  | { kind: 'pause'; at: number; seconds: number; recoverySeconds: number };

export interface RaceVerdict {
  racerId: number;
  verdict: Verdict;
}

/** One race from start to results. The same inputs give the same verdicts, however often it is advanced. */
export class Race {
  report: RaceReport | null = null;
  /** The time of the last input or step. */
  now = Number.NEGATIVE_INFINITY;
  private readonly entrants = new Map<number, Entrant>();
  private readonly awaited = new Map<number, Entrant>();
  private readonly route: Route;
  private closesAt: number;
  private closed = false;
  private isCutOff = false;
  private dueAt: number;
  /** From the server's last pause. No deadline falls before it. */
  private recoveredAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly setup: RaceSetup,
    makeTiming?: () => Timing,
  ) {
    this.route = new Route(setup.course);
    this.closesAt = setup.course.timeLimitSeconds;
    this.dueAt = this.closesAt;
    for (const each of setup.entrants) {
      (each.awaited ? this.awaited : this.entrants).set(
        each.id,
        new Entrant(each, { ...setup, course: courseOf(setup, each) }, makeTiming?.()),
      );
    }
  }

  /** When the race closes, once a finish has started the cut-off. */
  get cutOffAt(): number | null {
    return this.isCutOff ? this.closesAt : null;
  }

  entrantOf(racerId: number): Entrant | undefined {
    return this.entrants.get(racerId);
  }

  refereeOf(racerId: number): Referee | undefined {
    return this.entrants.get(racerId)?.referee;
  }

  ranked(): Entrant[] {
    return rank([...this.entrants.values()], this.route);
  }

  /** As things stand; final once `report` is set. A player with two seats is rewarded once. */
  results(): RacerResult[] {
    const rewardedPlayers = new Set<string>();
    return this.ranked().map((entrant, _, ranked) => {
      const { bot, playerId } = entrant.registration;
      const rewarded = entrant.referee.finish !== null && this.setup.enforced && !bot && !rewardedPlayers.has(playerId);
      if (rewarded) rewardedPlayers.add(playerId);
      return entrant.result(placeOf(entrant, ranked), rewarded);
    });
  }

  /** Returns the verdicts that fell due before the input, and then its own. */
  apply(input: RaceInput): RaceVerdict[] {
    const earlier = this.advance(input.at);
    return this.report ? earlier : earlier.concat(this.take(input));
  }

  advance(at: number): RaceVerdict[] {
    const verdicts: RaceVerdict[] = [];
    while (this.hasStepDue(at)) verdicts.push(...this.step());
    return verdicts;
  }

  hasStepDue(at: number): boolean {
    return !this.report && this.dueAt <= at;
  }

  /** The least part of `advance`, for a caller that acts in between: one racer's held states, or one deadline. */
  step(): RaceVerdict[] {
    this.now = Math.max(this.now, this.dueAt);
    for (const entrant of this.entrants.values()) {
      if (entrant.referee.heldUntil <= this.now) return this.note(entrant, entrant.referee.release(this.now));
    }
    if (!this.isCutOff) this.startCutOffIfDue();
    if (this.now >= this.closesAt) this.close();
    const endsAt = this.endsAt();
    if (endsAt <= this.now) this.end();
    this.dueAt = Math.min(endsAt, this.nextDeadline());
    return [];
  }

  /** For a caller that counts the strikes itself, as a replay under another tuning does. It undoes a finish. */
  disqualify(racerId: number, thirdStrike: Fault): void {
    this.refereeOf(racerId)?.disqualify(thirdStrike);
    this.dueAt = Math.min(this.dueAt, this.now);
  }

  private take(input: RaceInput): RaceVerdict[] {
    this.now = input.at;
    if (input.kind === 'pause') return this.allowForPause(input.seconds, input.recoverySeconds);
    if (input.kind === 'stop') {
      for (const { referee } of this.entrants.values()) referee.retire(input.reason);
      this.end();
      return [];
    }
    const entrant = this.entrants.get(input.racerId) ?? this.enterLate(input.racerId);
    if (!entrant) return [];
    const { referee } = entrant;
    entrant.heardAt = input.at;
    if (this.closed)
      entrant.graceUntil = Math.min(entrant.graceUntil, Math.max(input.at + BACKLOG_SECONDS, this.recoveredAt));
    let verdicts: RaceVerdict[] = [];
    if (input.kind === 'retire') referee.retire(input.reason);
    else if (input.kind === 'state') verdicts = this.receive(entrant, input.state);
    else referee.bestRoundTripSeconds = Math.min(referee.bestRoundTripSeconds, input.seconds);
    if (this.closed || referee.outcome !== 'racing') this.dueAt = input.at;
    else this.dueAt = Math.min(this.dueAt, referee.heldUntil);
    return verdicts;
  }

  private allowForPause(seconds: number, recoverySeconds: number): RaceVerdict[] {
    this.recoveredAt = this.now + seconds + recoverySeconds;
    const putBack = (deadline: number): number => Math.max(deadline + seconds, this.recoveredAt);
    if (!this.closed) this.closesAt = putBack(this.closesAt);
    for (const entrant of [...this.entrants.values(), ...this.awaited.values()]) {
      if (entrant.referee.outcome === 'racing') entrant.graceUntil = putBack(entrant.graceUntil);
      entrant.referee.notePause(this.now, this.recoveredAt);
    }
    this.dueAt = this.now;
    return [];
  }

  private enterLate(racerId: number): Entrant | undefined {
    const entrant = this.awaited.get(racerId);
    if (entrant) this.entrants.set(racerId, entrant);
    return entrant;
  }

  private receive(entrant: Entrant, state: State): RaceVerdict[] {
    // A grace is time to deliver the backlog, not more time to race.
    if (this.closed && state.sim > this.closesAt) entrant.timeOut();
    return this.note(entrant, entrant.receive(state, this.now));
  }

  private note(entrant: Entrant, verdicts: Verdict[]): RaceVerdict[] {
    entrant.leaveTrail(this.route);
    const told: RaceVerdict[] = [];
    for (const verdict of verdicts) {
      if (entrant.note(verdict)) told.push({ racerId: entrant.id, verdict });
    }
    return told;
  }

  private startCutOffIfDue(): void {
    const seconds = cutOffSeconds([...this.entrants.values()], this.setup.course, this.setup.cutOff);
    if (seconds === null) return;
    this.isCutOff = true;
    this.closesAt = Math.min(this.closesAt, this.now + seconds);
  }

  private close(): void {
    for (const entrant of this.entrants.values()) {
      if (!this.closed) {
        const isLinkDown = this.now - entrant.heardAt > LINK_DOWN_SECONDS;
        entrant.graceUntil = this.now + (isLinkDown ? GRACE_SECONDS : 0);
      }
      if (entrant.graceUntil <= this.now) entrant.timeOut();
    }
    this.closed = true;
  }

  private endsAt(): number {
    let at = this.now;
    for (const { referee } of this.entrants.values()) {
      if (referee.outcome === 'racing') return NEVER;
      at = Math.max(at, referee.finish?.finalAt ?? at);
    }
    return at;
  }

  private nextDeadline(): number {
    let at = this.closed ? NEVER : this.closesAt;
    for (const { referee, graceUntil } of this.entrants.values()) {
      at = Math.min(at, referee.heldUntil, referee.outcome === 'racing' ? graceUntil : NEVER);
    }
    return at;
  }

  private end(): void {
    const { id, room, course, enforced } = this.setup;
    this.report = { id, room, course: course.name, enforced, seconds: Math.max(0, this.now), racers: this.results() };
  }
}
