import type { Course } from '../../../course/course.js';
import { MovingSolid } from '../../../course/moving-solid.js';
import { Solids } from '../../../course/solids.js';
import { SurfaceIndex } from '../../../course/surface-index.js';
import type { State } from '../../../protocol/state.js';
import { DEFAULT_STALL_CREDIT_SECONDS, OfficialTime } from '../../../referee/official-time.js';
import { Referee } from '../../../referee/referee.js';
import { ITEM_BURST, ITEMS_PER_SECOND } from '../../../seats/seat.js';
import { Savepoint } from './savepoint.js';

/** The rest of a seat's allowance is for pings, and for states that a stall bunches up. */
const RATE_SHARE = 0.8;
/** Judging this many states again costs about as much as one savepoint. */
const STATES_PER_SAVEPOINT = 6;

/** A run so far, newest state first. Runs share their beginnings. */
export interface Tape {
  state: State;
  before: Tape | null;
  passed: number;
  /** The official time of the last gate, and the sim at which it was crossed. */
  split: { time: number; sim: number };
  corrections: number;
  /** The last that it claimed. */
  body: State['body'];
  /** How many more states the seat would take at once. */
  allowance: number;
}

/** A moment that the sparring can go back to: a savepoint, and the states since. */
export interface Mark {
  tape: Tape | null;
  savepoint: Savepoint;
  since: State[];
}

function partsOf(value: unknown, parts: Set<unknown>): Set<unknown> {
  if (typeof value === 'object' && value !== null)
    for (const part of Object.values(value)) partsOf(part, parts.add(value));
  return parts;
}

/** A referee of the cheat's own. It hears states and gives verdicts as the race's does, and can be rewound. */
export class Sparring {
  private readonly referee: Referee;
  private readonly courseParts: Set<unknown>;
  private mark: Mark;
  /** The referee has heard a state that is on no tape. */
  private isSpoilt = false;

  constructor(course: Course) {
    this.referee = new Referee({ course, enforced: true, stallCreditSeconds: DEFAULT_STALL_CREDIT_SECONDS });
    this.referee.bestRoundTripSeconds = 0;
    this.courseParts = partsOf({ ...course, geometry: null }, new Set([course, course.geometry]));
    this.mark = this.save(null);
  }

  get now(): Mark {
    return this.mark;
  }

  rewind(mark: Mark): void {
    this.isSpoilt ||= mark.tape !== this.mark.tape;
    if (this.isSpoilt) this.mark = mark;
  }

  /** Adds the state to the tape if the referee accepts it and takes no gate away. */
  offer(state: State): boolean {
    return this.tell(state, 'accepted');
  }

  /** Adds the state to the tape if it earns a strike that does not disqualify. */
  provoke(state: State): boolean {
    return this.tell(state, 'correction');
  }

  private tell(state: State, wanted: 'accepted' | 'correction'): boolean {
    this.catchUp();
    const { tape: before, savepoint, since } = this.mark;
    const refill = (state.sim - (before?.state.sim ?? 0)) * ITEMS_PER_SECOND * RATE_SHARE;
    const allowance = Math.min(ITEM_BURST * RATE_SHARE, (before?.allowance ?? ITEM_BURST) + refill) - 1;
    if (allowance < 0) return false;
    let split = before?.split ?? { time: 0, sim: 0 };
    let isWanted = false;
    for (const verdict of this.referee.receive(state, state.sim)) {
      isWanted ||= verdict.type === wanted;
      if (verdict.type === 'checkpoint') split = verdict;
    }
    const { passed } = this.referee.progress;
    this.isSpoilt = !isWanted || passed < (before?.passed ?? 0);
    if (this.isSpoilt) return false;
    const body = state.body ?? before?.body;
    const tape = { state, before, passed, split, corrections: this.referee.corrections, body, allowance };
    this.mark = { tape, savepoint, since: [...since, state] };
    return true;
  }

  /** Brings the referee to the mark. */
  private catchUp(): void {
    const { mark } = this;
    if (this.isSpoilt) {
      mark.savepoint.restore();
      for (const state of mark.since) this.referee.receive(state, state.sim);
    }
    // Whoever holds this mark gains by it too.
    if (mark.since.length >= STATES_PER_SAVEPOINT) Object.assign(mark, this.save(mark.tape));
    this.isSpoilt = false;
  }

  private save(tape: Tape | null): Mark {
    return { tape, savepoint: new Savepoint(this.referee, this.isFixed), since: [] };
  }

  /** With no lag, a crossing's official time is settled at once. */
  private readonly isFixed = (object: object): boolean =>
    this.courseParts.has(object) ||
    'racerState' in object ||
    object instanceof OfficialTime ||
    object instanceof Solids ||
    object instanceof SurfaceIndex ||
    object instanceof MovingSolid;
}

export function statesOn(last: Tape | null): State[] {
  const states: State[] = [];
  for (let tape = last; tape; tape = tape.before) states.push(tape.state);
  return states.reverse();
}
