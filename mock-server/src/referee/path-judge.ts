import { ASSUMED_BODY } from '../course/body.js';
import { type Course, type Gate, gateAfter, waysThrough } from '../course/course.js';
import { crossPlane, isThrough } from '../course/gates.js';
import { nearestInZone } from '../course/zone-effects.js';
import type { TeleporterZone } from '../course/zones.js';
import type { State } from '../protocol/state.js';
import { Freeze, isStill } from './freeze.js';
import { HeadStart } from './head-start.js';
import { createMovementJudge } from './movement.js';
import type { MovementJudge } from './movement-judge.js';
import { type Checkpoint, isAtCheckpoint, markerNear, markerOf, passedAfterRespawn, respawnFault } from './respawn.js';
import { teleporterBetween } from './teleporter.js';
import type { Fault } from './violation.js';
import { type Return, WayBack } from './way-back.js';

/** How a racer got from one state to the next. */
export type Step =
  { kind: 'moved' | 'teleported' | 'dying' } | { kind: 'respawned'; passed: number } | { kind: 'fault'; fault: Fault };

const MOVED: Step = { kind: 'moved' };
const STILL = { x: 0, y: 0, z: 0 };
/** A jump that the client did not take for a cut still lies between two neighbouring physics steps. */
const JUMP_TICKS = 1.5;

/** Finds the lawful way from one state to the next: moving, a teleporter, a respawn or a way back. */
export class PathJudge {
  readonly movement: MovementJudge | null;
  readonly headStart: HeadStart | null;
  private readonly wayBack: WayBack;
  private freeze: Freeze | null = null;

  constructor(private readonly course: Course) {
    this.movement = course.tuning && createMovementJudge(course, course.tuning);
    this.headStart = course.tuning && new HeadStart(course, course.tuning, this.movement?.body.near ?? ASSUMED_BODY);
    this.wayBack = new WayBack(course, this.movement);
  }

  /** How much of the distance check's slack the racer is using. */
  get overrunMeters(): number {
    return this.movement?.overrunMeters ?? 0;
  }

  /** The racer had to be put on its checkpoint: at the start, or by a correction. */
  judgePlacement(state: State, checkpoint: Checkpoint): Step {
    this.freeze = null;
    this.wayBack.returnTo(checkpoint.passed);
    const overrunMeters = this.headStart?.respawn(checkpoint.passed, state, null);
    this.movement?.restart(
      state,
      state.correction === 0 ? 'start' : 'respawn',
      overrunMeters,
      markerOf(this.course, checkpoint),
    );
    if (isAtCheckpoint(this.course, checkpoint, state)) return { kind: 'respawned', passed: checkpoint.passed };
    return { kind: 'fault', fault: respawnFault(this.course, checkpoint, state) };
  }

  judge(last: State, next: State, checkpoint: Checkpoint): Step {
    const isCut = next.cuts !== last.cuts;
    this.headStart?.beginStep();
    const { freeze, overrunMeters } = this;
    if (freeze?.goesOn(last, next)) return this.frozen(freeze, next);
    const previous = freeze ? { ...last, position: freeze.position } : last;
    if (!freeze) this.wayBack.note(previous, checkpoint.passed, this.leadSeconds);
    this.freeze = null;
    // A blink or a mantle may land by an old checkpoint, or on the path of the last lap, and is no way back.
    const maySnap = isCut && !freeze && !teleporterBetween(this.course, previous, next);
    if (maySnap && this.snaps(previous, next, overrunMeters)) return MOVED;
    const cut = isCut
      ? (this.judgeCut(previous, next, checkpoint) ?? this.judgeWayBack(previous, next, checkpoint))
      : null;
    if (cut) return cut;
    const fault = freeze?.fault ?? this.movement?.judge(previous, next) ?? null;
    if (!fault && (!isCut || this.movement)) {
      this.headStart?.move(previous, next, overrunMeters - this.overrunMeters);
      return MOVED;
    }
    const hasMoved = isCut || !isStill(last, next);
    const shortCut = hasMoved && !isCut ? this.judgeUnmarkedCut(previous, next, checkpoint) : null;
    if (shortCut) return shortCut;
    if (!freeze && hasMoved && !maySnap && this.snaps(previous, next, overrunMeters)) return MOVED;
    const begun = fault && !freeze ? new Freeze(fault, previous) : null;
    if (begun?.goesOn(last, next)) return this.frozen(begun, next);
    this.movement?.restart(next, 'violation');
    this.wayBack.noteFault(next);
    return { kind: 'fault', fault: isCut || !fault ? respawnFault(this.course, checkpoint, next) : fault };
  }

