import type { Host } from '../../host/host.js';
import type { RaceReport, RacerResult } from '../../race/race-report.js';
import { isTester, type Racer } from '../../race/racer.js';
import type { LiveRace } from '../../room/live-race.js';
import type { Observer } from '../../room/observer.js';
import type { RaceRoom } from '../../room/race-room.js';
import { describePause } from '../../seats/pauses.js';
import { RacerLog } from './racer-log.js';

const CLOSED_ROOMS_KEPT = 20;
const DEPARTED_KEPT = 500;
/** A shorter one hardly shows in a racer's plots. */
const NOTED_PAUSE_SECONDS = 1;

export interface RoomLog {
  id: number;
  room: RaceRoom;
  isClosed: boolean;
  racers: Map<number, RacerLog>;
  /** The room forgets it when its lobby opens again. */
  lastRace: LiveRace | null;
}

function describeResult({ outcome, place, time, reason }: RacerResult): string {
  if (outcome === 'finished') return `Finished in ${time?.toFixed(3)} s, in place ${place}. ${reason}`.trim();
  return `${outcome === 'disqualified' ? 'Disqualified' : 'Did not finish'}. ${reason}`;
}

/** The recent story of every race room, in bounded memory. Views of it are made only on request. */
export class Journal {
  private readonly open = new Map<string, RoomLog>();
  private readonly closed: RoomLog[] = [];
  private readonly departed: { log: RoomLog; id: number; isTester: boolean }[] = [];
  private lastId = 0;

  readonly observer: Observer = {
    joined: (racer) => this.join(racer),
    left: (racer, reason) => this.leave(racer, reason),
    roomClosed: (name) => this.close(name),
    raceStarted: ({ room }) => {
      for (const racer of this.open.get(room)?.racers.values() ?? []) racer.telemetry.beginRace();
    },
    raceInput: ({ room }, input) => {
      if (input.kind === 'state') this.open.get(room)?.racers.get(input.racerId)?.telemetry.hear(input.state, input.at);
    },
    violation: ({ room, id }, violation) => {
      const log = this.open.get(room);
      log?.racers.get(id)?.addViolation(violation, log.room.live?.race.setup.id ?? '', this.now());
    },
    raceEnded: (report) => this.endRace(report),
    serverPaused: (seconds) => this.notePause(seconds),
  };

  constructor(
    private readonly host: Host,
    private readonly now: () => number,
  ) {}

  /** Open rooms first, and the newest of each kind first. */
  get rooms(): RoomLog[] {
    return [...this.closed, ...this.open.values()].reverse();
  }

  logOf(room: RaceRoom): RoomLog {
    const known = this.open.get(room.name);
    if (known) return known;
    const log = { id: ++this.lastId, room, isClosed: false, racers: new Map(), lastRace: null };
    this.open.set(room.name, log);
    return log;
  }

  sample(): void {
    const now = this.now();
    for (const { room, racers } of this.open.values()) {
      for (const racer of racers.values()) racer.sample(room.live, now);
    }
  }

  private notePause(seconds: number): void {
    if (seconds < NOTED_PAUSE_SECONDS) return;
    for (const { racers } of this.open.values()) {
      for (const racer of racers.values()) if (racer.member) racer.note(this.now(), 'pause', describePause(seconds));
    }
  }

  private join({ room: name, id }: Racer): void {
    const room = this.host.raceRoom(name);
    const member = room?.members.get(id);
    if (!room || !member) return;
    const log = this.logOf(room);
    // A player who comes back has its old id, and its story goes on.
    const earlier = this.departed.findIndex((each) => each.log === log && each.id === id);
    if (earlier >= 0) this.departed.splice(earlier, 1);
    const known = log.racers.get(id);
    if (known) known.rejoin(member, this.now());
    else log.racers.set(id, new RacerLog(member, this.now()));
  }

  private leave(racer: Racer, reason: string): void {
    const { room, id } = racer;
    const log = this.open.get(room);
    if (!log) return;
    log.racers.get(id)?.leave(reason, this.now());
    if (this.departed.push({ log, id, isTester: isTester(racer) }) <= DEPARTED_KEPT) return;
    // A tester's story is worth more than a bot's or a load test's.
    const firstBot = this.departed.findIndex((each) => !each.isTester);
    const [oldest] = this.departed.splice(Math.max(0, firstBot), 1);
    oldest?.log.racers.delete(oldest.id);
  }

  private close(name: string): void {
    const log = this.open.get(name);
    if (!log) return;
    this.open.delete(name);
    log.isClosed = true;
    if (this.closed.push(log) <= CLOSED_ROOMS_KEPT) return;
    const forgotten = this.closed.shift();
    this.departed.splice(0, Number.POSITIVE_INFINITY, ...this.departed.filter((each) => each.log !== forgotten));
  }

  private endRace({ id, room, racers }: RaceReport): void {
    const log = this.open.get(room);
    if (!log) return;
    log.lastRace = log.room.live;
    for (const result of racers) log.racers.get(result.id)?.note(this.now(), 'result', describeResult(result), id);
  }
}
