import type { ClientMessage, Hello } from '../protocol/client-messages.js';
import { malformed, Refusal } from '../protocol/errors.js';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { notify } from '../room/observer.js';
import type { RoomOptions } from '../room/options.js';
import type { Room } from '../room/room.js';
import type { Seat } from '../seats/seat.js';
import { Match } from './match.js';
import { readTerms, requireSameTerms, type Terms } from './terms.js';

const SEED_BYTES = 4;

/** Gathers peers, runs their match, and then gathers anew. A seat is good for one match. */
class LockstepRoom implements Room {
  readonly kind = 'lockstep';
  readonly enforced = false;
  /** Above any match's size: a dropped peer keeps its seat until it has heard why. */
  readonly capacity = MAX_ROOM_SIZE;
  readonly name: string;
  private terms: Terms;
  private waiting: Seat[] = [];
  private match: Match | null = null;

  constructor(
    hello: Hello,
    private readonly options: RoomOptions,
  ) {
    this.name = hello.room;
    this.terms = readTerms(hello.outline, options.roomSize);
  }

  get isBusy(): boolean {
    return this.match !== null && !this.match.isOver;
  }

  check(hello: Hello): void {
    if (this.isBusy) {
      const cure = 'Join when it has ended, or choose another room.';
      throw new Refusal('room_full', `The match in room "${this.name}" has already started. ${cure}`);
    }
    const terms = readTerms(hello.outline, this.options.roomSize);
    if (this.waiting.length === 0) this.terms = terms;
    else requireSameTerms(this.terms, terms);
  }

  join(seat: Seat, now: number): void {
    this.waiting.push(seat);
    this.sendLobby(now);
    this.advance(now);
  }

  resumed(_seat: Seat, now: number): void {
    this.sendLobby(now);
  }

  receive(seat: Seat, message: ClientMessage, now: number): void {
    if (message.type !== 'step' && message.type !== 'score') {
      throw malformed(`"${message.type}" has no place in a lockstep room`);
    }
    if (this.waiting.includes(seat)) throw malformed(`"${message.type}" came before the match`);
    this.match?.take(seat, message, now);
  }

  measured(): void {}

  leave(seat: Seat, _reason: string, now: number): void {
    this.waiting = this.waiting.filter((other) => other !== seat);
    this.sendLobby(now);
    this.match?.leave(seat, now);
  }

  advance(now: number): void {
    this.match?.advance(now);
    const count = this.terms.peer_count;
    if (this.waiting.length < count) return;
    const present = this.waiting.filter((seat) => !seat.isAway(now));
    if (present.length >= count) this.start(present.slice(0, count), now);
  }

  stop(): void {
    this.match = null;
    this.waiting = [];
  }

  private start(seats: Seat[], now: number): void {
    for (const seat of this.waiting.filter((each) => !seats.includes(each))) {
      seat.send({ type: 'dropped', id: seat.id, frame: 0, reason: 'The match started while your link was down.' });
    }
    this.waiting = [];
    const log = (text: string) => void notify(this.options, (observer) => observer.matchNews?.(this.name, text));
    this.match = new Match(seats, this.terms, this.options.pauses, log);
    this.match.start(Buffer.from(this.options.randomBytes(SEED_BYTES)).readUInt32LE(), now);
  }

  private sendLobby(now: number): void {
    const racers = this.waiting.map((seat) => {
      return {
        id: seat.id,
        name: seat.identity.name,
        ready: true,
        bot: false,
        away: seat.isAway(now),
        watching: false,
        playsRun: false,
      };
    });
    for (const seat of this.waiting) seat.send({ type: 'lobby', phase: 'lobby', racers });
  }
}

export const makeLockstepRoom = (hello: Hello, options: RoomOptions): Room => new LockstepRoom(hello, options);
