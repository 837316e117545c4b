import type { State } from '../protocol/state.js';
import type { RaceInput } from '../race/race.js';
import type { RaceReport, RacerResult, RaceSetup } from '../race/race-report.js';
import { isLoadRacer, isTester } from '../race/racer.js';
import type { NewBest, RaceLedger, Reward } from '../room/ledger.js';
import { headerOf } from '../run/run.js';
import { RunTape } from '../run/run-tape.js';
import { LinkMeter } from './link-meter.js';
import type { ResultStore } from './result-store.js';
import { type Claim, raceToStore, resultToStore, type TapedRun } from './to-store.js';

const PROVISIONAL = 'Provisional: the race had not ended.';

/** Stores one race as it goes: each person's finish with its reward, and then the results. */
export class RaceInStore implements RaceLedger {
  /** From the start to the latest input. Null once the race has ended. */
  seconds: number | null = 0;
  private readonly fromMs = Date.now();
  private readonly links = new Map<number, LinkMeter>();
  /** Of the people, by racer id. */
  private readonly tapes: Map<number, RunTape>;
  /** By player id. */
  private readonly claims = new Map<string, { claim: Claim; reward: Reward }>();

  constructor(
    readonly setup: RaceSetup,
    private readonly store: ResultStore,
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

  finish(result: RacerResult): Promise<void> | null {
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
    return this.store
      .write('saveFinish', raceToStore(this.setup), resultToStore(provisional, link.quality, this.setup), claim)
      .then(
        (isGranted) => decide(isGranted ? 'granted' : 'overlapped'),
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
      return claim && rewarded && (reward === 'granted' || reward === 'pending') ? [{ ...claim, racerId: id }] : [];
    });
    const runs = racers.flatMap((racer) => this.runOf(racer) ?? []);
    this.links.clear();
    this.tapes.clear();
    // The store has warned of a write that it gives up.
    return this.store.write('saveRace', raceToStore(this.setup), results, claims, runs).catch(() => []);
  }

  rewardOf(playerId: string): Reward {
    return this.claims.get(playerId)?.reward ?? 'none';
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
