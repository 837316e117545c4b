import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isTester, type Racer } from '../race/racer.js';
import type { Ledger } from '../room/ledger.js';
import type { Observer } from '../room/observer.js';
import type { Records } from '../room/records.js';
import { locationOf, RESULTS_FILE } from '../storage/location.js';
import { RaceInStore, type Verifier } from '../storage/race-in-store.js';
import { ResultStore } from '../storage/result-store.js';
import { recordsIn } from '../storage/stored-records.js';
import { InputError } from '../text/input-error.js';
import { Archive } from './recording/archive.js';

export const DEFAULT_DATA_FOLDER = 'ghostline-data';
export const DEFAULT_CAP_MEGABYTES = 500;
/** A report can take 60 kB, so fewer of them may wait for the database than results. */
const MAX_WRITES_BEFORE_REPORT = 500;
const MAX_WAITING_INPUT_BYTES = 64e6;

/** For `/health`, so it names no path, host or user. */
export interface StorageState {
  /** `failing`: results cannot be stored. `degraded`: they can, but recordings cannot, or earlier results are gone. */
  status: 'ok' | 'degraded' | 'failing';
  problem: string | null;
  pendingWrites: number;
}

export const recordingsIn = (folder: string): string => resolve(folder, 'recordings');

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** All that a server keeps. Nothing is made on disk until there is something to store. */
export class DataFolder {
  readonly recordings: Archive;
  readonly results: ResultStore;
  readonly records: Records;
  verifier: Verifier | null = null;
  private waitingInputBytes = 0;
  /** By room: its race under way, or its last. */
  private readonly races = new Map<string, RaceInStore>();

  /** The rooms need both this and `observer`. */
  readonly ledger: Ledger = (setup) => {
    const race = new RaceInStore(setup, this.results, this.verifier);
    this.races.set(setup.room, race);
    return race;
  };

  /** False if they could not be stored now. The game then sends them again when it next joins. */
  readonly keepInputs = async (runId: string, playerId: string, inputs: Uint8Array): Promise<boolean> => {
    const isBusy = this.results.pendingWrites >= MAX_WRITES_BEFORE_REPORT;
    if (isBusy || this.waitingInputBytes + inputs.length > MAX_WAITING_INPUT_BYTES) return false;
    this.waitingInputBytes += inputs.length;
    const isKept = await this.results.write('saveInputs', runId, playerId, inputs).then(
      () => true,
      () => false,
    );
    this.waitingInputBytes -= inputs.length;
    return isKept;
  };

  readonly observer: Observer = {
    raceStarted: (setup) => this.recordings.begin(setup),
    raceInput: ({ id, room }, input) => {
      this.recordings.add(id, input);
      this.races.get(room)?.hear(input);
    },
    stateAccepted: ({ room, id }, state) => this.races.get(room)?.accept(id, state),
    violation: (racer, { struck }) => {
      const race = struck && isTester(racer) && this.races.get(racer.room);
      if (race) this.recordings.keepLongest(race.setup.id);
    },
    raceEnded: (report) => this.recordings.end(report),
    reportSent: (racer, json) => this.storeReport(racer, json),
    roomClosed: (room) => void this.races.delete(room),
  };

  /** With `databaseUrl`, the folder holds only the recordings. */
  constructor(folder: string, capMegabytes: number, warn: (message: string) => void, databaseUrl?: string) {
    if (existsSync(folder) && !statSync(folder).isDirectory()) {
      throw new InputError(`${folder}: this is a file, and --data needs a folder.`);
    }
    this.recordings = new Archive(recordingsIn(folder), capMegabytes * 1e6, warn);
    this.results = new ResultStore(locationOf(folder, databaseUrl), warn);
    this.records = recordsIn(this.results);
  }

  get state(): StorageState {
    const { fault, loss, pendingWrites } = this.results;
    if (fault)
      return { status: 'failing', problem: `Results are not being stored: ${fault.trouble.why}.`, pendingWrites };
    const problems = [
      ...(loss ? [`Earlier results are gone: ${loss.trouble.why}.`] : []),
      ...(this.recordings.problem ? [`Races are not being recorded: ${this.recordings.problem}.`] : []),
    ];
    return { status: problems.length > 0 ? 'degraded' : 'ok', problem: problems.join(' ') || null, pendingWrites };
  }

  /** Trouble is refused or reported now, and not at the first finish. */
  async open(): Promise<void> {
    await this.results.open();
    await this.recordings.check();
  }

  async close(): Promise<void> {
    await Promise.all([this.results.close(), this.recordings.close()]);
  }

  private storeReport({ room, name, playerId }: Racer, json: string): void {
    if (this.results.pendingWrites >= MAX_WRITES_BEFORE_REPORT || !isJson(json)) return;
    const race = this.races.get(room);
    if (race) this.recordings.keepLongest(race.setup.id);
    const moment = {
      receivedAt: new Date().toISOString(),
      raceId: race?.setup.id ?? null,
      raceSeconds: race?.seconds ?? null,
    };
    // The store has warned of a write that it gives up.
    this.results.write('saveReport', { room, name, playerId, json, ...moment }).catch(() => {});
  }
}

const isEmpty = (results: ResultStore): Promise<boolean> =>
  results.ask('history', { limit: 1 }).then(
    (races) => races.length === 0,
    () => false,
  );

/** Null for a server that stores nothing. One with a database and no folder records no race. */
export async function openData(
  { folder, database, dataCap = DEFAULT_CAP_MEGABYTES }: { folder?: string; database?: string; dataCap?: number },
  warn: (message: string) => void,
): Promise<DataFolder | null> {
  if (folder === undefined && database === undefined) return null;
  const data = new DataFolder(folder ?? DEFAULT_DATA_FOLDER, folder === undefined ? 0 : dataCap, warn, database);
  await data.open();
  const file = resolve(folder ?? DEFAULT_DATA_FOLDER, RESULTS_FILE);
  if (database !== undefined && existsSync(file) && (await isEmpty(data.results))) {
    warn(
      `The database is empty, and ${file} is not used. To bring its results along, see \`ghostline results --import\`.`,
    );
  }
  return data;
}
