import { type Body, sizeOf } from '../course/body.js';
import type { Tuning } from '../course/tuning.js';
import { horizontalLength, length } from '../course/vector.js';
import { isNearZone, passesNearZone } from '../course/zone-effects.js';
import type { BoostZone, Zone } from '../course/zones.js';
import type { Move } from './move.js';
import type { Surplus } from './surplus.js';

/** A game learns that a body entered or left an area this late. */
const LATE_SECONDS = 0.07;
const EDGE_METERS = 0.25;
/** A pad that is met again sooner adds nothing to its own boost, or dithering at its edge would give any speed. */
const SAME_VISIT_SECONDS = 3;
/** A push counts for this long at most, so that waiting in the wind saves up no speed. */
const LONGEST_PUSH_SECONDS = 5;
/** The speed that widens a zone's edge is a mean over this long, so that no twitch reaches a far zone. */
const PACE_SECONDS = 0.1;

/** What the zones did to a racer in one move. */
export interface Forces {
  /** The least that gravity was multiplied by. */
  gravityScale: number;
  /** The most that wind pushed upward, in m/s². */
  lift: number;
  /** The most that zones added to the racer's own air control, in m/s². */
  airControl: number;
  /** Whether a boost may have set the racer's velocity, or water or a ladder held it up. */
  isBoosted: boolean;
}

const NO_FORCES: Forces = { gravityScale: 1, lift: 0, airControl: 0, isBoosted: false };

/**
 * What the zones do to one racer. A game may test the racer's origin or its whole body, so at an edge each
 * effect is taken to be whichever suits the racer.
 */
export class ZoneForces {
  private boostedUntil = -1;
  private pace = 0;
  /** The last sim at which the racer was near each boost. */
  private readonly boostSims = new Map<Zone, number>();
  private readonly zones: Zone[];

  constructor(
    zones: Zone[],
    private readonly tuning: Tuning,
    private readonly body: Body,
    private readonly surplus: Surplus,
  ) {
    this.zones = zones.filter(({ kind }) => kind !== 'teleporter' && kind !== 'move' && kind !== 'door');
  }

  /** Also grants the speed that they give. */
  apply(move: Move): Forces {
    if (this.zones.length === 0) return NO_FORCES;
    const { previous, next } = move;
    const margin = this.marginFor(move);
    const isNear = (zone: Zone): boolean => passesNearZone(zone, previous.position, next.position, margin);
    if (previous.sim >= this.boostedUntil && !this.zones.some(isNear)) return NO_FORCES;
    const forces = { ...NO_FORCES };
    let lightest = Number.POSITIVE_INFINITY;
    let heaviest = 1;
    let stacked = 1;
    for (const zone of this.zones) {
      if (!isNear(zone)) continue;
      if (zone.kind === 'gravity') {
        const isWithin = isNearZone(zone, previous.position, -margin) && isNearZone(zone, next.position, -margin);
        lightest = Math.min(lightest, isWithin ? zone.gravityScale : Math.min(1, zone.gravityScale));
        heaviest = Math.max(heaviest, zone.gravityScale);
        if (zone.gravityScale > 0 && zone.gravityScale < 1) stacked *= zone.gravityScale;
      } else if (zone.kind === 'wind') {
        const { acceleration, maxSpeed } = zone;
        const across = horizontalLength(acceleration);
        this.surplus.blow(move, acceleration, maxSpeed ?? across * LONGEST_PUSH_SECONDS);
        this.lift(move, acceleration.y, maxSpeed);
        forces.airControl += across;
        forces.lift += Math.max(0, acceleration.y);
      } else if (zone.kind === 'water' || zone.kind === 'ladder') {
        forces.isBoosted = true;
      } else if (zone.kind === 'boost') {
        this.boost(zone, move);
        forces.isBoosted = true;
      }
    }
    if (stacked < 1) lightest = Math.min(lightest, stacked);
    if (Number.isFinite(lightest)) forces.gravityScale = lightest;
    if (previous.sim < this.boostedUntil) forces.airControl = Number.POSITIVE_INFINITY;
    this.lift(move, this.tuning.gravity * Math.max(0, -forces.gravityScale));
    this.lift(move, this.tuning.gravity * (1 - heaviest));
    return forces;
  }

  private marginFor({ next, seconds, horizontalMeters, riseMeters }: Move): number {
    const speed = Math.min((horizontalMeters + Math.abs(riseMeters)) / seconds, length(next.velocity), 100);
    this.pace += (speed - this.pace) * Math.min(1, seconds / PACE_SECONDS);
    return sizeOf(this.body) + EDGE_METERS + this.pace * LATE_SECONDS;
  }

  private lift(move: Move, acceleration: number, mostSpeed = Math.abs(acceleration) * LONGEST_PUSH_SECONDS): void {
    this.surplus.lift(move, acceleration, mostSpeed);
  }

  private boost(zone: BoostZone, move: Move): void {
    const { previous, next } = move;
    const sinceLast = previous.sim - (this.boostSims.get(zone) ?? Number.NEGATIVE_INFINITY);
    this.surplus.boost(move, zone, sinceLast >= SAME_VISIT_SECONDS);
    this.boostSims.set(zone, next.sim);
    this.boostedUntil = Math.max(this.boostedUntil, next.sim + zone.seconds);
  }
}
