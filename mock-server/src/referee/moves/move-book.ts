import type { Course } from '../../course/course.js';
import type { TunedMove, Tuning } from '../../course/tuning.js';
import { distance } from '../../course/vector.js';
import type { State } from '../../protocol/state.js';
import { Budget } from './budget.js';
import { isFloorBelow, isInTaggedZone, isWallNear } from './conditions.js';
import { SAME_HOLD_SECONDS, SPEED_ROUNDING, secondsAtSpeed, secondsHeld, startsWithPush } from './costs.js';
import { type Abilities, type Demand, type Grant, type Lift, NO_GRANT } from './demand.js';

/** In m/s. A racer that rises no faster has not jumped. */
export const JUMP_SPEED = 0.5;
/** Of gravity: what rounding can hide of it in one step. */
const PULL_ROUNDING = 0.2;
/** In m/s. What the first steps of a lighter fall may have gained. */
const UNSEEN_KICK = 0.5;
/** A condition is looked at where a step ends, and may have held for most of it. */
const LONGEST_STEP_SECONDS = 0.16;

interface Entry {
  move: TunedMove;
  budget: Budget;
  /** The last sim at which its wall and zone were there. */
  metAt: number;
}

const isConditional = ({ wallReach, zoneTag }: TunedMove): boolean => wallReach > 0 || zoneTag !== '';

/** A move that works only here goes first, and then the weaker, which leaves the racer the most for later. */
function byWeakness(limit: (move: TunedMove) => number) {
  return ({ move: a }: Entry, { move: b }: Entry): number =>
    Number(isConditional(b)) - Number(isConditional(a)) || limit(a) - limit(b);
}

/** One racer's moves through one race. It finds the move that a step needs, and charges that move's budget. */
export class MoveBook implements Abilities {
  excuse = '';
  private readonly entries: Entry[];
  private readonly bySpeed: Entry[];
  private readonly byRise: Entry[];
  private readonly lighter: Entry[];

  constructor(
    private readonly course: Course,
    private readonly tuning: Tuning,
  ) {
    this.entries = (tuning.moves ?? []).map((move) => ({ move, budget: new Budget(move), metAt: -Infinity }));
    this.bySpeed = this.entries
      .filter(({ move }) => move.maxHorizontalSpeed > tuning.maxHorizontalSpeed)
      .sort(byWeakness((move) => move.maxHorizontalSpeed));
    this.byRise = this.entries.toSorted(byWeakness((move) => move.maxRiseSpeed));
    this.lighter = this.entries
      .filter(({ move }) => move.gravityScale > 0 && move.gravityScale < 1)
      .sort(byWeakness((move) => -move.gravityScale));
  }

  grant(demand: Demand): Grant {
    const { previous, next, lift } = demand;
    this.excuse = '';
    this.advance(previous, next);
    for (const { move, budget } of this.entries) {
      // A wall would otherwise give back the moves that it allows.
      const hasLanded = demand.isSupported && move.chargesPerFlight > 0;
      if (hasLanded && (move.wallReach === 0 || isFloorBelow(this.course, next))) budget.land();
    }
    const grant = { ...NO_GRANT };
    if (demand.speed > this.tuning.maxHorizontalSpeed) grant.speed = this.speedFor(demand);
    if (lift) this.addLift(demand, lift, grant);
    else if (demand.pull < 1 - PULL_ROUNDING) this.lighten(demand, grant);
    return grant;
  }

  snap(previous: State, next: State): boolean {
    this.advance(previous, next);
    const meters = distance(previous.position, next.position);
    const fitting = this.entries.filter(({ move }) => move.snapDistance >= meters);
    const entry = this.choose(fitting, next, ({ budget }) => budget.hasSnap(next.sim, meters));
    entry?.budget.spendSnap(next.sim, meters);
    return entry !== undefined;
  }

  private advance(previous: State, next: State): void {
    for (const entry of this.entries) {
      const { zoneTag, wallReach } = entry.move;
      entry.budget.restUntil(previous.sim);
      if (zoneTag && !isInTaggedZone(this.course, zoneTag, previous, next)) continue;
      if (wallReach === 0 || isWallNear(this.course, next, wallReach)) entry.metAt = next.sim;
    }
  }

