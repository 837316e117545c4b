import type { Course } from '../course/course.js';
import type { State } from '../protocol/state.js';
import { HeadStart } from './head-start.js';
import { createMovementJudge } from './movement.js';
import type { MovementJudge } from './movement-judge.js';
import { type Checkpoint, isAtCheckpoint, passedAfterRespawn, respawnFault } from './respawn.js';
import { teleporterBetween } from './teleporter.js';
import type { Fault } from './violation.js';

/** How a racer got from one state to the next. */
export type Step =
  { kind: 'moved' } | { kind: 'teleported' } | { kind: 'respawned'; passed: number } | { kind: 'fault'; fault: Fault };

const MOVED: Step = { kind: 'moved' };
const STILL = { x: 0, y: 0, z: 0 };
/** A jump that the client did not take for a cut still lies between two neighbouring physics steps. */
const JUMP_TICKS = 1.5;

/** Finds the lawful way from one state to the next: moving, a teleporter or a respawn. */
export class PathJudge {
  private readonly movement: MovementJudge | null;
  readonly headStart: HeadStart | null;

  constructor(private readonly course: Course) {
    this.movement = course.tuning && createMovementJudge(course, course.tuning);
    this.headStart = course.tuning && new HeadStart(course, course.tuning);
  }

  /** How much of the distance check's slack the racer is using. */
  get overrunMeters(): number {
    return this.movement?.overrunMeters ?? 0;
  }

  /** The racer had to be put on its checkpoint: at the start, or by a correction. */
  judgePlacement(state: State, checkpoint: Checkpoint): Step {
    const overrunMeters = this.headStart?.respawn(checkpoint.passed, state, null);
    this.movement?.restart(state, state.correction === 0 ? 'start' : 'respawn', overrunMeters);
    if (isAtCheckpoint(this.course, checkpoint, state)) return { kind: 'respawned', passed: checkpoint.passed };
    return { kind: 'fault', fault: respawnFault(this.course, checkpoint, state) };
  }

  judge(previous: State, next: State, checkpoint: Checkpoint): Step {
    const isCut = next.cuts !== previous.cuts;
    const cut = isCut ? this.judgeCut(previous, next, checkpoint) : null;
    if (cut) return cut;
    const { overrunMeters } = this;
    const fault = this.movement?.judge(previous, next) ?? null;
    if (!fault && (!isCut || this.movement)) {
      this.headStart?.move(previous, next, overrunMeters - this.overrunMeters);
      return MOVED;
    }
    const shortCut = isCut ? null : this.judgeUnmarkedCut(previous, next, checkpoint);
    if (shortCut) return shortCut;
    if (this.movement?.snap(previous, next)) {
      this.movement.restart({ ...next, velocity: isCut ? next.velocity : STILL }, 'teleporter', overrunMeters);
      return MOVED;
    }
    this.movement?.restart(next, 'violation');
    return { kind: 'fault', fault: isCut || !fault ? respawnFault(this.course, checkpoint, next) : fault };
  }

  private judgeCut(previous: State, next: State, checkpoint: Checkpoint): Step | null {
    const teleporter = teleporterBetween(this.course, previous, next);
    if (teleporter) {
      this.headStart?.teleport(teleporter, previous, next);
      this.movement?.restart(next, 'teleporter', this.overrunMeters);
      return { kind: 'teleported' };
    }
    const passed = passedAfterRespawn(this.course, checkpoint, next);
    if (passed === null) return null;
    const { position, sim } = previous;
    const last = passed === checkpoint.passed ? { position, sim, overrunMeters: this.overrunMeters } : null;
    this.movement?.restart(next, 'respawn', this.headStart?.respawn(passed, next, last));
    return { kind: 'respawned', passed };
  }

  /** A game's own respawn or teleporter may be too short for the client to notice, and its velocity is then the jump's. */
  private judgeUnmarkedCut(previous: State, next: State, checkpoint: Checkpoint): Step | null {
    if ((next.sim - previous.sim) * this.course.tickRate > JUMP_TICKS) return null;
    if (!teleporterBetween(this.course, previous, next) && !isAtCheckpoint(this.course, checkpoint, next)) return null;
    return this.judgeCut(previous, { ...next, velocity: STILL }, checkpoint);
  }
}
