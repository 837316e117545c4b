import type { State } from '../protocol/state.js';
import { Race, type RaceInput, type RaceVerdict } from '../race/race.js';
import type { RaceReport, RacerResult, RaceSetup } from '../race/race-report.js';
import { Relay } from '../relay/relay.js';
import { ClosingNews } from './closing-news.js';
import { JudgingTime, TOO_SLOW_TO_JUDGE } from './judging-time.js';
import type { Member } from './member.js';
import { notify, type ToldResults } from './observer.js';
import type { RoomOptions } from './options.js';
import { Snapshot } from './snapshot.js';
import { StandingsFeed, splitsFor } from './standings.js';
import { StoredNews } from './stored-news.js';

const NOTICE_PERIOD_SECONDS = 5;
/** With the longest names, the largest room's results still fit one message. */
const MAX_REASON_BYTES = 180;

type Untimed<T> = T extends unknown ? Omit<T, 'at'> : never;

const forWire = (racers: ToldResults['racers']) =>
  racers.map((racer) => ({
    ...racer,
    place: racer.place ?? 0,
    time: racer.time ?? 0,
    reason: Buffer.from(racer.reason).toString('utf8', 0, MAX_REASON_BYTES),
  }));

/** A race and its audience: it feeds the race what arrives, and tells each member what concerns it. */
export class LiveRace {
  readonly race: Race;
  readonly relay: Relay;
  readonly news: StoredNews;
  private readonly standings = new Snapshot('standings', 0.5, 0.04);
  private readonly standingsFeed: StandingsFeed;
  private readonly closingNews: ClosingNews;
  private readonly judgingTime: JudgingTime | undefined;
  /** The race knows of the server's pauses up to here. */
  private pausesToldUntil: number;

  constructor(
    setup: RaceSetup,
    readonly startsAt: number,
    private readonly members: ReadonlyMap<number, Member>,
    private readonly options: RoomOptions,
    now: number,
  ) {
    this.pausesToldUntil = now;
    this.judgingTime = options.stopwatch && new JudgingTime(options.stopwatch);
    this.race = new Race(setup, options.makeTiming);
    this.standingsFeed = new StandingsFeed(this.race);
    this.closingNews = new ClosingNews(this.race, members, forWire);
    this.relay = new Relay(members, setup.course.start, options);
    this.news = new StoredNews(setup, startsAt, members, options);
    notify(options, (observer) => observer.raceStarted?.(setup));
  }

  feed(untimed: Untimed<RaceInput>, now: number): void {
    if (this.race.report) return;
    this.catchUp(now);
    this.apply(Object.assign(untimed, { at: now - this.startsAt }), now);
  }

  receiveStates(sender: Member, states: State[], now: number): void {
    for (const state of states) this.feed({ kind: 'state', racerId: sender.seat.id, state }, now);
    this.relay.sendIfComplete(now);
  }

  advance(now: number): void {
    this.catchUp(now);
    this.relay.advance(now);
    this.news.advance(now);
    this.closingNews.advance();
    this.standings.publish(this.members, now, () => this.standingsFeed.describe(now - this.startsAt));
  }

  conclude(report: RaceReport, now: number): void {
    notify(this.options, (observer) => observer.raceEnded?.(report));
    this.standings.hurry();
    this.relay.send(now);
    this.advance(now);
    this.news.afterEnd(report, now, (told) => this.tellResults(told));
  }

  private tellResults({ racers }: ToldResults): void {
    const results = forWire(racers);
    const splits = splitsFor(racers);
    for (const { seat } of this.members.values()) {
      seat.send(splits(seat.id));
      seat.send({ type: 'results', results });
    }
  }

  private catchUp(now: number): void {
    if (this.options.pauses.lastEndedAt > this.pausesToldUntil) this.tellPauses(now);
    this.stepUntil(now - this.startsAt, now);
  }

  private tellPauses(now: number): void {
    for (const { from, to, recoveredAt } of this.options.pauses.endedBetween(this.pausesToldUntil, now)) {
      this.pausesToldUntil = to;
      const at = Math.max(from - this.startsAt, this.race.now);
      this.stepUntil(at, now);
      if (this.race.report) return;
      this.apply({ kind: 'pause', at, seconds: to - this.startsAt - at, recoverySeconds: recoveredAt - to }, now);
    }
  }

  /** A step at a time, so that a racer whose held states are slow to judge is stopped among them. */
  private stepUntil(at: number, now: number): void {
    while (this.race.hasStepDue(at)) {
      this.judgingTime?.start();
      this.settle(this.race.step(), now);
    }
  }

  private apply(input: RaceInput, now: number): void {
    notify(this.options, (observer) => observer.raceInput?.(this.race.setup, input));
    this.judgingTime?.start();
    this.settle(this.race.apply(input), now);
  }

  /** `verdicts` come from one step or input, so their cost is one racer's. */
  private settle(verdicts: RaceVerdict[], now: number): void {
    const racerId = verdicts[0]?.racerId;
    if (racerId === undefined) return;
    const isOverspent = this.judgingTime?.charge(racerId, now) === false;
    for (const each of verdicts) this.announce(each, now);
    if (isOverspent) this.apply({ kind: 'retire', at: this.race.now, racerId, reason: TOO_SLOW_TO_JUDGE }, now);
  }

  private announce({ racerId, verdict }: RaceVerdict, now: number): void {
    const member = this.members.get(racerId);
    if (!member) return;
    switch (verdict.type) {
      case 'accepted': {
        const allowed = notify(this.options, (observer) => observer.stateAccepted?.(member.ref, verdict.state));
        this.relay.add(member, verdict.state, verdict.arrival, !allowed, now);
        break;
      }
      case 'violation':
        notify(this.options, (observer) => observer.violation?.(member.ref, verdict.violation));
        if (!verdict.violation.struck) this.warn(member, verdict.violation.reason, now);
        break;
      case 'finished': {
        const result = this.race.results().find(({ id }) => id === racerId) as RacerResult;
        const message = { ...verdict, place: result.place ?? 0 };
        this.news.afterFinish(result, now, () => member.seat.send(message));
        break;
      }
      case 'disqualified':
        this.relay.remove(member);
        member.seat.send(verdict);
        break;
      default:
        member.seat.send(verdict);
    }
  }

  private warn(member: Member, reason: string, now: number): void {
    if (now - member.noticedAt < NOTICE_PERIOD_SECONDS) return;
    member.noticedAt = now;
    member.seat.send({ type: 'notice', text: `An enforcing server would strike this: ${reason}` });
  }
}
