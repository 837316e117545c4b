import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Host } from '../host/host.js';
import { CHECKS } from '../referee/violation.js';
import type { Observer } from '../room/observer.js';
import { RaceRoom } from '../room/race-room.js';
import type { DataFolder } from '../workbench/data-folder.js';

const PAUSE_BUCKETS_SECONDS = [0.25, 0.5, 1, 2, 5, 10, 30];
const ROUND_TRIP_BUCKETS_SECONDS = [0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6, 3.2];
const ROOM_PHASES = ['lobby', 'countdown', 'racing', 'results', 'lockstep'];

/** One server's figures for Prometheus. No label holds a name that a user chose, so their number is fixed. */
export class Metrics {
  readonly registry = new Registry();
  readonly observer: Observer;

  constructor(host: Host, data: DataFolder | null, now: () => number) {
    const seats = () => host.rooms.flatMap(({ name }) => host.seatsIn(name).map(({ seat }) => seat));
    const people = () => seats().filter(({ identity }) => identity.role === 'person');
    this.addRooms(host);
    this.gauge('ghostline_people', 'People with a seat.', () => people().length);
    this.gauge('ghostline_people_away', 'Those of them whose link is down.', () => {
      return people().filter((seat) => seat.isAway(now())).length;
    });
    this.gauge('ghostline_bots', 'Bots with a seat.', () => seats().length - people().length);
    this.gauge('ghostline_draining', '1 while the server lets its last races finish.', () => Number(host.isStopping));
    if (data) {
      this.gauge('ghostline_storage_ok', '1 while storage has no problem.', () => Number(data.state.status === 'ok'));
      this.gauge(
        'ghostline_storage_pending_writes',
        'Writes that wait for the database.',
        () => data.state.pendingWrites,
      );
    }
    this.addProcess(now);
    this.observer = this.addCounts(host);
  }

  private about(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name, help, registers: [this.registry] };
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.about(name, help), collect: () => gauge.set(read()) });
  }

  /** Each value starts at 0, so that Prometheus sees its first rise. */
  private counterBy(label: string, values: readonly string[], name: string, help: string): Counter {
    const counter = new Counter({ ...this.about(name, help), labelNames: [label] });
    for (const value of values) counter.inc({ [label]: value }, 0);
    return counter;
  }

  private addRooms(host: Host): void {
    const collect = (): void => {
      for (const phase of ROOM_PHASES) rooms.set({ phase }, 0);
      for (const room of host.rooms) rooms.inc({ phase: room instanceof RaceRoom ? room.phase : room.kind });
    };
    const rooms: Gauge = new Gauge({ ...this.about('ghostline_rooms', 'Open rooms.'), labelNames: ['phase'], collect });
  }

  /** The library's own set would wake the process a hundred times a second. */
  private addProcess(now: () => number): void {
    const startedAt = Date.now() / 1000 - now();
    this.gauge('process_start_time_seconds', 'When the server started, as Unix time.', () => startedAt);
    this.gauge('process_resident_memory_bytes', 'Resident memory.', process.memoryUsage.rss);
    const collect = (): void => {
      const { user, system } = process.cpuUsage();
      cpu.reset();
      cpu.inc((user + system) / 1e6);
    };
    const cpu: Counter = new Counter({ ...this.about('process_cpu_seconds_total', 'CPU time used.'), collect });
  }

  private addCounts(host: Host): Observer {
    const joins = new Counter(this.about('ghostline_joins_total', 'People who took a seat in a race room.'));
    const races = new Counter(this.about('ghostline_races_total', 'Races that have ended.'));
    const outcomes = ['finished', 'dnf', 'disqualified'];
    const results = this.counterBy('outcome', outcomes, 'ghostline_results_total', "People's results.");
    const stalled = new Counter(this.about('ghostline_stalled_finishes_total', 'Finishes that an outage made later.'));
    const strikes = this.counterBy('check', CHECKS, 'ghostline_strikes_total', "People's strikes.");
    const pauses = new Histogram({
      ...this.about('ghostline_pause_seconds', "The server's own pauses."),
      buckets: PAUSE_BUCKETS_SECONDS,
    });
    const roundTrips = new Histogram({
      ...this.about('ghostline_round_trip_seconds', 'Round trips of people in a race.'),
      buckets: ROUND_TRIP_BUCKETS_SECONDS,
    });
    return {
      joined: ({ bot }) => bot || joins.inc(),
      serverPaused: (seconds) => pauses.observe(seconds),
      violation: ({ bot }, { struck, check }) => bot || !struck || strikes.inc({ check }),
      raceInput({ room }, input) {
        if (input.kind !== 'roundTrip' || host.raceRoom(room)?.members.get(input.racerId)?.ref.bot) return;
        roundTrips.observe(input.seconds);
      },
      raceEnded({ racers }) {
        races.inc();
        for (const racer of racers.filter(({ bot }) => !bot)) {
          results.inc({ outcome: racer.outcome });
          if (racer.stalled) stalled.inc();
        }
      },
    };
  }
}
