import { ByteReader, ByteWriter } from '../protocol/bytes.js';
import { MAX_RUN_SECONDS, MAX_RUN_STATES } from '../protocol/limits.js';
import { type State, stateField } from '../protocol/state.js';

/** Holds one racer's accepted states as the wire's bytes, which cost the rooms' thread little time and memory. */
export class RunTape {
  /** Null once the run is past what a file may hold. */
  private writer: ByteWriter | null = new ByteWriter();
  private count = 0;
  private phase: 'racing' | 'crossing' | 'over' = 'racing';

  add(state: State): void {
    if (this.phase === 'over' || !this.writer) return;
    if (this.phase === 'crossing') this.phase = 'over';
    if (++this.count > MAX_RUN_STATES || state.sim > MAX_RUN_SECONDS) this.writer = null;
    else stateField.write(this.writer, state);
  }

  /** The referee tells of a finish before it accepts the state that shows it, so one more is taken. */
  noteFinish(): void {
    if (this.phase === 'racing') this.phase = 'crossing';
  }

  /** For `statesOnTape`. Null unless it holds a whole run. */
  take(): Uint8Array | null {
    return this.phase === 'over' && this.writer ? this.writer.take() : null;
  }
}

export function statesOnTape(bytes: Uint8Array): State[] {
  const reader = new ByteReader(bytes);
  const states: State[] = [];
  while (reader.remaining > 0) states.push({ ...stateField.read(reader), lag: 0, correction: 0 });
  return states;
}
