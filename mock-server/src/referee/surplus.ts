import type { Tuning } from '../course/tuning.js';
import { horizontalLength, type Vector } from '../course/vector.js';
import type { BoostZone } from '../course/zones.js';
import { type Fade, type Gift, Gifts, unexplained } from './gift.js';
import { type Move, meanVelocityOf } from './move.js';
import type { Limits } from './overrun.js';
import { Tailwind } from './tailwind.js';

const SHOVE: Fade = { share: 0.3, speed: 0.75, inAir: false, delaySeconds: 0.3 };
const PUSH: Fade = { share: 0, speed: 1000, inAir: true, delaySeconds: 0.05 };
/** Slow enough for a car that coasts. */
const COAST: Fade = { share: 0.1, speed: 0.1, inAir: false, delaySeconds: 0.3 };
/** Pads and winds that point the same way, to within 1/this, are one source. */
const DIRECTION_STEPS = 8;
/** A racer that reaches its top speed in the air within this time turns at once. */
const NIMBLE_SECONDS = 0.25;

function bearingOf({ x, z }: Vector): number {
  return Math.round((Math.atan2(z, x) + 2 * Math.PI) * DIRECTION_STEPS);
}

function point(gift: Gift, way: Pick<Vector, 'x' | 'z'>): Gift {
  const length = Math.hypot(way.x, way.z) || 1;
  gift.x = way.x / length;
  gift.z = way.z / length;
  return gift;
}

/** The speed beyond its tuning that the course has given a racer. Each part has a source, a direction and an end. */
export class Surplus {
  /** Each counts along its own direction, and they add up. */
  private readonly directed = new Gifts();
  /** In each of these three, the largest counts. */
  private readonly steerable = new Gifts();
  private readonly rise = new Gifts();
  private readonly fall = new Gifts();
  private readonly tailwind: Tailwind;
  private readonly shoveFade: Fade;
  private readonly windFade: Fade;

  constructor(private readonly tuning: Tuning) {
    // With no gravity a racer need never land.
    this.shoveFade = { ...SHOVE, inAir: tuning.gravity === 0 };
    this.windFade = { ...COAST, inAir: tuning.gravity === 0 };
    this.tailwind = new Tailwind(tuning.maxHorizontalSpeed, this.windFade);
  }

  get maxRiseSpeed(): number {
    return this.tuning.maxRiseSpeed + this.rise.largest;
  }

  /** The racer is on a solid whose path the course does not have. */
  carry({ next }: Move): void {
    for (const gifts of [this.steerable, this.rise, this.fall]) {
      gifts.grant('carry', this.shoveFade, this.tuning.maxCarrySpeed, next.sim);
    }
  }

  /** A mover gave the racer this velocity. It replaces the last mover's, unless the racer is still using that. */
  shove(move: Move, velocity: Vector): void {
    const { sim } = move.next;
    this.rise.grant('mover', this.shoveFade, velocity.y, sim);
    this.fall.grant('mover', this.shoveFade, -velocity.y, sim);
    const speed = horizontalLength(velocity);
    if (speed === 0) return;
    const gift = this.directed.from('mover', this.shoveFade);
    const offer = { x: velocity.x / speed, z: velocity.z / speed, speed };
    const { x, z } = meanVelocityOf(move);
    const own = unexplained(x, z, [offer]);
    if (own > this.tuning.maxHorizontalSpeed && unexplained(x, z, [gift]) < own && gift.speed > speed) return;
    gift.speed *= Math.max(0, gift.x * offer.x + gift.z * offer.z);
    point(gift, offer).grant(speed, sim);
  }

  /** A mover that throws nobody is moving the racer at this velocity. */
  push({ next }: Move, velocity: Vector): void {
    this.rise.grant('push', PUSH, velocity.y, next.sim);
    this.fall.grant('push', PUSH, -velocity.y, next.sim);
    point(this.directed.from('push', PUSH), velocity).grant(horizontalLength(velocity), next.sim);
  }

  /** A glancing hit sends a racer off sideways or upward, at no more than the mover's own speed. */
  glance({ next }: Move, moverSpeed: number): void {
    this.steerable.grant('glance', this.shoveFade, moverSpeed - this.tuning.maxHorizontalSpeed, next.sim);
    this.rise.grant('glance', this.shoveFade, moverSpeed, next.sim);
  }

  /** A wind across the ground builds up speed along itself, to `mostSpeed`. */
  blow(move: Move, acceleration: Vector, mostSpeed: number): void {
    const strength = horizontalLength(acceleration);
    if (strength === 0) return;
    const gift = point(this.directed.from(`wind ${bearingOf(acceleration)}`, this.windFade), acceleration);
    gift.grant(Math.min(mostSpeed, gift.speed + strength * move.seconds), move.next.sim);
    this.tailwind.blow(move, acceleration.x, acceleration.z, mostSpeed);
  }

