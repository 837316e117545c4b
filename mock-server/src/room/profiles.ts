import { classOf } from '../course/classes.js';
import type { Course } from '../course/course.js';
import type { ServerMessage } from '../protocol/server-messages.js';
import type { Race } from '../race/race.js';
import { type Choice, checkedChoice, NO_CHOICE } from './choice.js';
import type { Member } from './member.js';

/** However often a game changes its data, the room hears of it no more often than this. */
const PERIOD_SECONDS = 0.5;

interface Profile {
  message: Extract<ServerMessage, { type: 'profile' }>;
  changedAt: number;
  untold: Set<Member>;
}

/** Tells a room each member's data and class. One who was away is told only the newest. */
export class Profiles {
  /** Only of those who have ever chosen anything, so a plain room pays nothing. */
  private readonly profiles = new Map<Member, Profile>();

  constructor(private readonly members: ReadonlyMap<number, Member>) {}

  add(member: Member, choice: Choice): void {
    for (const { untold } of this.profiles.values()) untold.add(member);
    this.choose(member, choice);
  }

  choose(member: Member, choice: Choice): void {
    member.choice = checkedChoice(choice);
    if (this.profiles.has(member) || !(choice.playerData || choice.racerClass)) return;
    const message = { type: 'profile', id: member.seat.id, ...NO_CHOICE } as const;
    this.profiles.set(member, { message, changedAt: Number.NEGATIVE_INFINITY, untold: new Set() });
  }

  forget(member: Member): void {
    this.profiles.delete(member);
    for (const { untold } of this.profiles.values()) untold.delete(member);
  }

  /** In `race`, a new choice changes nobody's class. */
  publish(course: Course, race: Race | null, now: number): void {
    for (const [member, profile] of this.profiles) {
      const { playerData } = member.choice;
      const raced = member.entered ? race?.entrantOf(member.seat.id)?.className : undefined;
      const racerClass = raced ?? classOf(course, member.choice.racerClass)?.name ?? '';
      const { message } = profile;
      const isChanged = playerData !== message.playerData || racerClass !== message.racerClass;
      if (isChanged && now - profile.changedAt >= PERIOD_SECONDS) {
        Object.assign(profile, { message: { ...message, playerData, racerClass }, changedAt: now });
        profile.untold = new Set(this.members.values());
      }
      this.tell(profile, now);
    }
  }

  private tell({ message, untold }: Profile, now: number): void {
    for (const viewer of untold) {
      if (!viewer.seat.isListening(now)) continue;
      untold.delete(viewer);
      viewer.seat.send(message);
    }
  }
}
