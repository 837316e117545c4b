import type { RaceReport, RacerResult, RaceSetup } from '../race/race-report.js';
import { isTester } from '../race/racer.js';

/** Longer than any race. */
const REMEMBERED_SECONDS = 3 * 3600;

/** `overlapped`: the player has the reward of a race that overlaps this one. */
export type Reward = 'granted' | 'pending' | 'overlapped' | 'none';

/** A time that beats the player's best on its leaderboard. The earlier times are null where there was none. */
export interface NewBest {
  racerId: number;
  time: number;
  place: number;
  previousBest: number | null;
  previousRecord: number | null;
}

/** `unchecked`: the verifier itself failed, which is not held against the racer. */
export type VerificationStatus = 'pending' | 'verified' | 'unverified' | 'unchecked';

export interface VerificationNews {
  racerId: number;
  status: VerificationStatus;
  reason: string;
  /** A best time that waited for this. */
  best: NewBest | null;
}

/** Keeps one race, and decides its rewards. A promise resolves when its write is over; null means that none is needed. */
export interface RaceLedger {
  /** The room sets it, to hear how each finish stands with the verifier. */
  onVerification?(news: VerificationNews): void;
  finish(result: RacerResult, now: number, expectsInputs?: boolean): Promise<void> | null;
  end(report: RaceReport): Promise<NewBest[]> | null;
  rewardOf(playerId: string): Reward;
}

/** Called when a race's start is fixed. */
export type Ledger = (setup: RaceSetup, startsAt: number) => RaceLedger;

/** For a server that stores nothing. Of races that overlap, a player earns the reward of the first that it finishes. */
export function memoryLedger(): Ledger {
  /** By player id, oldest first. */
  const rewardedAt = new Map<string, number>();
  return ({ enforced }, startsAt) => {
    const rewards = new Map<string, Reward>();
    return {
      finish(result, now) {
        const { playerId } = result;
        if (!enforced || !isTester(result) || rewards.has(playerId)) return null;
        const overlaps = (rewardedAt.get(playerId) ?? startsAt) > startsAt;
        rewards.set(playerId, overlaps ? 'overlapped' : 'granted');
        if (overlaps) return null;
        rewardedAt.delete(playerId);
        rewardedAt.set(playerId, now);
        for (const [oldest, at] of rewardedAt) {
          if (now - at < REMEMBERED_SECONDS) break;
          rewardedAt.delete(oldest);
        }
        return null;
      },
      end: () => null,
      rewardOf: (playerId) => rewards.get(playerId) ?? 'none',
    };
  };
}
