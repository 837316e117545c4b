import type { State } from '../protocol/state.js';
import type { RaceInput } from '../race/race.js';
import type { RaceReport, RacerResult, RaceSetup } from '../race/race-report.js';
import { isLoadRacer, isTester, type Racer } from '../race/racer.js';
import type { NewBest, RaceLedger, Reward, VerificationNews } from '../room/ledger.js';
import { headerOf } from '../run/run.js';
import { RunTape } from '../run/run-tape.js';
import { LinkMeter } from './link-meter.js';
import type { Standing } from './queries/verifications.js';
import type { ResultStore } from './result-store.js';
import { type Claim, raceToStore, resultToStore, type TapedRun } from './to-store.js';

const PROVISIONAL = 'Provisional: the race had not ended.';

export type Decided = Standing & { best: NewBest | null };

/** What a race needs of a server's verifier. */
export interface Verifier {
  /** Every finish is verified before it counts. Otherwise only best times are, afterwards. */
  waits: boolean;
  /** For a run that has just become pending. */
  follow(racer: Racer, raceId: string, hear: (decided: Decided) => void): void;
}

/** Stores one race as it goes: each person's finish with its reward, and then the results. */
export class RaceInStore implements RaceLedger {
  /** From the start to the latest input. Null once the race has ended. */
  seconds: number | null = 0;
  onVerification = (_news: VerificationNews): void => {};
  private readonly fromMs = Date.now();
  private readonly links = new Map<number, LinkMeter>();
  /** Of the people, by racer id. */
  private readonly tapes: Map<number, RunTape>;
  /** By player id. */
  private readonly claims = new Map<string, { claim: Claim; reward: Reward }>();

  constructor(
    readonly setup: RaceSetup,
    private readonly store: ResultStore,
    private readonly verifier: Verifier | null = null,
  ) {
    this.tapes = new Map(setup.entrants.filter(isTester).map(({ id }) => [id, new RunTape()]));
    if (this.tapes.size > 0) store.prepare();
  }

  accept(racerId: number, state: State): void {
    this.tapes.get(racerId)?.add(state);
  }

  hear(input: RaceInput): void {
    this.seconds = Math.max(0, input.at);
    if (input.kind === 'pause') {
      const { at, seconds, recoverySeconds } = input;
      for (const { id } of this.setup.entrants) this.linkOf(id).excuse(at, at + seconds + recoverySeconds);
    }
    if (!('racerId' in input)) return;
    const link = this.linkOf(input.racerId);
    link.hear(input.at);
    if (input.kind === 'roundTrip') link.measure(input.seconds);
    else if (input.kind === 'retire') link.stop();
  }

  finish(result: RacerResult, _now: number, expectsInputs = false): Promise<void> | null {
    const link = this.linkOf(result.id);
    link.stop();
    this.tapes.get(result.id)?.noteFinish();
    if (!isTester(result)) return null;
    const { id: racerId, playerId } = result;
    // A player's second seat adds no claim.
    const isFirst = this.setup.enforced && !this.claims.has(playerId);
    const claim = isFirst ? { playerId, racerId, fromMs: this.fromMs, untilMs: Date.now() } : null;
    const decide = (reward: Reward): void => void (claim && this.claims.set(playerId, { claim, reward }));
    decide('pending');
    const provisional = { ...result, place: null, reason: PROVISIONAL, violations: [] };
    const stored = resultToStore(provisional, link.quality, this.setup);
    const waits = this.verifier?.waits ?? false;
    const check = this.verifier || expectsInputs ? { waits, expectsInputs } : null;
    const written = this.store.write('saveFinish', raceToStore(this.setup), stored, claim, check);
    if (waits) this.follow(result, decide);
    return written.then(
      (isGranted) => (waits ? undefined : decide(isGranted ? 'granted' : 'overlapped')),
      () => decide('none'),
    );
  }

  end({ racers, seconds }: RaceReport): Promise<NewBest[]> | null {
    this.seconds = null;
    if (racers.some(isLoadRacer) && !racers.some(isTester)) return null;
    const results = racers
      .filter((racer) => !isLoadRacer(racer))
      .map((racer) => {
        const link = this.linkOf(racer.id);
        link.hear(seconds);
        return resultToStore(racer, link.quality, this.setup);
      });
    const claims = racers.flatMap(({ id, playerId, rewarded }) => {
      const { claim, reward } = this.claims.get(playerId) ?? {};
      const isDue = reward === 'granted' || (reward === 'pending' && !this.verifier?.waits);
      return claim && rewarded && isDue ? [{ ...claim, racerId: id }] : [];
    });
    const runs = racers.flatMap((racer) => this.runOf(racer) ?? []);
    this.links.clear();
    this.tapes.clear();
    // The store has warned of a write that it gives up.
    const verifiesBests = this.verifier?.waits === false;
    return this.store.write('saveRace', raceToStore(this.setup), results, claims, runs, verifiesBests).then(
      (bests) => {
        const improved = verifiesBests ? racers.filter(({ id }) => bests.some(({ racerId }) => racerId === id)) : [];
        for (const racer of improved) this.follow(racer);
        return bests;
      },
      () => [],
    );
  }

  rewardOf(playerId: string): Reward {
    return this.claims.get(playerId)?.reward ?? 'none';
  }

  private follow({ id, name, playerId, bot }: RacerResult, decideReward?: (reward: Reward) => void): void {
    this.onVerification({ racerId: id, status: 'pending', reason: '', best: null });
    this.verifier?.follow(
      { room: this.setup.room, id, name, playerId, bot },
      this.setup.id,
      ({ isRewarded, ...news }) => {
        if (isRewarded) decideReward?.('granted');
        else decideReward?.(news.status === 'unverified' ? 'none' : 'overlapped');
        this.onVerification({ racerId: id, ...news });
      },
    );
  }

  private runOf(result: RacerResult): TapedRun | null {
    const taped = this.tapes.get(result.id)?.take();
    const header = taped && headerOf(this.setup, result);
    return taped && header ? { racerId: result.id, playerId: result.playerId, header, taped } : null;
  }

  private linkOf(racerId: number): LinkMeter {
    const link = this.links.get(racerId) ?? new LinkMeter();
    this.links.set(racerId, link);
    return link;
  }
}
