import type { Hello } from '../protocol/client-messages.js';
import { Refusal } from '../protocol/errors.js';
import type { Racer } from '../race/racer.js';
import { isSameSecret } from '../text/secret.js';

const PLAYERS_REMEMBERED = 1000;
/** Long enough for a game that gives up its seat to load a level, and asks for another. */
const RETURN_SECONDS = 30;

type Player = Pick<Racer, 'playerId' | 'name'>;

/** Two copies of a game on one machine have the same player id. */
const keyOf = ({ playerId, name }: Player): string => JSON.stringify([playerId, name]);

function keepNewest(kept: Map<string, unknown> | Set<string>): void {
  if (kept.size > PLAYERS_REMEMBERED) kept.delete(kept.keys().next().value as string);
}

/** Who may come into a race room, and who has been in it before. */
export class Door {
  readonly hasPassword: boolean;
  private readonly departed = new Map<string, { id: number; at: number }>();
  private readonly barred = new Set<string>();
  private lastRacers = new Set<string>();

  constructor(
    private readonly roomName: string,
    private readonly password: string,
  ) {
    this.hasPassword = password !== '';
  }

  check(hello: Hello): void {
    const room = `Room "${this.roomName}"`;
    if (!isSameSecret(hello.password, this.password)) {
      if (!this.hasPassword) throw new Refusal('refused', `${room} is open, with no password. Join it without one.`);
      if (hello.password === '') throw new Refusal('refused', `${room} needs a password. Ask its host for it.`);
      throw new Refusal('refused', `The password is wrong. Ask the host of room "${this.roomName}" for it.`);
    }
    if (this.barred.has(hello.playerId) || this.barred.has(keyOf(hello))) {
      throw new Refusal('kicked', `The host removed you from room "${this.roomName}". Choose another room.`);
    }
  }

  /** Keeps a racer out under any name, unless it plays on the host's own machine. */
  bar(racer: Player, host: Player): void {
    this.barred.add(racer.playerId === host.playerId ? keyOf(racer) : racer.playerId);
    keepNewest(this.barred);
  }

  noteDeparture(racer: Racer, now: number): void {
    this.departed.set(keyOf(racer), { id: racer.id, at: now });
    keepNewest(this.departed);
  }

  knows(player: Player): boolean {
    return this.departed.has(keyOf(player));
  }

  /** The id that the player had when it left. It is given out once. */
  takeFormerId(player: Player): number | undefined {
    const id = this.departed.get(keyOf(player))?.id;
    this.departed.delete(keyOf(player));
    return id;
  }

  noteRacers(racers: Player[]): void {
    this.lastRacers = new Set(racers.map(keyOf));
  }

  /** Whether it is a racer of the last race whose game can change its level only by joining again. */
  isChangingLevel(hello: Hello, now: number): boolean {
    if (hello.capabilities.includes('rooms') || !this.lastRacers.has(keyOf(hello))) return false;
    // Its `hello` may overtake its `leave`.
    return now - (this.departed.get(keyOf(hello))?.at ?? now) < RETURN_SECONDS;
  }
}
