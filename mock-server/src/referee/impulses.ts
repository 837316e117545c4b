import type { Tuning } from '../course/tuning.js';
import type { Fault } from './violation.js';

/** A jolt costs a token from a bucket that refills with sim. */
export class ImpulseCheck {
  private tokens: number;
  private sim = 0;

  constructor(tuning: Tuning) {
    this.tokens = tuning.impulseTokens;
  }

  spend(sim: number, { impulseTokens, impulseRefillSeconds }: Tuning): Fault | null {
    const regained = ((sim - this.sim) * impulseTokens) / impulseRefillSeconds;
    this.tokens = Math.min(impulseTokens, this.tokens + regained) - 1;
    this.sim = sim;
    if (this.tokens >= -1e-9) return null;
    const measured = impulseTokens - this.tokens;
    const reason = `Jumped or swerved too often: ${measured.toFixed(1)} impulses in use, where the limit is ${impulseTokens}.`;
    return { check: 'impulses', measured, limit: impulseTokens, reason };
  }
}
