import type { Body } from '../course/body.js';
import type { Course } from '../course/course.js';
import type { Registration } from '../race/race-report.js';
import type { Racer } from '../race/racer.js';
import type { Seat } from '../seats/seat.js';
import { type Choice, NO_CHOICE } from './choice.js';
import type { Level } from './course/level.js';
import type { InputUpload } from './input-upload.js';
import type { RoomOptions } from './options.js';

/** Stands for a round trip not measured yet. It is finite, as a recording needs. */
const SLOW_ROUND_TRIP_SECONDS = 10;

/** A seat, as a race room knows it. */
export class Member {
  readonly ref: Racer;
  readySince: number | null = null;
  /** Races the start under way; the others watch. */
  entered = false;
  /** The number of the last start that it acknowledged. */
  acknowledged = 0;
  /** The number of the last start for which its game records inputs. */
  recordedStart: number | null = null;
  upload: InputUpload | null = null;
  away = false;
  choice: Choice = NO_CHOICE;
  /** A bot that races a person's run. It has that racer's looks, and is only watched, as its pace is not the run's. */
  playsRun = false;
  /** What its game calls `level`. */
  courseName = '';
  /** As its game last described it. */
  body: Body | null = null;
  /** False for a newcomer who is yet to load the room's course: what it came with does not count. */
  hasSay = true;
  /** It has not got the course of the race under way, or of the next. */
  isLoading = false;
  /** Its game has no level now. */
  isUnloaded = false;
  /** Its level has other loose solids than in the last race. */
  hasRebuilt = false;
  /** How many countdowns it has had withdrawn since the last race. */
  withdrawals = 0;
  /** Racers see only those in their own world. */
  world = 0;
  noticedAt = Number.NEGATIVE_INFINITY;
  reportedAt = Number.NEGATIVE_INFINITY;
  /** The last snapshot of each type that it was sent. */
  readonly snapshots = new Map<string, Uint8Array>();

  constructor(
    readonly seat: Seat,
    room: string,
    readonly joinedAt: number,
    public level: Level,
    /** The room's next course when it joined. */
    readonly joinedFor: object,
  ) {
    this.ref = seat.refIn(room);
  }

  get isReady(): boolean {
    return this.readySince !== null && !this.away && !this.isLoading && !this.isSpectator;
  }

  get isSpectator(): boolean {
    return this.seat.identity.isSpectator;
  }

  /** Whether its game can act as host, and change its level without leaving. */
  get knowsRooms(): boolean {
    return this.seat.agreement.capabilities.includes('rooms');
  }

  load(level: Level, outline: Course, { courses }: RoomOptions): void {
    this.level = level;
    this.courseName = (courses ? level.course : outline).name;
    // A trusted course's file describes the racer of a game that had spawned none yet.
    this.body = outline.body ?? (courses ? level.course.body : null);
    this.hasSay = true;
    this.isUnloaded = false;
  }

  get registration(): Registration {
    const { id, name, playerId, bot } = this.ref;
    const roundTripSeconds = Math.min(this.seat.probes.bestRoundTripSeconds, SLOW_ROUND_TRIP_SECONDS);
    const className = this.choice.racerClass || undefined;
    const playerData = this.choice.playerData || undefined;
    const pacer = this.seat.identity.role === 'pacer' || this.playsRun;
    return { id, name, playerId, bot, className, playerData, body: this.body, pacer, roundTripSeconds };
  }
}
