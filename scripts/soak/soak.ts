import { Host } from '../../mock-server/src/host/host.js';
import type { RaceReport } from '../../mock-server/src/race/race-report.js';
import type { Observer } from '../../mock-server/src/room/observer.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { every, VirtualScheduler } from '../../mock-server/src/simulation/scheduler.js';
import { Shaper } from '../../mock-server/src/simulation/shaping.js';
import { Journal } from '../../mock-server/src/workbench/api/journal.js';
import { SAMPLE_SECONDS } from '../../mock-server/src/workbench/api/telemetry.js';
import { DataFolder } from '../../mock-server/src/workbench/data-folder.js';
import { Party } from './party.js';

const ROOMS_AT_ONCE = 3;
const ADVANCE_SECONDS = 0.1;
const FLUSH_SECONDS = 30;
/** Small, so that old recordings are deleted along the way. */
const DATA_CAP_MEGABYTES = 20;
/** Long enough for the last seat, link and handshake to be forgotten. */
const CLEAR_UP_SECONDS = 400;
const LONGEST_WAIT_SECONDS = 2000;

/** One long-lived server on a virtual clock, with all that `serve` attaches to it. Any error in it is thrown. */
export class Soak {
  readonly counts = new Map<string, number>();
  readonly host: Host;
  readonly scheduler = new VirtualScheduler();
  races = 0;
  private readonly course = { ...defaultCourse(), laps: 1, timeLimitSeconds: 60 };
  private readonly random = new Random(1);
  private readonly parties = new Map<string, Party>();
  private readonly data: DataFolder;
  private readonly shaper: Shaper;
  private partyCount = 0;

  constructor(folder: string) {
    const { scheduler } = this;
    this.data = new DataFolder(folder, DATA_CAP_MEGABYTES, (warning) => {
      throw new Error(warning);
    });
    const observer: Observer = {
      raceStarted: ({ room }) => this.parties.get(room)?.raceStarted(),
      raceEnded: (report) => scheduler.at(scheduler.now(), () => this.endRace(report)),
    };
    this.host = new Host({ ledger: this.data.ledger, observers: [this.data.observer, observer] });
    const journal = new Journal(this.host, () => scheduler.now());
    this.host.options.observers.push(journal.observer);
    this.shaper = new Shaper(this.host, scheduler, this.random.fork('links'), null);
    every(scheduler, ADVANCE_SECONDS, () => this.host.advance(scheduler.now()));
    every(scheduler, SAMPLE_SECONDS, () => journal.sample());
  }

  /** Races until there have been at least `total` races, and then until everyone has gone. */
  async runTo(total: number): Promise<void> {
    let [races, progressAt] = [this.races, this.scheduler.now()];
    while (this.races < total || this.parties.size > 0) {
      while (this.races + this.racesPlanned < total && this.parties.size < ROOMS_AT_ONCE) this.invite();
      await this.pass(FLUSH_SECONDS);
      if (this.races > races) [races, progressAt] = [this.races, this.scheduler.now()];
      if (this.scheduler.now() - progressAt > LONGEST_WAIT_SECONDS) throw new Error('A room has stopped racing.');
    }
    await this.pass(CLEAR_UP_SECONDS);
  }

  close(): Promise<void> {
    return this.data.close();
  }

  private get racesPlanned(): number {
    return [...this.parties.values()].reduce((sum, party) => sum + party.racesLeft, 0);
  }

  private invite(): void {
    const room = `room-${++this.partyCount}`;
    const { scheduler, shaper, course } = this;
    const party = new Party({ scheduler, shaper, course, room }, this.random.fork(room), (what) => this.count(what));
    this.parties.set(room, party);
  }

  private endRace({ room, racers }: RaceReport): void {
    this.races++;
    for (const { outcome } of racers) this.count(outcome);
    const party = this.parties.get(room);
    party?.raceEnded();
    if (party?.isGone) this.parties.delete(room);
  }

  private count(what: string): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }

  private async pass(seconds: number): Promise<void> {
    this.scheduler.runUntil(this.scheduler.now() + seconds);
    await Promise.all([this.data.recordings.flush(), this.data.results.settled()]);
  }
}