  /** The first of the moves that works here and can pay. If the game names one of them, that goes before the others. */
  private choose(fitting: Entry[], { sim, move: name }: State, canPay: (entry: Entry) => boolean): Entry | undefined {
    const isHere = (entry: Entry): boolean => sim - entry.metAt <= entry.move.linger + LONGEST_STEP_SECONDS;
    const usable = fitting.filter((entry) => isHere(entry) && canPay(entry));
    const chosen = usable.find(({ move }) => name && move.name === name) ?? usable[0];
    const closest = fitting.find(isHere) ?? fitting[0];
    if (!chosen && closest) this.excuse = excuseFor(closest.move, isHere(closest));
    return chosen;
  }

  private speedFor(demand: Demand): number {
    const { next, speed } = demand;
    const fitting = this.bySpeed.filter(({ move }) => move.maxHorizontalSpeed + SPEED_ROUNDING >= speed);
    const canPay = ({ budget }: Entry): boolean => budget.hasSeconds;
    // A step that is too fast for all of them may still fit the distance check's slack.
    const entry = this.choose(fitting.length > 0 ? fitting : this.bySpeed.toReversed(), next, canPay);
    if (!entry) return 0;
    const top = entry.move.maxHorizontalSpeed;
    entry.budget.spendSeconds(secondsAtSpeed(demand, this.tuning.maxHorizontalSpeed, top), next.sim);
    return Math.min(speed, top);
  }

  /** A hold that is under way goes on. Otherwise a jump is first taken for an air jump, and then for a move's push. */
  private addLift(demand: Demand, lift: Lift, grant: Grant): void {
    const { previous, next } = demand;
    const reaching = this.byRise.filter(({ move }) => move.maxRiseSpeed + SPEED_ROUNDING >= lift.rise);
    const holds = reaching.filter(({ move }) => move.gravityScale === 0);
    const running = holds.filter(({ budget }) => previous.sim - budget.usedUntil <= SAME_HOLD_SECONDS);
    const isJump = lift.isPush && lift.rise > JUMP_SPEED;
    const glides = holds.filter(({ move }) => move.maxRiseSpeed < 0);
    if (this.hold(glides, demand, lift, grant) || (!isJump && this.lighten(demand, grant))) return;
    if (this.hold(isJump ? running : holds, demand, lift, grant) || !isJump) return;
    if (lift.hasAirJump && !next.move) return;
    const pushes = reaching.filter(({ move }) => move.gravityScale > 0 && move.maxRiseSpeed > 0);
    const entry = this.choose(pushes, next, ({ budget }) => budget.hasPush(next.sim));
    if (entry) {
      entry.budget.spendPush(next.sim);
      grant.heldRise = lift.rise;
    } else this.hold(holds, demand, lift, grant);
  }

  private hold(holds: Entry[], demand: Demand, lift: Lift, grant: Grant): boolean {
    const { sim } = demand.next;
    const isKick = ({ budget }: Entry): boolean => startsWithPush(demand, lift, budget.usedUntil);
    const canPay = (entry: Entry): boolean => entry.budget.hasSeconds && (!isKick(entry) || entry.budget.hasPush(sim));
    const entry = this.choose(holds, demand.next, canPay);
    if (!entry) return false;
    if (isKick(entry)) entry.budget.spendPush(sim);
    entry.budget.spendSeconds(secondsHeld(demand, lift, entry.budget.usedUntil), sim);
    grant.heldRise = lift.rise;
    return true;
  }

  /** A lighter fall shows only after a few steps, and then goes on for as long as the racer's pull is weak. */
  private lighten({ previous, next, seconds, pull, lift }: Demand, grant: Grant): boolean {
    const isRunning = ({ budget }: Entry): boolean => previous.sim - budget.usedUntil <= SAME_HOLD_SECONDS;
    const fitting = this.lighter.filter(
      (each) => each.move.gravityScale <= pull + PULL_ROUNDING && (lift || isRunning(each)),
    );
    const entry = this.choose(fitting, next, ({ budget }) => budget.hasSeconds);
    if (!entry) return false;
    if (lift && lift.kick <= UNSEEN_KICK && !isRunning(entry)) grant.heldRise = lift.rise;
    entry.budget.spendSeconds(seconds, next.sim);
    grant.gravityScale = entry.move.gravityScale;
    return true;
  }
}

function excuseFor({ name, zoneTag }: TunedMove, isHere: boolean): string {
  const title = name ? `The move "${name}"` : 'The move that allows it';
  if (isHere) return `${title} was used up.`;
  return `${title} works only ${zoneTag ? `in a zone "${zoneTag}"` : 'near a wall'}.`;
}
