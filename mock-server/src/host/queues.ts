import type { Hello } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_LISTED_ROOMS } from '../protocol/limits.js';
import type { RoomInfo } from '../protocol/server-messages.js';
import { RaceRoom } from '../room/race-room.js';
import type { Room } from '../room/room.js';
import { infoOf } from '../room/room-news.js';
import { prefixOf } from '../room/terms.js';

type Rooms = ReadonlyMap<string, { room: Room }>;

/** Those of one queue, or with no queue named those of all. The fullest come first, so that rooms fill. */
function publicRooms(rooms: Rooms, queue: string): RaceRoom[] {
  return [...rooms.values()]
    .map(({ room }) => room)
    .filter((room): room is RaceRoom => room instanceof RaceRoom && room.queue !== '')
    .filter((room) => queue === '' || room.queue === queue)
    .sort((a, b) => b.roster.people.length - a.roster.people.length);
}

export function listRooms(rooms: Rooms, queue: string): RoomInfo[] {
  const all = publicRooms(rooms, queue);
  const isOpen = (room: RaceRoom): boolean => !room.isUnderWay && room.roster.people.length < room.capacity;
  return [...all.filter(isOpen), ...all.filter((room) => !isOpen(room))].slice(0, MAX_LISTED_ROOMS).map(infoOf);
}

function admits(room: RaceRoom, hello: Hello, now: number): boolean {
  try {
    room.check(hello, 'person', now);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** A game that was run again goes back to its seat. Any other player wants a lobby, and a spectator a race. */
function quickMatch(rooms: Rooms, hello: Hello, now: number): string {
  const isHere = (room: RaceRoom): boolean =>
    room.roster.people.some(
      ({ ref, seat }) => ref.playerId === hello.playerId && ref.name === hello.name && seat.isAway(now),
    );
  const watches = hello.purpose === 'watch';
  const open = publicRooms(rooms, hello.queue).filter(
    (room) => (watches ? room.hasSpectatorSeat : room.roster.people.length < room.capacity) || isHere(room),
  );
  const fitting = open.filter((room) => room.isUnderWay === watches);
  const familiar = fitting.filter((room) => room.door.knows(hello));
  const preferred = new Set([...open.filter(isHere), ...familiar, ...fitting, ...(watches ? open : [])]);
  const found = [...preferred].find((room) => admits(room, hello, now));
  if (found) return found.name;
  let number = 1;
  while (rooms.has(`${prefixOf(hello.queue)}${number}`)) number++;
  return `${prefixOf(hello.queue)}${number}`;
}

/** The server's name for the room that `hello` asks for. In a queue, one that names no room is given one. */
export function roomFor(rooms: Rooms, hello: Hello, now: number): string {
  if (hello.kind !== 'race' || hello.queue === '') return hello.room;
  return hello.room === '' ? quickMatch(rooms, hello, now) : prefixOf(hello.queue) + hello.room;
}
