import type { RaceReport, RacerResult, RaceSetup } from '../race/race-report.js';
import { runIdOf } from '../run/run.js';
import type { NewBest, RaceLedger, VerificationNews, VerificationStatus } from './ledger.js';
import type { Member } from './member.js';
import { notify, type ToldResults } from './observer.js';
import type { RoomOptions } from './options.js';

/** Two seconds, less the time between two of the room's ticks. */
const MAX_WAIT_SECONDS = 1.9;
const OVERLAPPED = 'No reward: this player earned one in another race at the same time.';

interface Held {
  dueAt: number;
  isWritten: boolean;
  tell(): void;
}

/** Holds a race's finishes and results until they are stored, but not for long. They go out in order. */
export class StoredNews {
  private readonly ledger: RaceLedger;
  private readonly held: Held[] = [];
  /** The racers who were told that their reward is pending. */
  private owed: RacerResult[] = [];
  /** By racer id. */
  private readonly verifications = new Map<number, VerificationStatus>();

  constructor(
    private readonly setup: RaceSetup,
    startsAt: number,
    private readonly members: ReadonlyMap<number, Member>,
    private readonly options: RoomOptions,
  ) {
    this.ledger = options.ledger(setup, startsAt);
    this.ledger.onVerification = (news) => this.tellVerification(news);
  }

  afterFinish(result: RacerResult, now: number, tell: () => void): void {
    const { id, name, playerId, bot } = result;
    const hadReward = this.ledger.rewardOf(playerId) !== 'none';
    const announce = (): void => {
      if (hadReward || this.ledger.rewardOf(playerId) !== 'granted') return;
      const racer = { room: this.setup.room, id, name, playerId, bot };
      notify(this.options, (observer) => observer.rewarded?.(racer, this.setup.id));
    };
    const written = this.ledger.finish(result, now, this.askForInputs(id));
    if (written) this.hold(written.then(announce), now, tell);
    else {
      announce();
      tell();
    }
  }

  afterEnd(report: RaceReport, now: number, tell: (results: ToldResults) => void): void {
    const written = this.ledger.end(report)?.then((bests) => this.tellBests(bests));
    this.hold(written ?? null, now, () => {
      const results = { ...report, racers: report.racers.map((racer) => this.withReward(racer)) };
      this.owed = results.racers.filter(({ rewardPending }) => rewardPending);
      notify(this.options, (observer) => observer.resultsTold?.(results));
      tell(results);
    });
  }

  advance(now: number): void {
    while (this.held[0] && (this.held[0].isWritten || this.held[0].dueAt <= now)) this.held.shift()?.tell();
  }

  /** For a room that can wait no longer. */
  flush(): void {
    this.advance(Number.POSITIVE_INFINITY);
  }

  /** At once, since a game may leave as soon as it hears of its finish. Returns whether it asked. */
  private askForInputs(racerId: number): boolean {
    const member = this.members.get(racerId);
    if (!member || !this.options.keepInputs || member.recordedStart !== member.acknowledged) return false;
    member.seat.send({ type: 'inputsWanted', ticket: runIdOf(this.setup.id, racerId) });
    return true;
  }

  private tellVerification({ racerId, status, reason, best }: VerificationNews): void {
    if (best) this.tellBests([best]);
    this.verifications.set(racerId, status);
    const seat = this.members.get(racerId)?.seat;
    seat?.send({ type: 'verification', status, reason });
    if (status === 'unverified') seat?.send({ type: 'notice', text: `This run is unverified. ${reason}` });
    this.settleOwed();
  }

  private hold(written: Promise<void> | null, now: number, tell: () => void): void {
    const held = { dueAt: now + MAX_WAIT_SECONDS, isWritten: written === null, tell };
    this.held.push(held);
    this.advance(now);
    written
      ?.then(() => {
        held.isWritten = true;
        this.advance(now);
        this.settleOwed();
      })
      .catch(this.options.onError);
  }

  private tellBests(bests: NewBest[]): void {
    for (const { racerId, time, place, previousBest, previousRecord } of bests) {
      const beaten = { previousBest: previousBest ?? 0, previousRecord: previousRecord ?? 0 };
      this.members.get(racerId)?.seat.send({ type: 'newBest', time, place, ...beaten });
    }
  }

  private withReward(racer: RacerResult): ToldResults['racers'][number] {
    const reward = racer.rewarded ? this.ledger.rewardOf(racer.playerId) : 'none';
    const reason = racer.reason || (reward === 'overlapped' ? OVERLAPPED : '');
    return {
      ...racer,
      reason,
      rewarded: reward === 'granted',
      rewardPending: reward === 'pending',
      verification: this.verifications.get(racer.id) ?? '',
    };
  }

  private settleOwed(): void {
    this.owed = this.owed.filter(({ id, playerId }) => {
      const reward = this.ledger.rewardOf(playerId);
      if (reward !== 'pending') this.members.get(id)?.seat.send({ type: 'reward', rewarded: reward === 'granted' });
      return reward === 'pending';
    });
  }
}
