import { Box3 } from 'three';
import { sizeOf } from '../course/body.js';
import type { Solids } from '../course/solids.js';
import { createWitness } from '../course/surface-index.js';
import type { Tuning } from '../course/tuning.js';
import { LooseRide } from './loose-ride.js';
import type { Move } from './move.js';
import { MoverContact } from './mover-contact.js';
import type { RacerBody } from './racer-body.js';
import { type Credible, includeBounce, includePose, REACH_METERS } from './reach.js';
import type { Surplus } from './surplus.js';

/** What could have held the racer up, or hit it, during a move. */
export type Support = 'none' | 'surface' | 'mover' | 'stray';

/** A tall racer that tumbles may skid this far on its head. It cannot race like that. */
const LONGEST_HEADSTAND_METERS = 6;
/** In m/s, beyond what gravity explains. */
const FALL_ROOM = 1;

const widened = new Box3();

/** A push-off, or a claim to be grounded, needs a surface within the reach of the racer as it is posed. */
export class SupportFinder {
  /** All that the racer could touch in the move that `find` last saw. */
  readonly reach = new Box3();
  /** As much of that as may give it speed. */
  nearReach = this.reach;
  private readonly witness = createWitness();
  private readonly movers: MoverContact;
  private readonly looseRide: LooseRide;
  private headstandMeters = 0;
  /** Going by the racer's last move. */
  private readonly credible: Credible;

  constructor(
    private readonly solids: Solids | null,
    private readonly body: RacerBody,
    tickSeconds: number,
    private readonly tuning: Tuning,
    private readonly surplus: Surplus,
  ) {
    this.movers = new MoverContact(solids?.movers ?? [], body.near, tickSeconds, surplus);
    this.looseRide = new LooseRide(tuning);
    this.credible = { across: tuning.maxHorizontalSpeed, fall: 0, rise: 0 };
  }

  /** Also grants the speed of whatever moving thing the racer met. */
  find(move: Move, hasPushedOff: boolean): Support {
    const { solids, reach } = this;
    const { previous, next } = move;
    if (!solids) {
      if (next.mover) this.surplus.carry(move);
      return next.grounded ? 'surface' : 'none';
    }
    includePose(this.body.whole, previous.position, previous.rotation, reach.makeEmpty());
    includePose(this.body.whole, next.position, next.rotation, reach);
    const isTouching = next.grounded || hasPushedOff;
    if (isTouching) this.limitHeadstand(solids, move);
    this.includeBounce(move);
    this.nearReach = this.narrowed(move);
    if (this.movers.find(move, reach)) return 'mover';
    if (!isTouching) return 'none';
    if (solids.carriers.touches(this.nearReach)) {
      this.surplus.carry(move);
      return 'stray';
    }
    if (solids.still.touches(reach, this.witness)) return 'surface';
    if (!next.grounded) return 'none';

    if (this.looseRide.goesOn(solids, move, this.nearReach)) {
      this.surplus.carry(move);
      return 'stray';
    }
    if (move.riseMeters <= 0 && solids.mayHoldFallen(reach)) return 'stray';
    widened.copy(reach).min.y -= solids.crateMeters;
    return solids.crateMeters > 0 && solids.still.touches(widened) ? 'stray' : 'none';
  }

  /** Whether both ends of a move claim the same mover, and are where it could be. */
  isRide(move: Move): boolean {
    const { previous, next } = move;
    if (!next.mover || next.mover.index !== previous.mover?.index) return false;
    return this.solids !== null && this.movers.mayHold(next.mover.index, move);
  }

  private narrowed({ previous, next }: Move): Box3 {
    const { whole, near } = this.body;
    if (sizeOf(near) === sizeOf(whole)) return this.reach;
    const box = includePose(near, previous.position, previous.rotation, new Box3());
    return includePose(near, next.position, next.rotation, box);
  }

  private includeBounce(move: Move): void {
    const { seconds } = move;
    const credible = this.credible;
    credible.rise = this.surplus.maxRiseSpeed;
    includeBounce(move, credible, this.reach);
    credible.fall = Math.max(0, this.tuning.gravity * seconds - move.riseMeters / seconds) + FALL_ROOM;
    credible.across = Math.max(this.tuning.maxHorizontalSpeed, move.horizontalMeters / seconds);
  }

  /** A ball, a car on its roof and a racer with its feet on a loop all have a surface near their origin. */
  private limitHeadstand(solids: Solids, { previous, next, horizontalMeters }: Move): void {
    const { radius, below } = this.body.whole;
    const lowest = Math.min(previous.position.y, next.position.y) - Math.sqrt(radius ** 2 + below ** 2) - REACH_METERS;
    if (this.reach.min.y >= lowest) {
      if (this.headstandMeters > 0 && solids.still.touches(this.reach)) this.headstandMeters = 0;
      return;
    }
    widened.copy(this.reach).min.y = lowest;
    this.headstandMeters = solids.still.touches(widened) ? 0 : this.headstandMeters + horizontalMeters;
    if (this.headstandMeters > LONGEST_HEADSTAND_METERS) this.reach.min.y = lowest;
  }
}
