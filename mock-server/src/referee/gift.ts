import type { Move } from './move.js';

/** How extra speed ends. Drag takes a share of it each second, and friction a fixed amount. */
export interface Fade {
  share: number;
  speed: number;
  /** Otherwise it lasts until the racer is back on a surface. */
  inAir: boolean;
  /** It starts this long after the source has let go. */
  delaySeconds: number;
}

/** A coasting racer regains a little speed in dips and bumps. */
export const HEADROOM = 1;

/** The speed beyond its own that one source has given a racer. */
export class Gift {
  speed = 0;
  /** Its direction across the ground, if it has one. */
  x = 0;
  z = 0;
  private heldSpeed = 0;
  private heldUntil = 0;
  private hasLanded = true;

  constructor(
    readonly source: unknown,
    private readonly fade: Fade,
  ) {}

  /** Only the speed that is given now is held until then. What is left of an earlier grant goes on fading. */
  grant(speed: number, until: number): void {
    this.speed = Math.max(this.speed, speed);
    this.heldSpeed = speed;
    this.heldUntil = Math.max(this.heldUntil, until + this.fade.delaySeconds);
    this.hasLanded = false;
  }

  /** Also in the air, a racer has no more than its movement shows. */
  keepAtMost(speed: number, sim: number): void {
    if (sim > this.heldUntil) this.speed = Math.min(this.speed, speed + HEADROOM);
  }

  /** Once the racer is back on a surface, speed that it has given up stays lost, and the rest fades. */
  wane({ seconds, next }: Move, isSupported: boolean, usedSpeed: number): void {
    const isHeld = next.sim <= this.heldUntil;
    this.hasLanded ||= isSupported && !isHeld;
    const isDown = this.hasLanded || isSupported;
    if (!isDown && !this.fade.inAir) return;
    const fadeSeconds = isHeld ? seconds : Math.min(seconds, next.sim - this.heldUntil);
    const faded = this.speed - (this.speed * this.fade.share + this.fade.speed) * fadeSeconds;
    this.speed = Math.max(isHeld ? this.heldSpeed : 0, isDown ? Math.min(faded, usedSpeed + HEADROOM) : faded);
  }
}

/** The gifts that a racer still has, one for each source. */
export class Gifts {
  all: Gift[] = [];

  get largest(): number {
    let largest = 0;
    for (const { speed } of this.all) largest = Math.max(largest, speed);
    return largest;
  }

  from(source: unknown, fade: Fade): Gift {
    const known = this.all.find((gift) => gift.source === source);
    if (known) return known;
    const gift = new Gift(source, fade);
    this.all.push(gift);
    return gift;
  }

  grant(source: unknown, fade: Fade, speed: number, until: number): void {
    if (speed > 0) this.from(source, fade).grant(speed, until);
  }

  wane(move: Move, isSupported: boolean, usedOf: (gift: Gift) => number): void {
    for (const gift of this.all) gift.wane(move, isSupported, usedOf(gift));
    if (this.all.some(({ speed }) => speed <= 0)) this.all = this.all.filter(({ speed }) => speed > 0);
  }
}

/** How much of the velocity (x, z) is left when each gift explains all that it can, along its own direction. */
export function unexplained(x: number, z: number, gifts: readonly Pick<Gift, 'x' | 'z' | 'speed'>[]): number {
  const taken = gifts.map(() => 0);
  let [leftX, leftZ] = [x, z];
  // Two gifts share the velocity out between them in a few rounds.
  for (let round = gifts.length > 1 ? 4 : 1; round > 0; round--) {
    gifts.forEach((gift, at) => {
      const before = taken[at] ?? 0;
      const now = Math.max(0, Math.min(gift.speed, before + leftX * gift.x + leftZ * gift.z));
      leftX -= (now - before) * gift.x;
      leftZ -= (now - before) * gift.z;
      taken[at] = now;
    });
  }
  return Math.sqrt(leftX * leftX + leftZ * leftZ);
}
