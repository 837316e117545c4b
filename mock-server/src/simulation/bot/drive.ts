import { type Course, gateAfter, respawnPoint } from '../../course/course.js';
import { horizontalLength, scale, subtract, type Vector } from '../../course/vector.js';
import { NO_ROTATION, type Quaternion, rotationFromYaw } from '../../protocol/rotation.js';
import { type State, stateAt } from '../../protocol/state.js';
import { secondsToFinish } from '../../referee/goal.js';
import { Progress as Gates } from '../../referee/progress.js';
import type { Step, Told } from '../bodies/body.js';
import { crossingShare } from '../bodies/gate-aim.js';
import type { Driver, Progress } from './driver.js';
import { type Arrival, Sampler, type Sampling } from './sampler.js';

const STILL: Vector = { x: 0, y: 0, z: 0 };
const TURN_RADIANS_PER_SECOND = 6;
/** Less is the estimate's own noise, and not worth its bytes. */
const MIN_LAG_SECONDS = 0.002;

/** One bot's race: it steps the body, follows the gates, and turns the steps into states. */
export class Drive implements Progress {
  /** The real time from setting off to the finish, or null before it. */
  trueTime: number | null = null;
  /** Its sim at the finish. */
  simTime: number | null = null;
  elapsed = 0;
  falls = 0;
  private waitedSeconds = 0;
  private owedTicks = 0;
  private tick = 0;
  private passed = 0;
  private correction = 0;
  private placement: Vector | null = null;
  private yaw: number;
  private state: State;
  /** The last state of a recorded run, whose looks it keeps where it leaves that run. */
  private look: State | undefined;
  /** A game may take any way that the referee counts, where a bot's own ways lead through the middle of each gate. */
  private readonly gates: Gates | undefined;
  private outbox: State[];
  private readonly sampler: Sampling;

  constructor(
    private readonly course: Course,
    private readonly driver: Driver,
    sample = (first: State): Sampling => new Sampler(first),
  ) {
    const { forward } = gateAfter(course, 0);
    this.yaw = Math.atan2(-forward.x, -forward.z);
    this.look = driver.opening;
    this.gates = driver.opening && new Gates(course);
    this.state = this.look ? { ...this.look, cuts: 0 } : { ...stateAt(course.start), rotation: this.turnTo(STILL) };
    this.outbox = [this.state];
    this.sampler = sample(this.state);
    driver.body.place(course.start);
  }

  get sim(): number {
    return this.tick / this.course.tickRate;
  }

  get gatesLeft(): number {
    return this.course.laps * this.course.gates.length - this.passed;
  }

  /** One physics step's worth of real time has passed; `raceTime` is the bot's estimate of the race clock. */
  frame(raceTime: number): void {
    const seconds = 1 / this.course.tickRate;
    const rate = this.driver.clockRate?.(this) ?? 1;
    this.elapsed += seconds;
    this.owedTicks += rate;
    while (this.owedTicks >= 1) {
      this.owedTicks--;
      const share = this.step(raceTime);
      if (share !== null && this.gatesLeft === 0) {
        this.simTime = this.sim - (1 - share) * seconds;
        this.trueTime = this.elapsed + this.waitedSeconds - ((1 - share + this.owedTicks) * seconds) / rate;
      }
    }
  }

  takeStates(): State[] | null {
    const states = this.outbox;
    if (states.length === 0) return null;
    this.outbox = [];
    return states;
  }

  /** False for a correction that it has already carried out. The caller runs no frame for `waitSeconds`. */
  correct(number: number, passed: number, waitSeconds: number): boolean {
    if (number === this.correction) return false;
    this.correction = number;
    this.passed = passed;
    this.gates?.returnTo(passed);
    this.placement = respawnPoint(this.course, passed, this.gates?.alternatives.get(passed));
    this.waitedSeconds += waitSeconds;
    if (this.gatesLeft > 0) this.trueTime = this.simTime = null;
    return true;
  }

  /** Gives the share of the step at which it crossed its next gate, if it did. */
  private step(raceTime: number): number | null {
    const { course, state: previous } = this;
    this.tick++;
    const { position, grounded, cut, told, isPlaced } = this.move();
    const velocity = cut ?? scale(subtract(position, previous.position), course.tickRate);
    const share =
      this.gatesLeft === 0 ? null : (this.goalShare(told) ?? (cut ? null : this.cross(previous.position, position)));
    if (share !== null) this.passed = Math.max(this.passed + 1, this.gates?.passed ?? 0);
    const lag = this.driver.forgeLag?.(this) ?? raceTime - this.sim;
    this.state = {
      cuts: 0,
      grounded,
      resting: false,
      sim: this.sim,
      position,
      velocity,
      rotation: this.look?.rotation ?? this.turnTo(velocity),
      lag: Math.abs(lag) < MIN_LAG_SECONDS ? 0 : lag,
      racerState: this.look?.racerState ?? 0,
      mover: null,
      values: null,
      correction: this.correction,
    };
    const arrival: Arrival = cut ? 'teleported' : 'moved';
    if (told) this.tell(told);
    else this.sampler.step(this.state, isPlaced ? 'placed' : arrival, this.outbox);
    if (share !== null && this.gatesLeft === 0) this.sampler.flush(this.outbox);
    return share;
  }

  private cross(from: Vector, to: Vector): number | null {
    const { gates } = this;
    if (!gates) return crossingShare(gateAfter(this.course, this.passed), from, to);
    let last: number | null = null;
    for (let share = gates.passNext(from, to, -1); share !== null; share = gates.passNext(from, to, share))
      last = share;
    return last;
  }

  /** A game that stops its racer at a goal of its own is timed to the line, which lies beyond this step. */
  private goalShare(told: Told[] = []): number | null {
    const stopped = this.gatesLeft === 1 ? told.find(({ state }) => state.atGoal) : undefined;
    const seconds = stopped ? secondsToFinish(this.course, stopped.state, null) : null;
    return seconds === null ? null : 1 + seconds * this.course.tickRate;
  }

  private tell(told: Told[]): void {
    const { lag, correction } = this.state;
    for (const { state, isCut } of told) {
      this.look = state;
      this.sampler.tell({ ...state, lag, correction }, isCut, this.outbox);
    }
  }

  private move(): Step & { isPlaced?: true } {
    const { body } = this.driver;
    if (!this.placement) {
      const step = body.step(this.tick, this.passed);
      if (step !== 'fallen') return step;
      this.falls++;
    }
    const position = this.placement ?? respawnPoint(this.course, this.passed);
    this.placement = null;
    body.place(position);
    return { position, grounded: false, cut: STILL, isPlaced: true };
  }

  /** Turns for one step. A ghost's front is its −Z, and a 2D bot has none. */
  private turnTo(velocity: Vector): Quaternion {
    if (this.course.pixelsPerMeter !== null) return NO_ROTATION;
    const most = TURN_RADIANS_PER_SECOND / this.course.tickRate;
    if (horizontalLength(velocity) > 0.5) {
      const turn = Math.atan2(-velocity.x, -velocity.z) - this.yaw;
      this.yaw += Math.max(-most, Math.min(most, turn - 2 * Math.PI * Math.round(turn / (2 * Math.PI))));
    }
    return rotationFromYaw(this.yaw);
  }
}
