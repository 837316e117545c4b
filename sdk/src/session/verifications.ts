import { GhostlineResult } from '../data/ghostline_result';

/** Keeps this racer's results up to date with the verifier, whose word may come before them or long after. */
export class _Verifications extends RefCounted {
  /** Of the race that has no results yet. */
  private early_status: string = '';
  /** Oldest first, as the verifier takes them. */
  private pending: GhostlineResult[] = [];

  note_status(status: string): void {
    if (status === 'pending' || this.pending.is_empty()) this.early_status = status;
    else (this.pending.pop_front() as GhostlineResult).verification = status;
  }

  note_result(own: GhostlineResult): void {
    own.verification = this.early_status;
    if (this.early_status === 'pending') this.pending.append(own);
    this.early_status = '';
  }
}
