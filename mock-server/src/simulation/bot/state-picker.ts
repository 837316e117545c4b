import { add, distance, length, lerp, scale, subtract, type Vector } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';

// `sdk/src/racer/sampling/state_picker.ts` explains these numbers and rules. `sampler.test.ts` holds the two together.
export const BEAT_SECONDS = 4 / 30;
const HAIR_SECONDS = 0.001;
export const FRESH_SECONDS = 0.018;
const LONGEST_GAP_SECONDS = 0.155;
const RESTING_PERIOD_SECONDS = 0.9;
const STATES_PER_SECOND = 11.5;
const BURST_STATES = 12;
const JOLT_SPEED = 1;
const PUSH_OFF_SPEED = 2;
const PUSH_OFF_PROOF_SECONDS = 0.06;
const STRAY_METERS = 0.012;
const STILL_SPEED = 0.02;
const STILL_SECONDS = 0.2;
const SAME_ROTATION = 0.9999995;
const SHARP_TURN = 0.96;

const ZERO: Vector = { x: 0, y: 0, z: 0 };

/** The cosine of half the angle between two states' rotations. */
function alignment({ rotation: a }: State, { rotation: b }: State): number {
  return Math.abs(a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w);
}

/** The bend of the arc that a ghost follows between two states, as in `sdk/src/motion/arc.ts`. */
export function bendBetween(from: State, to: State): Vector {
  const seconds = to.sim - from.sim;
  const change = subtract(from.velocity, to.velocity);
  const changeSpeed = length(change);
  if (changeSpeed < 0.001) return ZERO;
  const meanVelocity = scale(subtract(to.position, from.position), 1 / seconds);
  const mismatch = distance(meanVelocity, lerp(from.velocity, to.velocity, 0.5));
  const trust = Math.max(0, Math.min(1, 2 - (4 * mismatch) / changeSpeed));
  return scale(change, (trust * seconds) / 2);
}

/** Chooses which physics steps to send, by the SDK's rules. A bot rides no mover and has one `racerState`. */
export class StatePicker {
  /** The states to send, in order. The caller empties it. */
  picked: State[] = [];
  /** The first step from this sim on is the next beat. */
  beatSim = BEAT_SECONDS - HAIR_SECONDS;
  private last: State;
  private sent: State;
  /** The samples since the sent state. */
  private trail: State[] = [];
  private touchedSim = -1;
  private stirredSim = 0;
  private budget = BURST_STATES - 1;
  private steadyChange = ZERO;
  /** Both sides of an upward jolt past the budget, until it proves to be a push-off or a shake. */
  private push: { before: State; after: State } | null = null;

  /** `first` is already sent. */
  constructor(first: State) {
    this.last = first;
    this.sent = first;
  }

  /** Picks the newest sample, unless it is picked already. */
  sendLast(): void {
    this.sendPush();
    if (this.last !== this.sent) this.send(this.last);
  }

  /** Starts a new path at `sample`, and sends the end of the old one. */
  restart(sample: State): void {
    this.sendLast();
    this.last = sample;
    this.stirredSim = sample.sim;
    this.steadyChange = ZERO;
    this.send(sample);
  }

  /** Takes the next step. Its `grounded` says whether the racer touches something now. */
  add(sample: State): void {
    const previous = this.last;
    const seconds = sample.sim - previous.sim;
    this.budget = Math.min(this.budget + seconds * STATES_PER_SECOND, BURST_STATES);
    const turn = alignment(sample, previous);
    if (length(sample.velocity) > STILL_SPEED || turn < SAME_ROTATION) this.stirredSim = sample.sim;
    sample.resting = sample.sim - this.stirredSim >= STILL_SECONDS;

    const change = subtract(sample.velocity, previous.velocity);
    const surprise = distance(change, this.steadyChange);
    const isJolted = Math.min(length(change), surprise) > JOLT_SPEED;
    this.steadyChange = surprise > JOLT_SPEED / 2 ? lerp(this.steadyChange, change, JOLT_SPEED / 2 / surprise) : change;
    const isSudden = isJolted || turn < SHARP_TURN;

    const sendsBothSides = (this.sent.resting && !sample.resting) || (isSudden && this.budget >= 2);
    this.judgePush(sample);
    if (sendsBothSides || (this.budget >= 2 && this.strays(sample))) this.sendLast();

    if (sample.grounded) this.touchedSim = sample.sim;
    else sample.grounded = this.touchedSim > this.sent.sim;
    this.last = sample;
    this.trail.push(sample);

    const isBeat = sample.sim >= this.beatSim;
    if (isBeat)
      this.beatSim =
        (Math.floor((sample.sim + sample.lag) / BEAT_SECONDS + 0.2) + 1) * BEAT_SECONDS - sample.lag - HAIR_SECONDS;
    if (sendsBothSides || this.isDue(sample, seconds, isBeat)) {
      this.push = null;
      this.sendLast();
    } else if (isJolted && change.y > PUSH_OFF_SPEED && sample.velocity.y > 0) {
      this.push = { before: previous, after: sample };
    }
  }

  private isDue(sample: State, stepSeconds: number, isBeat: boolean): boolean {
    const waited = sample.sim - this.sent.sim;
    if (this.sent.resting) return isBeat && waited >= RESTING_PERIOD_SECONDS;
    return (isBeat && waited > FRESH_SECONDS) || waited + stepSeconds > LONGEST_GAP_SECONDS;
  }

  /** Whether the arc from the sent state to `sample` would miss the path. */
  private strays(sample: State): boolean {
    const { sent, trail } = this;
    const steps = trail.length + 1;
    if (steps < 3 || sent.resting) return false;
    if (alignment(sample, sent) < SHARP_TURN) return true;
    const bend = bendBetween(sent, sample);
    const misses = ({ sim, position }: State): boolean => {
      const share = (sim - sent.sim) / (sample.sim - sent.sim);
      const onArc = add(lerp(sent.position, sample.position, share), scale(bend, share * (1 - share)));
      return distance(onArc, position) > STRAY_METERS;
    };
    const third = Math.round(steps / 3);
    return misses(trail[third - 1] as State) || misses(trail[steps - third - 1] as State);
  }

  private judgePush(sample: State): void {
    if (!this.push) return;
    const wobble = Math.abs(sample.velocity.y - this.last.velocity.y);
    if (wobble > PUSH_OFF_SPEED || sample.velocity.y <= 0) this.push = null;
    else if (sample.sim - this.push.after.sim >= PUSH_OFF_PROOF_SECONDS) this.sendPush();
  }

  private sendPush(): void {
    if (!this.push) return;
    const { before, after } = this.push;
    this.push = null;
    if (before !== this.sent) this.send(before);
    this.send(after);
    if (this.last !== after) this.last.grounded = this.touchedSim > after.sim;
  }

  private send(state: State): void {
    this.picked.push(state);
    this.sent = state;
    this.budget = Math.max(this.budget - 1, -BURST_STATES);
    this.trail = state === this.last ? [] : this.trail.slice(this.trail.indexOf(state) + 1);
  }
}
