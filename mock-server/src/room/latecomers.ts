import type { Pauses } from '../seats/pauses.js';
import type { Member } from './member.js';

/** After an outage, a game may have to sync its clock before it can say that it is ready. */
const RECOVERY_SECONDS = 10;

/** The people whom a countdown left out, for as long as their link may be the reason. */
export class Latecomers {
  /** When each was last seen to be away. */
  private readonly awayAt = new Map<Member, number>();

  constructor(
    leftOut: Member[],
    private readonly pauses: Pauses,
  ) {
    for (const member of leftOut) this.awayAt.set(member, Number.NEGATIVE_INFINITY);
  }

  get members(): Member[] {
    return [...this.awayAt.keys()];
  }

  forget(member: Member): void {
    this.awayAt.delete(member);
  }

  /** Those who turn out to want the race. One who knows of the start and is still not ready has chosen to watch. */
  takeReady(knowsOfStart: (member: Member) => boolean, now: number): Member[] {
    const ready: Member[] = [];
    for (const [member, awayAt] of this.awayAt) {
      if (member.isReady) ready.push(member);
      if (member.away) this.awayAt.set(member, now);
      else if (member.isReady || (knowsOfStart(member) && this.pauses.countedSeconds(awayAt, now) > RECOVERY_SECONDS))
        this.forget(member);
    }
    return ready;
  }
}
