import type { Racer } from '../../race/racer.js';
import type { Violation } from '../../referee/violation.js';
import type { LiveRace } from '../../room/live-race.js';
import type { Member } from '../../room/member.js';
import type { Connection } from '../../seats/connection.js';
import type { SimulatedLink } from '../../simulation/network/simulated-link.js';
import { SAMPLE_SECONDS, Telemetry } from './telemetry.js';
import type { EventView, ViolationView } from './types.js';

const TELEMETRY_SECONDS = 180;
const EVENTS_KEPT = 100;
const VIOLATIONS_KEPT = 30;
/** In `watch`, a wrong limit fails every state. */
const WATCHED_PERIOD_SECONDS = 1;

/** What happened to one racer. It outlives the seat, and holds nothing that would let anyone take one. */
export class RacerLog {
  readonly ref: Racer;
  readonly telemetry = new Telemetry(TELEMETRY_SECONDS / SAMPLE_SECONDS);
  readonly events: EventView[] = [];
  readonly violations: ViolationView[] = [];
  /** Null once the racer has left. */
  member: Member | null;
  leftReason: string | null = null;
  /** Looked up when somebody first asks. */
  link: SimulatedLink | null = null;
  fault: { kind: 'stall' | 'cut'; until: number } | null = null;
  bytesUp = 0;
  bytesDown = 0;
  private connection: Connection | null;
  private wasAway = false;
  private sampledAt = 0;

  constructor(member: Member, now: number) {
    this.member = member;
    this.ref = member.ref;
    this.connection = member.seat.connection;
    this.note(now, 'joined', 'Joined the room.');
  }

  rejoin(member: Member, now: number): void {
    this.member = member;
    this.connection = member.seat.connection;
    this.leftReason = null;
    this.fault = null;
    this.note(now, 'joined', 'Joined the room again.');
  }

  note(at: number, kind: EventView['kind'], text: string, raceId?: string, raceSeconds?: number): void {
    if (this.events.push({ at, kind, text, raceId, raceSeconds }) > EVENTS_KEPT) this.events.shift();
  }

  addViolation(violation: Violation, raceId: string, now: number): void {
    const { struck, check, at, reason } = violation;
    if (struck) this.note(now, 'strike', `Strike (${check}): ${reason}`, raceId, at);
    const last = this.violations.findLast((earlier) => earlier.check === check && earlier.raceId === raceId);
    if (!struck && last && at - last.at < WATCHED_PERIOD_SECONDS) return;
    if (this.violations.push({ ...violation, raceId, racerId: this.ref.id }) <= VIOLATIONS_KEPT) return;
    const oldestWatched = this.violations.findIndex((each) => !each.struck);
    this.violations.splice(Math.max(0, oldestWatched), 1);
  }

  /** A shorter fault does not end a longer one. */
  addFault(kind: 'stall' | 'cut', until: number): void {
    if (until > (this.fault?.until ?? 0)) this.fault = { kind, until };
  }

  leave(reason: string, now: number): void {
    this.note(now, 'left', reason);
    this.leftReason = reason;
    this.member = null;
    this.connection = null;
    this.link = null;
  }

  sample(live: LiveRace | null, now: number): void {
    if (!this.member) return;
    const { seat, away } = this.member;
    if (seat.connection && seat.connection !== this.connection) {
      this.connection = seat.connection;
      this.note(now, 'resumed', 'Resumed its seat on a new connection.');
    } else if (away !== this.wasAway) {
      const cause = seat.connection ? 'Away: the link went silent.' : 'Away: the connection closed.';
      this.note(now, away ? 'away' : 'back', away ? cause : 'Heard again.');
    }
    this.wasAway = away;
    const isRacing = live && now >= live.startsAt && live.race.refereeOf(seat.id)?.outcome === 'racing';
    const roundTripSeconds =
      seat.probes.echoedAt > this.sampledAt - SAMPLE_SECONDS ? seat.probes.roundTripSeconds : null;
    this.telemetry.sample(now, roundTripSeconds, isRacing ? now - live.startsAt : null);
    this.sampledAt = now;
    this.bytesUp = seat.bytesUp;
    this.bytesDown = seat.bytesDown;
  }
}
