import { horizontalLength, length } from '../course/vector.js';
import { isNearZone, passesNearZone } from '../course/zone-effects.js';
import type { Zone } from '../course/zones.js';
import type { Move } from './move.js';
import type { Surplus } from './surplus.js';

/** A game learns that a body entered or left an area this late. */
const LATE_SECONDS = 0.07;
const EDGE_METERS = 0.25;
/** A pad that is met again sooner adds nothing to its own boost, or dithering at its edge would give any speed. */
const SAME_VISIT_SECONDS = 3;

/**
 * What the zones do to one racer. A game may test the racer's origin or its whole body, so at an edge each
 * effect is taken to be whichever suits the racer.
 */
export class ZoneForces {
  /** The least downward acceleration in the last move, in m/s². Negative in an updraught. */
  gravity = 0;
  /** The most that zones added to the racer's own air control, in m/s². */
  airControl = 0;
  /** Whether a boost may have set the racer's velocity. */
  isBoosted = false;
  #boostedUntil = -1;
  /** The last sim at which the racer was near each boost. */
  readonly #boostSims = new Map<Zone, number>();

  constructor(
    private readonly zones: Zone[],
    private readonly baseGravity: number,
    private readonly bodyMeters: number,
    private readonly surplus: Surplus,
  ) {}

  apply(move: Move): void {
    const { previous, next, seconds } = move;
    this.gravity = this.baseGravity;
    if (this.zones.length === 0) return;

    const speed = Math.min((move.horizontalMeters + Math.abs(move.riseMeters)) / seconds, length(next.velocity));
    const margin = this.bodyMeters + EDGE_METERS + Math.min(speed, 100) * LATE_SECONDS;
    let lightest = Number.POSITIVE_INFINITY;
    let heaviest = 1;
    let stacked = 1;
    let lift = 0;
    let downdraught = 0;
    let wind = 0;
    this.isBoosted = false;
    for (const zone of this.zones) {
      if (!passesNearZone(zone, previous.position, next.position, margin)) continue;
      if (zone.kind === 'gravity') {
        const isWithin = isNearZone(zone, previous.position, -margin) && isNearZone(zone, next.position, -margin);
        lightest = Math.min(lightest, isWithin ? zone.gravityScale : Math.min(1, zone.gravityScale));
        heaviest = Math.max(heaviest, zone.gravityScale);
        if (zone.gravityScale > 0 && zone.gravityScale < 1) stacked *= zone.gravityScale;
      } else if (zone.kind === 'wind') {
        wind += horizontalLength(zone.acceleration);
        lift += Math.max(0, zone.acceleration.y);
        downdraught += Math.max(0, -zone.acceleration.y);
      } else if (zone.kind === 'boost') {
        this.#boost(zone, move);
      }
    }
    if (stacked < 1) lightest = Math.min(lightest, stacked);
    this.gravity = this.baseGravity * (Number.isFinite(lightest) ? lightest : 1) - lift;
    this.airControl = previous.sim < this.#boostedUntil ? Number.POSITIVE_INFINITY : wind;
    this.surplus.horizontal.push(wind, move);
    this.surplus.rise.push(Math.max(lift, -this.gravity), move);
    this.surplus.fall.push(this.baseGravity * (heaviest - 1) + downdraught, move);
  }

  #boost(zone: Zone & { kind: 'boost' }, { previous, next }: Move): void {
    const { velocity } = zone;
    const until = next.sim + zone.seconds;
    const speeds = { horizontal: horizontalLength(velocity), rise: velocity.y, fall: -velocity.y };
    const isSameVisit = previous.sim - (this.#boostSims.get(zone) ?? Number.NEGATIVE_INFINITY) < SAME_VISIT_SECONDS;
    if (isSameVisit) this.surplus.grant(speeds, until, 'zone');
    else this.surplus.boost(velocity, previous, until);
    this.#boostSims.set(zone, next.sim);
    this.#boostedUntil = Math.max(this.#boostedUntil, until);
    this.isBoosted = true;
  }
}
