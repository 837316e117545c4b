import { InputError } from '../text/input-error.js';

/** Bytes that are no run. The message is a clause, to follow the name of the file. */
export class RunError extends InputError {}

export const damaged = (cause: string): RunError => new RunError(`the run is damaged: ${cause}. Get it again.`);

export function demand(holds: boolean, flaw: string): void {
  if (!holds) throw damaged(flaw);
}
