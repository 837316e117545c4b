import { isNearZone } from '../../course/zone-effects.js';
import type { HonestRun } from './honest-runs.js';
import type { Learnt } from './learn.js';
import type { LearntMove } from './learnt-move.js';
import { type Mark, type Moment, markFor, momentOf, type SceneWords } from './marks.js';
import { shareOf } from './statistics.js';
import { type Cheat, secondsToCatch } from './trial-runs.js';

/** A cheat that jumps needs this much height to be out of the floor's reach. */
const LEAST_JUMP_METERS = 1.2;
const FALLBACK_GRAVITY = 9.8;
/** A zone with less of the gravity than this is as good as none. */
const WEIGHTLESS = 0.1;

/** One cheat, tried against the new tuning. */
export interface Trial {
  cheat: string;
  /** Null if it passes. */
  caughtAfterSeconds: number | null;
  /** For one that passes: the play that made room for it, and what to add to the level to take that room away. */
  because: Moment | null;
  mark: Mark | null;
  /** All of this as a sentence or two. */
  text: string;
}

type Cause = Pick<Trial, 'because' | 'mark'> & { why: string };

class SelfTest {
  private readonly gravity: number;

  constructor(
    private readonly learnt: Learnt,
    private readonly runs: HonestRun[],
    private readonly words: SceneWords,
  ) {
    this.gravity = learnt.tuning.gravity / 0.95 || FALLBACK_GRAVITY;
  }

  all(): Trial[] {
    const { running, jumping } = this.learnt;
    const speed = running.usual;
    const jumpSpeed = Math.min(
      this.learnt.tuning.maxRiseSpeed,
      Math.max(jumping.jumpSpeed, Math.sqrt(2 * this.gravity * LEAST_JUMP_METERS)),
    );
    return [
      this.attempt('1.1× speed', { speed: 1.1 * speed }),
      this.attempt('1.3× speed', { speed: 1.3 * speed }),
      this.inWeightlessZone() ?? this.attempt('Hover', { speed, jumpSpeed, hovers: true }),
      this.attempt('2× jump speed', { speed, jumpSpeed: 2 * jumpSpeed }),
      this.attempt('Endless air jumps', { speed, jumpSpeed, flaps: true }),
    ];
  }

  private attempt(title: string, cheat: Cheat): Trial {
    const seconds = secondsToCatch(cheat, this.learnt.tuning, this.gravity);
    if (seconds !== null) {
      const text = `${title}: caught in ${Math.max(0.1, seconds).toFixed(1)} s.`;
      return { cheat: title, caughtAfterSeconds: seconds, because: null, mark: null, text };
    }
    const { why, ...cause } = this.causeOf(cheat);
    return { cheat: title, caughtAfterSeconds: null, ...cause, text: `${title}: passes, ${why}` };
  }

  /** Takes the moves away one after another, until the cheat is caught. */
  private causeOf(cheat: Cheat): Cause {
    const { tuning, moves, running } = this.learnt;
    const blamed = moves.findLast((_, at) => {
      const fewer = { ...tuning, moves: tuning.moves?.slice(0, at) ?? [] };
      return secondsToCatch(cheat, fewer, this.gravity) !== null;
    });
    if (blamed) return this.blame(blamed);
    const none = { because: null, mark: null };
    if (cheat.jumpSpeed && tuning.gravity === 0)
      return { ...none, why: 'because a gravity of 0 turns the flight checks off.' };
    if (cheat.jumpSpeed) return { ...none, why: 'because max_rise_speed leaves room for taking a ramp at full speed.' };
    if (!running.fastest) return { ...none, why: 'because the play had no top speed to measure.' };
    const because = momentOf(running.fastest.run, running.fastest.next);
    const cure = 'If a pad or the wind sped it up there, mark that with a BOOST or WIND zone.';
    return { because, mark: null, why: `within the margin over ${this.words.moment(because)}. ${cure}` };
  }

  private blame(learnt: LearntMove): Cause {
    const { words } = this;
    const [first] = learnt.episodes.reduce((longest, each) => (each.length > longest.length ? each : longest));
    const because = momentOf(first.run, first.next);
    const mark = markFor(learnt, this.learnt.running.usual);
    const cure = `If the game has it only in some places, cover each with ${words.zone(mark)}, play again and calibrate on that.`;
    const where = `This play had it ${words.places(mark)}.`;
    return {
      because,
      mark,
      why: `because of the move "${learnt.move.name}" in ${words.moment(because)}. ${cure} ${where}`,
    };
  }

  /** The trials' floor has no zones, but a hover is free on a course that is mostly weightless. */
  private inWeightlessZone(): Trial | null {
    for (const { course, states } of this.runs) {
      const zone = course.zones.find(
        (each) =>
          each.kind === 'gravity' &&
          each.gravityScale < WEIGHTLESS &&
          shareOf(states, ({ position }) => isNearZone(each, position, 0)) > 0.5,
      );
      if (!zone) continue;
      const cure = 'If it is there only to allow a move, remove it, play again and calibrate on that.';
      const text = `Hover: passes, because most of the play is in the gravity zone "${zone.name}". ${cure}`;
      return { cheat: 'Hover', caughtAfterSeconds: null, because: null, mark: null, text };
    }
    return null;
  }
}

/** Tries the usual cheats against a new tuning, with the referee that will enforce it. */
export const selfTest = (learnt: Learnt, runs: HonestRun[], words: SceneWords): Trial[] =>
  new SelfTest(learnt, runs, words).all();
