import { randomUUID } from 'node:crypto';
import { messageOf } from '../godot/errors.js';
import type { Racer } from '../race/racer.js';
import { type Audience, notify } from '../room/observer.js';
import { runIdOf } from '../run/run.js';
import { NO_INPUTS, type PendingRun } from '../storage/queries/verifications.js';
import type { Decided, Verifier } from '../storage/race-in-store.js';
import type { ResultStore } from '../storage/result-store.js';
import type { Game } from './game.js';
import { plainVerdict, type Verdict } from './verdict.js';

const MAX_ATTEMPTS = 3;
const MINUTE_MS = 60_000;

export const QUEUE_LIMITS = {
  /** Of pending runs. */
  size: 1000,
  inputsWaitMs: 10 * MINUTE_MS,
  /** Longer than any race. One that has not ended by then was on a server that was killed. */
  raceWaitMs: 300 * MINUTE_MS,
  /** Between two looks, which also see what other servers on the database have done. */
  restMs: 1000,
};

/**
 * Verifies the pending runs of a database, one at a time. The queue itself is in the database, so a restart loses
 * nothing, and any server on it may decide any run.
 */
export class VerifyQueue implements Verifier {
  /** By run id: the races that wait to hear of a run. */
  private readonly followers = new Map<string, (decided: Decided) => void>();
  private working: Promise<void> = Promise.resolve();
  private isClosed = false;
  private wake = (): void => {};

  constructor(
    readonly waits: boolean,
    private readonly store: ResultStore,
    private readonly game: Pick<Game, 'verify' | 'stop'>,
    private readonly audience: Audience,
    private readonly limits = QUEUE_LIMITS,
  ) {}

  start(): void {
    this.working = this.work();
  }

  follow(racer: Racer, raceId: string, hear: (decided: Decided) => void): void {
    const runId = runIdOf(raceId, racer.id);
    this.followers.set(runId, hear);
    const verification = { raceId, runId, status: 'pending', reason: '', difference: null } as const;
    notify(this.audience, (observer) => observer.verification?.(racer, verification));
  }

  /** The run in hand stays pending. A verdict that is being stored is told first, once the store has taken it or closed. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.wake();
    await this.game.stop();
    await this.working;
  }

  private async work(): Promise<void> {
    while (!this.isClosed) {
      // The store has warned of its own trouble.
      const hasWorked = await this.takeTurn().catch(() => false);
      if (hasWorked || this.isClosed) continue;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, this.limits.restMs).unref();
      });
    }
  }

  /** Returns whether it decided a run. */
  private async takeTurn(): Promise<boolean> {
    const followed = [...this.followers.keys()];
    const pending = await this.store.ask('pendingRuns', 2 * this.limits.size);
    await this.tellDecidedElsewhere(followed.filter((id) => !pending.some((run) => run.id === id)));
    const ready: PendingRun[] = [];
    for (const [place, run] of pending.entries()) {
      const verdict = this.verdictWithoutPlay(run, place);
      if (verdict) await this.decide(run.id, verdict);
      else if (run.hasRun && run.hasInputs) ready.push(run);
    }
    return ready[0] !== undefined && !this.isClosed && this.play(ready[0]);
  }

  private verdictWithoutPlay(run: PendingRun, place: number): Verdict | null {
    const waitedMs = Date.now() - run.askedMs;
    if (!run.expectsInputs) return plainVerdict('unverified', 'Its game did not record inputs. Turn record_input on.');
    if (!run.hasInputs) return waitedMs > this.limits.inputsWaitMs ? plainVerdict('unverified', NO_INPUTS) : null;
    if (run.hasRaceEnded && !run.hasRun)
      return plainVerdict('unverified', 'No run is kept of it: it was raced on other solids, or was too long.');
    if (!run.hasRaceEnded && waitedMs > this.limits.raceWaitMs)
      return plainVerdict('unchecked', 'The server was stopped before its race ended.');
    if (place < this.limits.size) return null;
    return plainVerdict('unchecked', `The verifier's queue was full, with ${this.limits.size} runs.`);
  }

  private async play({ id, attempts }: PendingRun): Promise<boolean> {
    const evidence = await this.store.ask('evidence', id);
    if (!evidence) return false;
    const outcome = await this.game.verify(evidence).catch(messageOf);
    if (this.isClosed) return false;
    if (typeof outcome !== 'string') await this.decide(id, outcome);
    else if (attempts + 1 < MAX_ATTEMPTS) await this.store.write('noteAttempts', id, attempts + 1);
    else await this.decide(id, plainVerdict('unchecked', `The verifier failed ${MAX_ATTEMPTS} times. ${outcome}`));
    return typeof outcome !== 'string';
  }

  private async decide(runId: string, { status, reason, difference }: Verdict): Promise<void> {
    const decided = await this.store.write('decideRun', runId, { status, reason }, randomUUID());
    if (!decided) return;
    const { racer, raceId } = decided;
    notify(this.audience, (observer) => observer.verification?.(racer, { raceId, runId, status, reason, difference }));
    if (decided.isRewarded) notify(this.audience, (observer) => observer.rewarded?.(racer, raceId));
    this.tell(runId, decided);
  }

  private async tellDecidedElsewhere(runIds: string[]): Promise<void> {
    if (runIds.length === 0 || this.store.fault) return;
    const standings = await this.store.ask('standings', runIds);
    for (const [at, runId] of runIds.entries()) {
      const standing = standings[at];
      if (!standing) this.followers.delete(runId);
      else if (standing.status !== 'pending') this.tell(runId, { ...standing, best: null });
    }
  }

  private tell(runId: string, decided: Decided): void {
    const hear = this.followers.get(runId);
    this.followers.delete(runId);
    hear?.(decided);
  }
}
