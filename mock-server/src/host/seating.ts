import type { Course } from '../course/course.js';
import type { Hello } from '../protocol/client-messages.js';
import { type ErrorCode, Refusal } from '../protocol/errors.js';
import { MAX_SPECTATORS, TOKEN_BYTES } from '../protocol/limits.js';
import type { RoomInfo } from '../protocol/server-messages.js';
import { chooseCourse } from '../room/intake/course-intake.js';
import { CourseStore } from '../room/intake/course-store.js';
import { notify } from '../room/observer.js';
import type { RoomOptions } from '../room/options.js';
import { RaceRoom } from '../room/race-room.js';
import type { Room } from '../room/room.js';
import { agreeWith } from '../seats/agreement.js';
import type { Connection, Role } from '../seats/connection.js';
import { Seat } from '../seats/seat.js';
import { listRooms, roomFor } from './queues.js';

/** Enough for each client whose link was down to learn why its seat went. */
const FAREWELLS_KEPT = 1000;
/** A running game is heard twice a second. */
const DEAD_RUN_SECONDS = 4;

export interface SeatInRoom {
  seat: Seat;
  room: Room;
}

interface Occupancy {
  room: Room;
  seats: Set<Seat>;
  lastId: number;
}

export const tokenKey = (token: Uint8Array): string => Buffer.from(token).toString('hex');

const watches = ({ kind, purpose }: Hello): boolean => kind === 'race' && purpose === 'watch';

function isDeadRun(seat: Seat, now: number): boolean {
  return !seat.connection || (seat.connection.isDatagram === true && seat.silentSeconds(now) > DEAD_RUN_SECONDS);
}

/** Who sits in which room. A room opens with its first person and closes with its last. */
export class Seating {
  readonly rooms = new Map<string, Occupancy>();
  readonly byToken = new Map<string, SeatInRoom>();
  /** Set once the server takes no newcomer and opens no room. */
  closedBecause: string | null = null;
  private readonly courses = new CourseStore();
  private readonly farewells = new Map<string, { code: ErrorCode; reason: string }>();

  constructor(private readonly options: RoomOptions) {}

  /** `hello` with the server's own name for its room. */
  withRoom(hello: Hello, now: number): Hello {
    return { ...hello, room: roomFor(this.rooms, hello, now) };
  }

  list(queue: string): RoomInfo[] {
    return listRooms(this.rooms, queue);
  }

  /**
   * Whether the same player has a seat that may or may not be a killed game's, since UDP tells of no end. It is soon
   * either heard, as a second copy of the game is, or silent for long enough.
   */
  awaitsEarlierRun(hello: Hello, askedAt: number, now: number): boolean {
    return this.samePlayer(hello).some(
      ({ seat }) => seat.connection?.isDatagram && seat.heardAt < askedAt && !isDeadRun(seat, now),
    );
  }

  join(hello: Hello, connection: Connection, role: Role, now: number): SeatInRoom {
    this.checkIsOpen();
    const bot = role !== 'person';
    // A game that was stopped and run again has no token, and must not wait behind its own dead seat.
    for (const earlier of this.samePlayer(hello)) {
      if (isDeadRun(earlier.seat, now))
        this.remove(earlier, 'replaced', 'The same player joined this room again.', now);
    }
    const existing = this.rooms.get(hello.room);
    if (existing) this.makeSpace(existing, hello, role, now);
    const occupancy = existing ?? this.open(hello, bot, now);
    const { room } = occupancy;
    const token = this.options.randomBytes(TOKEN_BYTES);
    const id = (room instanceof RaceRoom && room.door.takeFormerId(hello)) || ++occupancy.lastId;
    const identity = { id, token, name: hello.name, playerId: hello.playerId, role, isSpectator: watches(hello) };
    const seat = new Seat(identity, agreeWith(hello), this.options.pauses);
    occupancy.seats.add(seat);
    const seated = { seat, room };
    this.byToken.set(tokenKey(token), seated);
    seat.attach(connection, 0, room.enforced, now);
    room.join(seat, now, hello);
    return seated;
  }

  openRaceRoom(name: string, course: Course, now: number): RaceRoom {
    this.checkRoomCount();
    const room = new RaceRoom(name, course, this.options, this.courses, now);
    this.occupy(room);
    return room;
  }

  resume(hello: Hello, connection: Connection, dial: number, now: number): SeatInRoom {
    const key = tokenKey(hello.token);
    const seated = this.byToken.get(key);
    if (!seated || (hello.queue === '' && seated.room.name !== hello.room)) {
      const farewell = this.farewells.get(key);
      if (farewell) throw new Refusal(farewell.code, farewell.reason);
      throw new Refusal('seat_lost', 'The server no longer has your seat: it may have restarted. Join again.');
    }
    if (dial < seated.seat.dial) throw new Refusal('reconnect', 'This seat was resumed on a newer connection.');
    seated.seat.attach(connection, hello.received, seated.room.enforced, now);
    seated.seat.dial = dial;
    seated.room.resumed(seated.seat, now);
    return seated;
  }

