import type { Course } from '../course/course.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_REASON_LENGTH } from '../protocol/limits.js';
import type { Acceptor, Connection, ConnectionListener, Role } from './connection.js';
import { Link } from './link.js';
import { type RoomOptions, withDefaults } from './options.js';
import { RaceRoom } from './race-room.js';
import type { Room } from './room.js';
import { type Placement, Seating } from './seating.js';

const SWEEP_SECONDS = 1;

/** Every room of one server. It has no clock and no socket: callers pass in the time and the connections. */
export class Host implements Acceptor {
  readonly options: RoomOptions;
  private readonly seating: Seating;
  private readonly links = new Set<Link>();
  /** Those of them that have no seat yet. */
  private readonly greeting = new Set<Link>();
  private sweepAt = 0;
  private stopReason: string | null = null;

  constructor(options: Partial<RoomOptions> = {}) {
    this.options = withDefaults(options);
    this.seating = new Seating(this.options);
  }

  get rooms(): Room[] {
    return [...this.seating.rooms.values()].map(({ room }) => room);
  }

  raceRoom(name: string): RaceRoom | null {
    const room = this.seating.rooms.get(name)?.room;
    return room instanceof RaceRoom ? room : null;
  }

  /** A room for bots alone, under a name that is free. It races when ordered to, and closes with its last bot. */
  openRaceRoom(name: string, course: Course, now: number): RaceRoom {
    return this.seating.openRaceRoom(name, course, now);
  }

  /** The seats of a room of any kind. */
  placementsIn(name: string): Placement[] {
    const occupancy = this.seating.rooms.get(name);
    return occupancy ? [...occupancy.seats].map((seat) => ({ seat, room: occupancy.room })) : [];
  }

  accept(connection: Connection, now: number, role: Role = 'person'): ConnectionListener {
    const link = new Link(connection, role, now, this.seating, this.options);
    const { maxConnections } = this.options;
    if (this.stopReason !== null) link.fail(new Refusal('server_stopping', this.stopReason), now);
    else if (this.links.size < maxConnections) this.links.add(link);
    else
      link.fail(new Refusal('server_full', `The server has its ${maxConnections} connections. Try again later.`), now);
    if (link.isGreeting) this.greeting.add(link);
    return link;
  }

  /** Call it every 10 to 50 ms. Verdicts do not depend on how often it comes. */
  advance(now: number): void {
    if (now >= this.sweepAt || this.links.size > this.options.maxConnections / 2) this.forgetEndedLinks(now);
    for (const link of this.greeting) {
      if (link.isGreeting) link.advance(now);
      else this.greeting.delete(link);
    }
    for (const placement of this.seating.placements.values()) this.tend(placement, now);
    for (const { room } of this.seating.rooms.values()) {
      try {
        room.advance(now);
      } catch (error) {
        this.options.onError(error);
        this.seating.close(room, 'kicked', 'The server hit an error in this room. See its log.', now);
      }
    }
  }

  kick(placement: Placement, reason: string, now: number): void {
    this.seating.remove(placement, 'kicked', reason.slice(0, MAX_REASON_LENGTH), now);
  }

  /** Ends every race with what is known, and tells every client why. */
  stop(reason: string, now: number): void {
    this.stopReason = reason;
    for (const room of this.rooms) this.seating.close(room, 'server_stopping', reason, now);
    for (const link of this.links) link.fail(new Refusal('server_stopping', reason), now);
  }

  private forgetEndedLinks(now: number): void {
    this.sweepAt = now + SWEEP_SECONDS;
    for (const link of this.links) if (link.isOver) this.links.delete(link);
  }

  private tend(placement: Placement, now: number): void {
    const { seat } = placement;
    if (seat.refusal) {
      this.seating.remove(placement, seat.refusal.code, seat.refusal.message, now);
    } else if (seat.isExpired(now)) {
      this.seating.remove(placement, 'seat_lost', 'The link was down for over two minutes. Join again.', now);
    } else if (seat.outbox.isOverfull) {
      this.seating.remove(placement, 'limit_exceeded', 'Too many events waited for this game. Join again.', now);
    } else if (seat.probes.isOutOfStep) {
      seat.disconnect('reconnect', 'The game stopped answering the server, and is being resynchronised.');
    } else {
      seat.probe(now);
    }
  }
}
