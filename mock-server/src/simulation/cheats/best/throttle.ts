import type { Stride } from './gait.js';
import type { Pilot } from './pilot.js';

const FIRST_CUT_SHARE = 0.03;
const MOST_DOUBLINGS = 7;
/** Of the tuning's speed, for when even that is refused. */
const CRAWL_SHARES = [0.97, 0.6, 0.25, 0];

/** Learns from the verdicts how fast the cheat may go, a step at a time. */
export class Throttle {
  /** How many steps had to be slower than the tuning allows. */
  crawls = 0;
  private readonly baseSpeed: number;

  constructor(
    private readonly pilot: Pilot,
    public speed: number,
  ) {
    this.baseSpeed = pilot.arena.tuning.maxHorizontalSpeed;
  }

  /** Takes the first of `strides` that is accepted, as fast as it is. */
  step(strides: Stride[], probes: boolean): boolean {
    if (strides.some((stride) => this.atSpeed(stride, probes))) return true;
    this.speed = this.baseSpeed;
    return CRAWL_SHARES.some((share, index) => {
      this.crawls += index === 1 ? 1 : 0;
      return strides.some((stride) => this.pilot.moveTo(stride(share * this.baseSpeed)));
    });
  }

  private atSpeed(stride: Stride, probes: boolean): boolean {
    const { pilot, speed, baseSpeed } = this;
    const usual = stride(speed);
    if (!usual) return false;
    if (probes && this.speedUp(stride)) return true;
    if (pilot.moveTo(usual)) return true;
    for (let cut = FIRST_CUT_SHARE * speed, slower = speed; slower > baseSpeed; cut *= 2) {
      slower = Math.max(baseSpeed, speed - cut);
      if (!pilot.moveTo(stride(slower))) continue;
      this.speed = slower;
      return true;
    }
    return false;
  }

  /** Doubles what it adds until that is refused. */
  private speedUp(stride: Stride): boolean {
    const { pilot, speed } = this;
    const before = pilot.now;
    let fastest = before;
    for (let doublings = 0; doublings < MOST_DOUBLINGS; doublings++) {
      const faster = speed + pilot.style.probeSpeed * 2 ** doublings;
      pilot.rewind(before);
      if (!pilot.moveTo(stride(faster))) break;
      fastest = pilot.now;
      this.speed = faster;
    }
    pilot.rewind(fastest);
    return fastest !== before;
  }
}
