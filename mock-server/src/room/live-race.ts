import { type ServerMessage, serverCodec } from '../protocol/server-messages.js';
import { Race, type RaceInput } from '../race/race.js';
import type { RaceReport, RaceSetup } from '../race/race-report.js';
import type { Verdict } from '../referee/referee.js';
import { Relay } from '../relay/relay.js';
import { JudgingTime, TOO_SLOW_TO_JUDGE } from './judging-time.js';
import type { Member } from './member.js';
import { notify } from './observer.js';
import type { RoomOptions } from './options.js';
import { Snapshot } from './snapshot.js';

const NOTICE_PERIOD_SECONDS = 5;
/** With the longest names, the largest room's results still fit one message. */
const MAX_REASON_BYTES = 180;

type Untimed<T> = T extends unknown ? Omit<T, 'at'> : never;

/** A race and its audience: it feeds the race what arrives, and tells each member what concerns it. */
export class LiveRace {
  readonly race: Race;
  readonly relay: Relay;
  private readonly standings = new Snapshot('standings', 0.5, 0.04);
  private readonly judgingTime: JudgingTime | undefined;
  /** Retired in the middle of a verdict, and not yet in the recording. */
  private readonly overspent: number[] = [];
  private now = 0;

  constructor(
    setup: RaceSetup,
    readonly startsAt: number,
    private readonly members: ReadonlyMap<number, Member>,
    private readonly options: RoomOptions,
  ) {
    this.judgingTime = options.stopwatch && new JudgingTime(options.stopwatch);
    this.race = new Race(setup, (racerId, verdict) => this.announce(racerId, verdict), options.makeTiming);
    this.relay = new Relay(members, setup.course.start, options);
    notify(options, (observer) => observer.raceStarted?.(setup));
  }

  feed(untimed: Untimed<RaceInput>, now: number): void {
    if (this.race.report) return;
    this.now = now;
    const input: RaceInput = Object.assign(untimed, { at: now - this.startsAt });
    notify(this.options, (observer) => observer.raceInput?.(this.race.setup, input));
    this.judgingTime?.start();
    this.race.apply(input);
  }

  advance(now: number): void {
    this.now = now;
    for (const racerId of this.overspent) this.feed({ kind: 'retire', racerId, reason: TOO_SLOW_TO_JUDGE }, now);
    this.overspent.length = 0;
    this.judgingTime?.start();
    this.race.advance(now - this.startsAt);
    this.relay.advance(now);
    this.standings.publish(this.members, now, () => this.describeStandings());
  }

  conclude(report: RaceReport, now: number): void {
    notify(this.options, (observer) => observer.raceEnded?.(report));
    this.standings.hurry();
    this.relay.send(now);
    this.advance(now);
    const results = report.racers.map((racer) => ({
      ...racer,
      place: racer.place ?? 0,
      time: racer.time ?? 0,
      reason: Buffer.from(racer.reason).toString('utf8', 0, MAX_REASON_BYTES),
    }));
    const message = serverCodec.encode({ type: 'results', results });
    for (const { seat } of this.members.values()) seat.sendEncoded(message);
  }

  private describeStandings(): ServerMessage {
    const standings = this.race
      .ranked()
      .map(({ entrant, referee }) => ({ id: entrant.id, passed: referee.progress.passed, outcome: referee.outcome }));
    return { type: 'standings', standings };
  }

  private announce(racerId: number, verdict: Verdict): void {
    const member = this.members.get(racerId);
    if (!member) return;
    switch (verdict.type) {
      case 'accepted': {
        this.chargeJudging(racerId);
        const allowed = notify(this.options, (observer) => observer.stateAccepted?.(member.ref, verdict.state));
        this.relay.add(member, verdict.state, verdict.arrival, !allowed, this.now);
        this.judgingTime?.start();
        break;
      }
      case 'violation':
        notify(this.options, (observer) => observer.violation?.(member.ref, verdict.violation));
        if (!verdict.violation.struck) this.warn(member, verdict.violation.reason);
        break;
      case 'finished':
        notify(this.options, (observer) =>
          observer.finished?.(member.ref, verdict.time, this.race.refereeOf(racerId)?.strikes.total ?? 0),
        );
        member.seat.send({
          ...verdict,
          place: 1 + this.race.ranked().findIndex(({ entrant }) => entrant.id === racerId),
        });
        break;
      case 'disqualified':
        this.relay.remove(member);
        member.seat.send(verdict);
        break;
      default:
        member.seat.send(verdict);
    }
  }

  private chargeJudging(racerId: number): void {
    if (!this.judgingTime || this.judgingTime.charge(racerId, this.now)) return;
    this.race.refereeOf(racerId)?.retire(TOO_SLOW_TO_JUDGE);
    this.overspent.push(racerId);
  }

  private warn(member: Member, reason: string): void {
    if (this.now - member.noticedAt < NOTICE_PERIOD_SECONDS) return;
    member.noticedAt = this.now;
    member.seat.send({ type: 'notice', text: `An enforcing server would strike this: ${reason}` });
  }
}
