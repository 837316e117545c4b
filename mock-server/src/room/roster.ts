import type { Phase, ServerMessage } from '../protocol/server-messages.js';
import type { Member } from './member.js';
import { Snapshot } from './snapshot.js';

/** Who is in a race room, and the `lobby` message that tells them so. */
export class Roster {
  readonly members = new Map<number, Member>();
  private readonly snapshot = new Snapshot('lobby', 0.1, 0.01);
  /** In a race the list seldom changes, so it is described only after a change. */
  private isStale = true;
  private toldPhase: Phase | null = null;

  get all(): Member[] {
    return [...this.members.values()];
  }

  get people(): Member[] {
    return this.all.filter(({ ref }) => !ref.bot);
  }

  get entered(): Member[] {
    return this.all.filter((member) => member.entered);
  }

  add(member: Member): void {
    this.members.set(member.seat.id, member);
    this.isStale = true;
  }

  remove(member: Member): void {
    this.members.delete(member.seat.id);
    this.isStale = true;
  }

  setReady(member: Member, ready: boolean, now: number): void {
    member.readySince = ready ? (member.readySince ?? now) : null;
    this.isStale = true;
  }

  enter(member: Member): void {
    member.entered = true;
    this.isStale = true;
  }

  noteWhoIsAway(now: number): void {
    for (const member of this.members.values()) {
      if (member.away === member.seat.isAway(now)) continue;
      member.away = !member.away;
      this.isStale = true;
    }
  }

  tellAll(message: ServerMessage): void {
    for (const { seat } of this.members.values()) seat.send(message);
  }

  /** A new phase is told at once. */
  publish(phase: Phase, now: number): void {
    if (phase !== this.toldPhase) {
      this.toldPhase = phase;
      this.isStale = true;
      this.snapshot.hurry();
    }
    this.snapshot.publish(this.members, now, () => this.describe(phase));
  }

  private describe(phase: Phase): ServerMessage | null {
    if (!this.isStale && phase === 'racing') return null;
    this.isStale = false;
    const isUnderWay = phase === 'countdown' || phase === 'racing';
    const racers = this.all.map(({ ref, readySince, away, entered }) => ({
      ...ref,
      ready: readySince !== null,
      away,
      watching: isUnderWay && !entered,
    }));
    return { type: 'lobby', phase, racers };
  }
}