  remove({ seat, room }: SeatInRoom, code: ErrorCode, reason: string, now: number): void {
    const key = tokenKey(seat.identity.token);
    if (!this.byToken.delete(key)) return;
    this.farewells.set(key, { code, reason });
    if (this.farewells.size > FAREWELLS_KEPT) this.farewells.delete(this.farewells.keys().next().value as string);
    seat.disconnect(code, reason);
    const occupancy = this.rooms.get(room.name);
    occupancy?.seats.delete(seat);
    room.leave(seat, reason, now);
    const holdsRoom = ({ identity }: Seat): boolean => identity.role === 'person' || seat.identity.role !== 'person';
    if (occupancy && ![...occupancy.seats].some(holdsRoom)) {
      this.close(room, 'kicked', 'The last player left the room.', now);
    }
  }

  close(room: Room, code: ErrorCode, reason: string, now: number): void {
    const occupancy = this.rooms.get(room.name);
    if (occupancy?.room !== room) return;
    this.rooms.delete(room.name);
    this.courses.release(room);
    try {
      room.stop(reason, now);
    } catch (error) {
      // A room that is closed for an error may well throw again.
      this.options.onError(error);
    }
    for (const seat of occupancy.seats) this.remove({ seat, room }, code, reason, now);
    notify(this.options, (observer) => observer.roomClosed?.(room.name));
  }

  private samePlayer({ room, playerId, name }: Hello): SeatInRoom[] {
    const occupancy = this.rooms.get(room);
    if (!occupancy) return [];
    return [...occupancy.seats]
      .filter(({ identity }) => identity.playerId === playerId && identity.name === name)
      .map((seat) => ({ seat, room: occupancy.room }));
  }

  private makeSpace({ room, seats }: Occupancy, hello: Hello, role: Role, now: number): void {
    if (room.kind !== hello.kind) {
      throw new Refusal('refused', `Room "${room.name}" is a ${room.kind} room. Choose another room.`);
    }
    room.check(hello, role, now);
    const racers = [...seats].filter(({ identity }) => !identity.isSpectator);
    if (watches(hello)) {
      if (seats.size - racers.length < MAX_SPECTATORS) return;
      throw new Refusal('room_full', `Room "${room.name}" has its ${MAX_SPECTATORS} spectators. Try again later.`);
    }
    if (racers.length < room.capacity) return;
    const spare = role !== 'person' ? undefined : racers.findLast(({ identity }) => identity.role !== 'person');
    if (!spare) {
      const cure = 'Choose another room, or start the server with a larger --room-size.';
      throw new Refusal('room_full', `Room "${room.name}" is full, with ${racers.length} racers. ${cure}`);
    }
    this.remove({ seat: spare, room }, 'room_full', 'The bot gave its seat to a player.', now);
  }

  private open(hello: Hello, bot: boolean, now: number): Occupancy {
    const { options } = this;
    if (bot) throw new Refusal('refused', 'A bot joins only a room that has a player.');
    this.checkRoomCount();
    const room = hello.kind === 'race' ? this.raceRoomFor(hello, now) : options.makeLockstepRoom?.(hello, options);
    if (!room) throw new Refusal('refused', 'This server has no lockstep rooms. Start it with --lockstep.');
    return this.occupy(room);
  }

  private raceRoomFor(hello: Hello, now: number): RaceRoom {
    const { options } = this;
    if (hello.minPlayers > options.roomSize) {
      const cure = 'Lower min_players, or start the server with a larger --room-size.';
      throw new Refusal(
        'refused',
        `A room has ${options.roomSize} seats, too few for ${hello.minPlayers} players. ${cure}`,
      );
    }
    const course = chooseCourse(this.courses.readOutline(hello.outline, now), options);
    const room = new RaceRoom(hello.room, course, options, this.courses, now, hello);
    room.courses.choice.openPlaylist(hello.followsCourse);
    room.check(hello, 'person', now);
    return room;
  }

  private checkIsOpen(): void {
    if (this.closedBecause !== null) throw new Refusal('server_stopping', this.closedBecause);
  }

  private checkRoomCount(): void {
    this.checkIsOpen();
    const { maxRooms } = this.options;
    if (this.rooms.size < maxRooms) return;
    throw new Refusal('server_full', `The server has its limit of ${maxRooms} rooms. Try again later.`);
  }

  private occupy(room: Room): Occupancy {
    const occupancy = { room, seats: new Set<Seat>(), lastId: 0 };
    this.rooms.set(room.name, occupancy);
    return occupancy;
  }
}