  /** How far the racer is ahead of one that kept to its limits. */
  private get leadSeconds(): number {
    const { overrunMeters, course } = this;
    return (this.headStart?.seconds ?? 0) + (overrunMeters && overrunMeters / (course.tuning?.maxHorizontalSpeed || 1));
  }

  private frozen(freeze: Freeze, state: State): Step {
    this.freeze = freeze;
    this.movement?.body.follow(state);
    return freeze.hasLeft ? { kind: 'dying' } : MOVED;
  }

  private judgeCut(previous: State, next: State, checkpoint: Checkpoint): Step | null {
    const teleporter = teleporterBetween(this.course, previous, next);
    if (teleporter && !this.isShutOff(teleporter)) {
      this.headStart?.teleport(teleporter, previous, next);
      this.movement?.restart(next, 'teleporter', this.overrunMeters, teleporter.exit);
      return { kind: 'teleported' };
    }
    const passed = passedAfterRespawn(this.course, checkpoint, next);
    const atPoint = this.wayBack.toRespawnPoint(next);
    if (atPoint && atPoint.passed >= (passed ?? 0) && passed !== checkpoint.passed) {
      this.movement?.restart(next, 'respawn', 0, atPoint.marker);
      return this.returned(atPoint);
    }
    if (passed === null) return null;
    this.wayBack.returnTo(passed);
    const { position, sim } = previous;
    const last = passed === checkpoint.passed ? { position, sim, overrunMeters: this.overrunMeters } : null;
    const marker = markerNear(this.course, checkpoint, passed, next);
    this.movement?.restart(next, 'respawn', this.headStart?.respawn(passed, next, last), marker);
    return { kind: 'respawned', passed };
  }

  private isShutOff(zone: TeleporterZone): boolean {
    const walls = this.movement?.walls;
    return walls?.barriers.hasDoorBetween(walls.middle, nearestInZone(zone, walls.middle)) ?? false;
  }

  private judgeWayBack(previous: State, next: State, { passed }: Checkpoint): Step | null {
    const back = this.wayBack.toAnywhere(previous, next);
    if (!back) return null;
    // A leap on through the next gate is judged as movement, so that the gate counts if the leap is lawful.
    const isLeap = (gate: Gate): boolean => isThrough(crossPlane(gate, previous.position, next.position));
    if (back.passed === passed && !back.isRetraced && waysThrough(gateAfter(this.course, passed)).some(isLeap))
      return null;
    this.movement?.goBack(next);
    return this.returned(back);
  }

  private snaps(previous: State, next: State, overrunMeters: number): boolean {
    if (!this.movement?.snap(previous, next)) return false;
    const velocity = next.cuts === previous.cuts ? STILL : next.velocity;
    this.movement.restart({ ...next, velocity }, 'teleporter', overrunMeters);
    return true;
  }

  private returned({ passed, leadSeconds }: Return): Step {
    this.wayBack.returnTo(passed);
    if (this.headStart) this.headStart.seconds = leadSeconds;
    return { kind: 'respawned', passed };
  }

  /** A game's own respawn or teleporter may be too short for the client to notice, and its velocity is then the jump's. */
  private judgeUnmarkedCut(previous: State, next: State, checkpoint: Checkpoint): Step | null {
    if ((next.sim - previous.sim) * this.course.tickRate > JUMP_TICKS) return null;
    if (!teleporterBetween(this.course, previous, next) && !isAtCheckpoint(this.course, checkpoint, next)) return null;
    return this.judgeCut(previous, { ...next, velocity: STILL }, checkpoint);
  }
}
