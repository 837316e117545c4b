import { _Arc } from '../../motion/arc';
import { _State } from '../../motion/state';

export namespace _StatePicker {
  /** Every racer sends at the same race times, so that the server can pass a whole room's states on in one message. */
  export const BEAT_SECONDS: float = 4.0 / 30.0;
  /** Keeps rounding from putting a beat off by a step. */
  export const HAIR_SECONDS: float = 0.001;
  /** A state this recent stands in for the one on the beat. */
  export const FRESH_SECONDS: float = 0.018;
  /** The referee takes a longer move for several. */
  export const LONGEST_GAP_SECONDS: float = 0.155;
  export const RESTING_PERIOD_SECONDS: float = 0.9;
  export const STATES_PER_SECOND: float = 11.5;
  export const BURST_STATES: float = 12.0;
  export const JOLT_SPEED: float = 1.0;
  export const PUSH_OFF_SPEED: float = 2.0;
  export const PUSH_OFF_PROOF_SECONDS: float = 0.06;
  export const STRAY_METERS: float = 0.012;
  export const STILL_SPEED: float = 0.02;
  export const STILL_SECONDS: float = 0.2;
  // Dot products of two rotations, which are cosines of half the angle between them.
  export const SAME_ROTATION: float = 0.9999995;
  export const SHARP_TURN: float = 0.96;
}

/**
 * Chooses which physics steps to send, so that arcs between them follow the racer's path. A budget keeps a jittery
 * racer from flooding the link.
 */
export class _StatePicker extends RefCounted {
  /** The states to send, in order. The caller empties it. */
  picked: _State[] = [];
  /** The newest sample. */
  last: _State = new _State();
  /** The first step from this sim on is the next beat. */
  beat_sim: float = _StatePicker.BEAT_SECONDS - _StatePicker.HAIR_SECONDS;

  private _sent: _State = this.last;
  /** The samples since the sent state. */
  private _trail: _State[] = [];
  private _arc: _Arc = new _Arc();
  private _touched_sim: float = -1.0;
  private _budget: float = _StatePicker.BURST_STATES;
  /** The velocity that a step adds when nothing hits the racer. */
  private _steady_change: Vector3 = Vector3.ZERO;
  private _stirred_sim: float = 0.0;
  /** Both sides of an upward jolt past the budget. They go out if it proves to be a push-off and not a shake. */
  private _before_push: _State | null = null;
  private _after_push: _State | null = null;

  /** Picks the newest sample, unless it is picked already. */
  send_last(): void {
    if (this._after_push !== null) this._send_push();
    if (this.last !== this._sent) this._send(this.last);
  }

  /** Ends a rest, for a change that the pose does not show. */
  stir(sim: float): void {
    this._stirred_sim = sim;
  }

  /** Starts a new path at `sample`, and sends the end of the old one. */
  restart(sample: _State): void {
    this.send_last();
    sample.resting = false;
    this.last = sample;
    this._stirred_sim = sample.sim;
    this._steady_change = Vector3.ZERO;
    this._send(sample);
  }

