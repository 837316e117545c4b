import type { Course } from '../../course/course.js';
import type { Vector } from '../../course/vector.js';
import type { ErrorCode } from '../../protocol/errors.js';
import type { ServerMessage } from '../../protocol/server-messages.js';
import type { State } from '../../protocol/state.js';
import type { Choice } from '../../room/choice.js';
import type { Scheduler } from '../scheduler.js';
import { ClockEstimate } from './clock-estimate.js';
import { geometryChunksOf, outlineOf } from './course-upload.js';
import type { Dial } from './dial.js';
import type { Drive } from './drive.js';
import { Session } from './session.js';

const CHUNK_SECONDS = 0.05;
/** How often a bot that waits for the start reads its clock again. */
const COUNTDOWN_POLL_SECONDS = 0.25;
const RUN_AHEAD_SECONDS = 0.14;

/** What a bot needs of one race's run. */
export type Stepper = Pick<Drive, 'frame' | 'takeStates' | 'correct'>;

export interface BotOptions<R extends Stepper = Drive> {
  scheduler: Scheduler;
  dial: Dial;
  room: string;
  name: string;
  playerId?: string;
  password?: string;
  course: Course;
  /** Its class and its look. */
  choice?: Choice;
  /** Called for each race. */
  createRun(): R;
  /** A run from a slot of the grid. Without it the bot starts from the start. */
  createRunFrom?(slot: Vector): R;
  clockSkewSeconds?: number;
  /** How long after the start its first frame comes. */
  framePhaseSeconds?: number;
  /** It says ready once its clock is synced and this allows. */
  mayReady?(): boolean;
  /** Hears of the states that it sends. */
  onStates?(states: State[]): void;
  /** Whether `onMessage` hears `ghosts` too. */
  readsGhosts?: boolean;
  onMessage?(message: ServerMessage): void;
}

/** A client without Godot. It joins at once, and races again and again until it leaves. */
export class Bot<R extends Stepper = Drive> {
  readonly name: string;
  racerId: number | null = null;
  /** Its present or last race. */
  run: R | null = null;
  /** Why it gave up, if it has. */
  failure: { code: ErrorCode; reason: string } | null = null;
  private readonly clock: ClockEstimate;
  private readonly session: Session;
  private saidReady = false;
  /** Made in the lobby, since a first look at a course takes long enough to delay a start. */
  private nextRun: R | null = null;
  /** Tasks that were scheduled for another countdown than this one do nothing. */
  private start: { time: number } | null = null;
  /** When the last frame that it ran is due. Frames count on from it, so a late timer loses none. */
  private frameAt = 0;

  constructor(private readonly options: BotOptions<R>) {
    this.name = options.name;
    this.clock = new ClockEstimate(options.clockSkewSeconds ?? 0);
    this.session = new Session({
      ...options,
      clock: this.clock,
      outlineFor: (version) => outlineOf(options.course, version),
      onMessage: (message) => this.hear(message),
      onFailed: (code, reason) => {
        this.failure = { code, reason };
        this.start = null;
      },
    });
  }

  get isSynced(): boolean {
    return this.clock.isSynced;
  }

  /** Between races, when `createRun` has something else to give. */
  changeTo(choice: Choice): void {
    this.nextRun &&= this.options.createRun();
    this.session.send({ type: 'profile', ...choice });
  }

  leave(): void {
    this.start = null;
    this.session.leave();
  }

  private hear(message: ServerMessage): void {
    switch (message.type) {
      case 'welcome':
        this.racerId = message.racerId;
        break;
      case 'pong':
        if (this.saidReady || !this.isSynced || this.options.mayReady?.() === false) break;
        this.saidReady = true;
        this.nextRun ??= this.options.createRun();
        this.session.send({ type: 'ready', ready: true });
        break;
      case 'geometryWanted':
        this.upload(geometryChunksOf(this.options.course, this.session.version));
        break;
      case 'grid':
        this.takeSlot(message.slots.find(({ id }) => id === this.racerId)?.slot ?? 0);
        break;
      case 'countdown':
        this.clock.racing = false;
        this.start = message.racing ? { time: message.time } : null;
        this.session.send({ type: 'acknowledge', start: message.start });
        if (this.start) this.awaitStart(this.start);
        break;
      case 'correction':
        if (this.run?.correct(message.number, message.passed, message.wait)) this.frameAt += message.wait;
        break;
      case 'withdrawn':
      case 'disqualified':
        this.start = null;
        break;
      case 'results':
        this.start = null;
        this.saidReady = false;
        this.clock.racing = false;
        break;
    }
    this.options.onMessage?.(message);
  }

  private takeSlot(number: number): void {
    const slot = this.options.course.grid?.[number - 1];
    if (slot) this.nextRun = this.options.createRunFrom?.(slot) ?? this.nextRun;
  }

  private upload([chunk, ...rest]: Uint8Array[]): void {
    if (!chunk) return;
    const { scheduler } = this.options;
    this.session.send({ type: 'geometry', last: rest.length === 0, chunk });
    scheduler.at(scheduler.now() + CHUNK_SECONDS, () => this.upload(rest));
  }

  /** `now` is when this call was due, so a bot whose process was stopped over the start makes the time up. */
  private awaitStart(start: { time: number }, now = this.options.scheduler.now()): void {
    if (this.start !== start) return;
    const { scheduler } = this.options;
    const next = now + COUNTDOWN_POLL_SECONDS;
    const left = start.time - this.clock.timeAt(now);
    if (left > COUNTDOWN_POLL_SECONDS) scheduler.at(next, () => this.awaitStart(start, next));
    else this.race(start, now + Math.max(0, left) + (this.options.framePhaseSeconds ?? 0));
  }

  private race(start: { time: number }, setOffAt: number): void {
    const { scheduler, course, createRun } = this.options;
    const run = this.nextRun ?? createRun();
    this.nextRun = null;
    this.run = run;
    this.clock.racing = true;
    this.frameAt = setOffAt;
    let states = run.takeStates();
    const sendAndRunOn = (): void => {
      if (this.start !== start) return;
      if (states) {
        this.options.onStates?.(states);
        this.session.send({ type: 'states', states });
      }
      // A bot has no input to wait for, so it runs up to its next state at once, and sends that when it is due.
      const until = this.frameAt + RUN_AHEAD_SECONDS;
      for (states = null; !states && this.frameAt < until; states = run.takeStates()) {
        this.frameAt += 1 / course.tickRate;
        run.frame(this.clock.timeAt(this.frameAt) - start.time);
      }
      scheduler.at(this.frameAt, sendAndRunOn);
    };
    scheduler.at(setOffAt, sendAndRunOn);
  }
}
