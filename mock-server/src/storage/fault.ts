import { InputError } from '../text/input-error.js';

export interface Trouble {
  /**
   * - `locked`: another writer is at work.
   * - `unavailable`: the disk or the driver fails for now.
   * - `unusable`: somebody must act, so no server starts on it.
   * - `removed`: the open file is no longer the one at its path.
   * - `rejected`: this one query is wrong, and would fail again.
   */
  kind: 'locked' | 'unavailable' | 'unusable' | 'removed' | 'rejected';
  /** A clause that names no path, host or user, since `/health` shows it to anyone. */
  why: string;
  /** Sentences for the server's owner. */
  advice?: string;
}

/** Why the database did not do what it was asked. */
export class StorageFault extends InputError {
  constructor(
    readonly trouble: Trouble,
    label: string,
  ) {
    super(`${label}: ${trouble.why}. ${trouble.advice ?? ''}`.trim());
  }
}

/** Thrown where the database's label is not known. It becomes a `StorageFault`. */
export class TroubleError extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.why);
  }
}

export const LOCKED: Trouble = { kind: 'locked', why: 'the database is locked by another program' };
