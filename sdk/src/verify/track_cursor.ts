/** Reads a track of the verifier's job, whose steps are asked for in order. */
export class _TrackCursor extends RefCounted {
  private steps: PackedInt32Array;
  private levels: PackedFloat64Array;
  private passed: int = 0;

  constructor(track: Dictionary) {
    this.steps = PackedInt32Array(track.get('steps') as int[]);
    this.levels = PackedFloat64Array(track.get('values') as float[]);
  }

  at(step: int): float {
    while (this.passed < this.steps.size() && this.steps[this.passed] <= step) this.passed += 1;
    return this.passed === 0 ? 0.0 : this.levels[this.passed - 1];
  }
}