  /** The same for an updraught, or with a negative `acceleration` for a pull downward. */
  lift({ next, seconds }: Move, acceleration: number, mostSpeed: number): void {
    if (acceleration === 0) return;
    const gifts = acceleration > 0 ? this.rise : this.fall;
    const gift = gifts.from('wind', this.windFade);
    const other = Math.max(0, ...gifts.all.map((each) => (each === gift ? 0 : each.speed)));
    gift.grant(Math.min(other + mostSpeed, gifts.largest + Math.abs(acceleration) * seconds), next.sim);
  }

  /** On a new visit, a pad that adds speed adds it to the extra speed that the racer came in with. */
  boost({ previous, next }: Move, zone: BoostZone, isNewVisit: boolean): void {
    const { maxHorizontalSpeed, maxRiseSpeed, maxFallSpeed } = this.tuning;
    const { velocity } = zone;
    const sets = zone.mode === 'set';
    const until = next.sim + zone.seconds;
    const give = (gifts: Gifts, fade: Fade, speed: number, limit: number, entrySpeed: number): void => {
      if (speed <= 0) return;
      const brought = isNewVisit ? Math.max(0, Math.min(gifts.largest, entrySpeed - limit)) : 0;
      const kept = isNewVisit ? 0 : gifts.from(zone, fade).speed;
      gifts.grant(zone, fade, sets ? speed - limit : Math.max(kept, speed + brought), until);
    };
    give(this.rise, COAST, velocity.y, maxRiseSpeed, previous.velocity.y);
    give(this.fall, COAST, -velocity.y, maxFallSpeed, -previous.velocity.y);

    const fade = zone.fade ? { share: 0, speed: zone.fade, inAir: true, delaySeconds: 0 } : COAST;
    const speed = horizontalLength(velocity);
    const gained = sets ? speed - maxHorizontalSpeed : speed;
    if (zone.steerable !== false) {
      give(this.steerable, fade, speed, maxHorizontalSpeed, horizontalLength(previous.velocity));
    } else if (gained > 0) {
      // Pads in a row that set the speed do not add up.
      const source = sets ? `set ${bearingOf(velocity)} ${zone.fade}` : zone;
      point(this.directed.from(source, fade), velocity).grant(gained, until);
    }
  }

  /** The extra speed that counts in this move, going the way that it goes. Then the gifts wane. */
  spend(move: Move, isSupported: boolean): Limits {
    this.tailwind.follow(move, isSupported);
    const extra = { horizontal: this.tailwind.speed, rise: this.rise.largest, fall: this.fall.largest };
    const { maxHorizontalSpeed, maxRiseSpeed, maxFallSpeed } = this.tuning;
    const { velocity } = move.next;
    const pace = move.horizontalMeters / move.seconds;
    if (this.directed.all.length > 0) {
      const mean = meanVelocityOf(move);
      extra.horizontal = Math.max(extra.horizontal, pace - unexplained(mean.x, mean.z, this.directed.all));
      for (const gift of this.directed.all) gift.keepAtMost(this.hiddenIn(gift, mean), move.next.sim);
      this.directed.wane(move, isSupported, (gift) => this.needed(gift, mean));
    }
    if (this.steerable.all.length > 0) {
      extra.horizontal += this.steerable.largest;
      this.steerable.wane(move, isSupported, () => Math.max(pace, horizontalLength(velocity)) - maxHorizontalSpeed);
    }
    if (this.rise.all.length > 0) this.rise.wane(move, isSupported, () => velocity.y - maxRiseSpeed);
    if (this.fall.all.length > 0) this.fall.wane(move, isSupported, () => -velocity.y - maxFallSpeed);
    return extra;
  }

  /** The least of a directed gift that it takes to move at this velocity. */
  private needed(gift: Gift, velocity: Vector): number {
    return velocity.x * gift.x + velocity.z * gift.z - this.ownAlong(gift, velocity);
  }

  /** The most of it that this velocity can hold. A racer that turns at once in the air may be steering against it. */
  private hiddenIn(gift: Gift, velocity: Vector): number {
    const { airControl, maxHorizontalSpeed } = this.tuning;
    const isNimble = airControl * NIMBLE_SECONDS >= maxHorizontalSpeed;
    return this.needed(gift, velocity) + (isNimble ? 2 * this.ownAlong(gift, velocity) : 0);
  }

  /** What the racer's own speed has left for a gift's direction, after its movement across that. */
  private ownAlong(gift: Gift, { x, z }: Vector): number {
    const across = x * gift.z - z * gift.x;
    return Math.sqrt(Math.max(0, this.tuning.maxHorizontalSpeed ** 2 - across * across));
  }
}
