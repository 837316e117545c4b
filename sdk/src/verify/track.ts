import { _Protocol } from '../wire/protocol';
import { _Writer } from '../wire/writer';

/** A whole number at each step, kept as its changes. It starts at 0. */
export class _Track extends RefCounted {
  value: int = 0;
  private changed_at: int = 0;
  // Apart, because like bytes deflate better.
  private gaps: _Writer = new _Writer(0, _Protocol.PROTOCOL_VERSION);
  private differences: _Writer = new _Writer(0, _Protocol.PROTOCOL_VERSION);

  note(step: int, next: int): void {
    if (next === this.value) return;
    this.gaps.unsigned(step - this.changed_at);
    this.differences.signed(next - this.value);
    this.changed_at = step;
    this.value = next;
  }

  write(writer: _Writer): void {
    writer.blob(this.gaps.bytes.slice(1));
    writer.blob(this.differences.bytes.slice(1));
  }
}
