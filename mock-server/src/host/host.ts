import type { Course } from '../course/course.js';
import { Refusal } from '../protocol/errors.js';
import { MAX_REASON_LENGTH } from '../protocol/limits.js';
import { notify } from '../room/observer.js';
import { type RoomOptions, withDefaults } from '../room/options.js';
import { RaceRoom } from '../room/race-room.js';
import type { Room } from '../room/room.js';
import type { Acceptor, Connection, ConnectionListener, Role } from '../seats/connection.js';
import { type SeatInRoom, Seating } from './seating.js';
import { Visit } from './visit.js';

const SWEEP_SECONDS = 1;

/** Every room of one server. It has no clock and no socket: callers pass in the time and the connections. */
export class Host implements Acceptor {
  readonly options: RoomOptions;
  private readonly seating: Seating;
  private readonly visits = new Set<Visit>();
  /** Those of them that have no seat yet. */
  private readonly greeting = new Set<Visit>();
  private sweepAt = 0;
  private advancedAt = Number.NEGATIVE_INFINITY;
  private stopReason: string | null = null;

  constructor(options: Partial<RoomOptions> = {}) {
    this.options = withDefaults(options);
    this.seating = new Seating(this.options);
  }

  get rooms(): Room[] {
    return [...this.seating.rooms.values()].map(({ room }) => room);
  }

  get isStopping(): boolean {
    return this.seating.closedBecause !== null;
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
  seatsIn(name: string): SeatInRoom[] {
    const occupancy = this.seating.rooms.get(name);
    return occupancy ? [...occupancy.seats].map((seat) => ({ seat, room: occupancy.room })) : [];
  }

  accept(connection: Connection, now: number, role: Role = 'person'): ConnectionListener {
    const visit = new Visit(connection, role, now, this.seating, this.options);
    const { maxConnections } = this.options;
    if (this.stopReason !== null) visit.fail(new Refusal('server_stopping', this.stopReason), now);
    else if (this.visits.size < maxConnections) this.visits.add(visit);
    else
      visit.fail(new Refusal('server_full', `The server has its ${maxConnections} connections. Try again later.`), now);
    if (visit.isGreeting) this.greeting.add(visit);
    return visit;
  }

  /** Call it every 10 to 50 ms. Verdicts do not depend on how often it comes. */
  advance(now: number): void {
    this.reportPause(now);
    if (now >= this.sweepAt || this.visits.size > this.options.maxConnections / 2) this.forgetEndedVisits(now);
    for (const visit of this.greeting) {
      if (visit.isGreeting) visit.advance(now);
      else this.greeting.delete(visit);
    }
    for (const seated of this.seating.byToken.values()) this.tend(seated, now);
    for (const { room } of this.seating.rooms.values()) {
      try {
        const { closedBecause } = this.seating;
        if (closedBecause === null || room.isBusy) room.advance(now);
        else this.seating.close(room, 'server_stopping', closedBecause, now);
      } catch (error) {
        this.options.onError(error);
        this.seating.close(room, 'kicked', 'The server hit an error in this room. See its log.', now);
      }
    }
  }

  kick(seated: SeatInRoom, reason: string, now: number): void {
    this.seating.remove(seated, 'kicked', reason.slice(0, MAX_REASON_LENGTH), now);
  }

  /** Lets nobody new in, and closes each room as soon as it is not busy. Seats can still be resumed. */
  drain(reason: string): void {
    this.seating.closedBecause = reason;
  }

  /** Ends every race with what is known, and tells every client why. */
  stop(reason: string, now: number): void {
    this.stopReason = reason;
    this.drain(reason);
    for (const room of this.rooms) this.seating.close(room, 'server_stopping', reason, now);
    for (const visit of this.visits) visit.fail(new Refusal('server_stopping', reason), now);
  }

  private reportPause(now: number): void {
    const { pauses } = this.options;
    const since = this.advancedAt;
    this.advancedAt = now;
    if (pauses.lastEndedAt <= since) return;
    const seconds = pauses.endedBetween(since, now).reduce((sum, { from, to }) => sum + to - from, 0);
    notify(this.options, (observer) => observer.serverPaused?.(seconds));
  }

  private forgetEndedVisits(now: number): void {
    this.sweepAt = now + SWEEP_SECONDS;
    for (const visit of this.visits) if (visit.isOver) this.visits.delete(visit);
  }

  private tend(seated: SeatInRoom, now: number): void {
    const { seat } = seated;
    if (seat.refusal) {
      this.seating.remove(seated, seat.refusal.code, seat.refusal.message, now);
    } else if (seat.isExpired(now)) {
      this.seating.remove(seated, 'seat_lost', 'The link was down for over two minutes. Join again.', now);
    } else if (seat.outbox.isOverfull) {
      this.seating.remove(seated, 'limit_exceeded', 'Too many events waited for this game. Join again.', now);
    } else if (seat.probes.isOutOfStep) {
      seat.disconnect('reconnect', 'The game stopped answering the server, and is being resynchronised.');
    } else {
      seat.advance(now);
    }
  }
}
