import type { Phase, ServerMessage } from '../protocol/server-messages.js';
import type { Pauses } from '../seats/pauses.js';
import type { Member } from './member.js';
import { Snapshot } from './snapshot.js';

/** A host who is silent for this long is replaced. So is one who is away with its connection closed. */
const HOST_SILENCE_SECONDS = 30;
const HOST_REDIAL_SECONDS = 4;

function isLost({ seat }: Member, pauses: Pauses, now: number): boolean {
  return pauses.countedSeconds(seat.heardAt, now) > (seat.connection ? HOST_SILENCE_SECONDS : HOST_REDIAL_SECONDS);
}

/** Who is in a race room, and the `lobby` message that tells them so. */
export class Roster {
  readonly members = new Map<number, Member>();
  /** The person who may start a race, name its course and remove a racer. */
  host: Member | null = null;
  private readonly snapshot = new Snapshot('lobby', 0.1, 0.01);
  /** In a race the list seldom changes, so it is described only after a change. */
  private isStale = true;
  private toldPhase: Phase | null = null;

  get all(): Member[] {
    return [...this.members.values()];
  }

  /** Those who are here to race, and are no bots. */
  get people(): Member[] {
    return this.all.filter((member) => !member.ref.bot && !member.isSpectator);
  }

  get spectators(): Member[] {
    return this.all.filter((member) => member.isSpectator);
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
    if (this.host === member) this.host = null;
    this.isStale = true;
  }

  setReady(member: Member, ready: boolean, now: number): void {
    member.readySince = ready ? (member.readySince ?? now) : null;
    this.isStale = true;
  }

  setPlaysRun(member: Member, playsRun: boolean): void {
    this.isStale ||= member.playsRun !== playsRun;
    member.playsRun = playsRun;
  }

  enter(member: Member): void {
    member.entered = true;
    this.isStale = true;
  }

  /** Gives a room that has lost its host the person who has been here longest. Returns whether it did. */
  passHostOn(pauses: Pauses, now: number): boolean {
    if (this.host && !isLost(this.host, pauses, now)) return false;
    const present = this.people.filter((person) => !isLost(person, pauses, now));
    const next = present.find(({ knowsRooms }) => knowsRooms) ?? present[0];
    this.host = next ?? this.host;
    return next !== undefined;
  }

  noteWhoIsAway(now: number): void {
    for (const member of this.members.values()) {
      if (member.away === (member.isUnloaded || member.seat.isAway(now))) continue;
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
    const racers = this.all.map(({ ref, readySince, away, entered, isSpectator, playsRun }) => ({
      ...ref,
      ready: readySince !== null,
      away,
      watching: isSpectator || (isUnderWay && !entered),
      playsRun,
    }));
    return { type: 'lobby', phase, racers };
  }
}
