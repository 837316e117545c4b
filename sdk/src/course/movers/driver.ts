/** Turns a time into the pose of a moving part. */
@tool
export class _Driver extends RefCounted {
  /** The length of the movement, or 0 if that is not known. */
  seconds: float = 0.0;
  loops: boolean = true;

  /** Takes over whatever moved the part until now. */
  take(): void {}

  /** Undoes `take`. */
  release(): void {}

  /** Poses the part and does nothing else. */
  pose(_at: float): void {}

  /** Poses the part as time passes, so that sounds and calls on the way happen. */
  play(_from: float, to: float): void {
    this.pose(to);
  }

  /** The nodes that it moves. Their descendants move with them. */
  targets(): Node[] {
    return [];
  }
}
