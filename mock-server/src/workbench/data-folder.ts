import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { RaceReport, RaceSetup } from '../race/race-report.js';
import type { Observer } from '../room/observer.js';
import { InputError } from '../text/input-error.js';
import { causeOfFailure } from './disk-error.js';
import { Archive } from './recording/archive.js';
import { ResultStore } from './results/result-store.js';

export const DEFAULT_DATA_FOLDER = 'ghostline-data';
export const DEFAULT_CAP_MEGABYTES = 500;
export const RESULTS_FILE = 'results.sqlite';

interface RaceUnderWay {
  setup: RaceSetup;
  /** The players whose finish, and so whose reward, is stored. */
  storedPlayers: Set<string>;
}

/** All that a server keeps. Nothing is made on disk until there is something to store. */
export class DataFolder {
  readonly recordings: Archive;
  readonly results: ResultStore;
  /** It must be the first observer: it takes back a reward that it could not store before anyone hears of it. */
  readonly observer: Observer;
  /** By room. */
  private readonly races = new Map<string, RaceUnderWay>();
  private hasWarned = false;

  constructor(
    folder: string,
    capMegabytes: number,
    private readonly warn: (message: string) => void,
  ) {
    if (existsSync(folder) && !statSync(folder).isDirectory()) {
      throw new InputError(`${folder}: this is a file, and --data needs a folder.`);
    }
    this.recordings = new Archive(resolve(folder, 'recordings'), capMegabytes * 1e6, warn);
    this.results = new ResultStore(join(resolve(folder), RESULTS_FILE));
    // A file that cannot be used is refused now, and not at the first finish.
    this.results.openIfPresent();
    this.observer = {
      raceStarted: (setup) => this.begin(setup),
      raceInput: ({ id }, input) => this.recordings.add(id, input),
      finished: ({ room, id }, time, strikes) => this.storeFinish(room, id, time, strikes),
      raceEnded: (report) => this.end(report),
      reportSent: (racer, json) => void this.attempt(() => this.results.saveReport(racer, json)),
    };
  }

  async close(): Promise<void> {
    this.results.close();
    await this.recordings.close();
  }

  private begin(setup: RaceSetup): void {
    this.races.set(setup.room, { setup, storedPlayers: new Set() });
    this.recordings.begin(setup);
    try {
      // The countdown has time to spare for it.
      this.results.open();
    } catch (error) {
      this.complain(error);
    }
  }

  private storeFinish(room: string, racerId: number, time: number, strikes: number): void {
    const race = this.races.get(room);
    const entrant = race?.setup.entrants.find(({ id }) => id === racerId);
    if (!race || !entrant || entrant.bot) return;
    const isStored = this.attempt(() => this.results.saveFinish(race.setup, entrant, time, strikes));
    if (isStored) race.storedPlayers.add(entrant.playerId);
  }

  private end(report: RaceReport): void {
    const race = this.races.get(report.room);
    this.races.delete(report.room);
    this.recordings.end(report);
    if (!race || this.attempt(() => this.results.saveRace(race.setup, report))) return;
    for (const racer of report.racers) racer.rewarded &&= race.storedPlayers.has(racer.playerId);
  }

  private attempt(write: () => void): boolean {
    try {
      write();
      this.hasWarned = false;
      return true;
    } catch (error) {
      this.complain(error);
      return false;
    }
  }

  /** Once, until a write works again. */
  private complain(error: unknown): void {
    const cause = error instanceof InputError ? error.message : `${this.results.path}: ${causeOfFailure(error)}.`;
    if (!this.hasWarned) this.warn(`Results are not being stored, so no reward is granted. ${cause}`);
    this.hasWarned = true;
  }
}