  /** Takes the next step. Its `grounded` says whether the racer touches something now. */
  add(sample: _State, delta: float): void {
    const previous: _State = this.last;
    const sim: float = sample.sim;
    const velocity: Vector3 = sample.velocity;
    this._budget = minf(this._budget + delta * _StatePicker.STATES_PER_SECOND, _StatePicker.BURST_STATES);
    const turn: float = absf(sample.rotation.dot(previous.rotation));
    if (velocity.length() > _StatePicker.STILL_SPEED || turn < _StatePicker.SAME_ROTATION) {
      this._stirred_sim = maxf(this._stirred_sim, sim);
    }
    sample.resting = sim - this._stirred_sim >= _StatePicker.STILL_SECONDS;

    const change: Vector3 = gd.ops.sub(velocity, previous.velocity);
    const jolted: boolean = minf(change.length(), change.distance_to(this._steady_change)) > _StatePicker.JOLT_SPEED;
    this._steady_change = this._steady_change.move_toward(change, _StatePicker.JOLT_SPEED / 2.0);
    const sudden: boolean =
      jolted ||
      turn < _StatePicker.SHARP_TURN ||
      sample.racer_state !== previous.racer_state ||
      sample.move_name !== previous.move_name ||
      sample.mover_index !== previous.mover_index;

    const both_sides: boolean = (this._sent.resting && !sample.resting) || (sudden && this._budget >= 2.0);
    const pushed: boolean = jolted && change.y > _StatePicker.PUSH_OFF_SPEED && velocity.y > 0.0;
    if (this._after_push !== null) this._judge_push(sample);
    if (both_sides || (this._budget >= 2.0 && this._strays(sample))) this.send_last();

    if (sample.grounded) this._touched_sim = sim;
    else sample.grounded = this._touched_sim > this._sent.sim;
    this.last = sample;
    this._trail.append(sample);

    const is_beat: boolean = sim >= this.beat_sim;
    if (is_beat) this.beat_sim = _StatePicker.beat_after(sample);
    if (both_sides || this._is_due(sample, delta, is_beat)) {
      if (!both_sides) this._forget_push();
      this.send_last();
    } else if (pushed) {
      this._before_push = previous;
      this._after_push = sample;
    }
  }

  private _is_due(sample: _State, delta: float, is_beat: boolean): boolean {
    const waited: float = sample.sim - this._sent.sim;
    if (this._sent.resting) {
      const outdated: boolean = sample.racer_state !== this._sent.racer_state;
      return is_beat && (outdated || waited >= _StatePicker.RESTING_PERIOD_SECONDS);
    }
    return (is_beat && waited > _StatePicker.FRESH_SECONDS) || waited + delta > _StatePicker.LONGEST_GAP_SECONDS;
  }

  /** Whether the arc from the sent state to `sample` would miss the path. */
  private _strays(sample: _State): boolean {
    const sent: _State = this._sent;
    const steps: int = this._trail.size() + 1;
    if (steps < 3 || sent.resting) return false;
    if (absf(sample.rotation.dot(sent.rotation)) < _StatePicker.SHARP_TURN) return true;
    this._arc.join(sent, sample);
    const third: int = roundi(steps / 3.0);
    const early: _State = this._trail[third - 1];
    const late: _State = this._trail[steps - third - 1];
    const miss: float = maxf(
      this._arc.position_at(early.sim).distance_to(early.position),
      this._arc.position_at(late.sim).distance_to(late.position),
    );
    return miss > _StatePicker.STRAY_METERS;
  }

  private _judge_push(sample: _State): void {
    const after = this._after_push;
    if (after === null) return;
    const wobble: float = absf(sample.velocity.y - this.last.velocity.y);
    if (wobble > _StatePicker.PUSH_OFF_SPEED || sample.velocity.y <= 0.0) this._forget_push();
    else if (sample.sim - after.sim >= _StatePicker.PUSH_OFF_PROOF_SECONDS) this._send_push();
  }

  private _send_push(): void {
    const before = this._before_push;
    const after = this._after_push;
    this._forget_push();
    if (before === null || after === null) return;
    if (before !== this._sent) this._send(before);
    this._send(after);
    if (this.last !== after) this.last.grounded = this._touched_sim > after.sim;
  }

  private _forget_push(): void {
    this._before_push = null;
    this._after_push = null;
  }

  private _send(state: _State): void {
    this.picked.append(state);
    this._sent = state;
    this._budget = maxf(this._budget - 1.0, -_StatePicker.BURST_STATES);
    if (state === this.last) this._trail.clear();
    else this._trail = this._trail.slice(this._trail.find(state) + 1);
  }

  /** The beat keeps to the race clock, so that a hitch does not put this racer out of step with the room. */
  private static beat_after(sample: _State): float {
    // A lag that has shrunk brings this beat a little early, and it still counts as this one.
    const beats: float = floorf((sample.sim + sample.lag) / _StatePicker.BEAT_SECONDS + 0.2) + 1.0;
    return beats * _StatePicker.BEAT_SECONDS - sample.lag - _StatePicker.HAIR_SECONDS;
  }
}
