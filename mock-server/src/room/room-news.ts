import type { RoomInfo, ServerMessage } from '../protocol/server-messages.js';
import type { Member } from './member.js';
import type { RaceRoom } from './race-room.js';
import { prefixOf } from './terms.js';

const PERIOD_SECONDS = 0.1;

const idsOf = (members: Member[]): number[] => members.map(({ seat }) => seat.id);

export function infoOf({ name, queue, courses, roster, capacity, starter, door, isUnderWay }: RaceRoom): RoomInfo {
  return {
    name: name.slice(prefixOf(queue).length),
    queue,
    course: courses.choice.name,
    players: roster.people.length,
    seats: capacity,
    minPlayers: starter.minPlayers,
    hostStarts: starter.awaitsHost,
    hasPassword: door.hasPassword,
    isRacing: isUnderWay,
  };
}

/** Keeps the members told of the room itself: its host, its course and who is loading that. */
export class RoomNews {
  private readonly told = new WeakMap<Member, string>();
  private dueAt = 0;

  constructor(private readonly room: RaceRoom) {}

  /** The next `advance` does not wait. In a race, nothing else makes it look. */
  hurry(): void {
    this.dueAt = 0;
  }

  advance(now: number): void {
    if (now >= this.dueAt) this.publish(now);
  }

  publish(now: number): void {
    const { roster, courses, seed, options, phase } = this.room;
    this.dueAt = phase === 'racing' ? Number.POSITIVE_INFINITY : now + PERIOD_SECONDS;
    const message: ServerMessage = {
      type: 'room',
      hostId: roster.host?.seat.id ?? 0,
      seed,
      isNamed: courses.choice.isNamed,
      loadWait: options.waits.loadSeconds,
      spectators: idsOf(roster.spectators),
      loading: idsOf(roster.all.filter(({ isLoading }) => isLoading)),
      info: infoOf(this.room),
    };
    const text = JSON.stringify(message);
    for (const member of roster.all) {
      // A bot has no use for it.
      if (member.ref.bot || this.told.get(member) === text) continue;
      this.told.set(member, text);
      member.seat.send(message);
    }
  }
}
