import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import { InputError } from '../../text/input-error.js';
import { causeOfFailure } from '../disk-error.js';

/** How long a write waits for another server's. The rooms wait with it; a usual write takes under a millisecond. */
const BUSY_MS = 2000;
const OPEN_ATTEMPTS = 50;

/** The schema's version is the number of these that have run. Add a step; never change one. */
const MIGRATIONS = [
  `CREATE TABLE courses (
     id INTEGER PRIMARY KEY, name TEXT NOT NULL, revision INTEGER NOT NULL, outline TEXT NOT NULL,
     geometry_sum REAL NOT NULL, UNIQUE (name, revision));
   CREATE TABLE races (
     id TEXT NOT NULL UNIQUE, course_id INTEGER NOT NULL REFERENCES courses, room TEXT NOT NULL,
     stored_at TEXT NOT NULL, enforced INTEGER NOT NULL, final INTEGER NOT NULL, number INTEGER PRIMARY KEY);
   CREATE INDEX races_by_course ON races (course_id);
   CREATE TABLE results (
     race_id TEXT NOT NULL REFERENCES races (id), racer_id INTEGER NOT NULL, name TEXT NOT NULL,
     player_id TEXT NOT NULL, bot INTEGER NOT NULL, outcome TEXT NOT NULL, place INTEGER, time REAL,
     splits TEXT NOT NULL, stalled INTEGER NOT NULL, strikes INTEGER NOT NULL, reason TEXT NOT NULL,
     PRIMARY KEY (race_id, racer_id));
   CREATE TABLE rewards (
     race_id TEXT NOT NULL REFERENCES races (id), player_id TEXT NOT NULL, racer_id INTEGER NOT NULL,
     PRIMARY KEY (race_id, player_id));
   CREATE INDEX rewards_by_player ON rewards (player_id);
   CREATE TABLE reports (
     id INTEGER PRIMARY KEY AUTOINCREMENT, received_at TEXT NOT NULL, room TEXT NOT NULL, name TEXT NOT NULL,
     player_id TEXT NOT NULL, json TEXT NOT NULL);`,
];

type Value = string | number | boolean | null;

/** The driver takes no truth values, and reads text only up to a NUL, which is therefore kept as its picture. */
function bindable(value: Value): string | number | null {
  if (typeof value === 'string') return value.replaceAll('\0', '\u2400');
  return typeof value === 'boolean' ? Number(value) : value;
}

/** The results' SQLite file, at the present schema. */
export class Database {
  private readonly sqlite: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement<unknown[]>>();

  constructor(private readonly path: string) {
    // Native code that takes a while to load, and that most commands never need.
    const Sqlite: typeof Libsql = createRequire(import.meta.url)('libsql');
    try {
      mkdirSync(dirname(path), { recursive: true });
      this.sqlite = new Sqlite(path, { timeout: BUSY_MS });
      this.prepareFile();
    } catch (error) {
      if (error instanceof InputError) throw error;
      const cure = 'Move it away, or choose another --data folder.';
      throw new InputError(`${path}: the results cannot be opened (${causeOfFailure(error)}). ${cure}`);
    }
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(values.map(bindable)) as Row[];
  }

  run(sql: string, ...values: Value[]): number {
    return Number(this.prepared(sql).run(values.map(bindable)).lastInsertRowid);
  }

  /** All or nothing, whenever the process dies. */
  transaction(work: () => void): void {
    this.sqlite.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.sqlite.exec('COMMIT');
    } catch (error) {
      this.statements.clear();
      // A full disk rolls back by itself.
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      throw error;
    }
  }

  close(): void {
    this.statements.clear();
    this.sqlite.close();
  }

  private prepared(sql: string): Libsql.Statement<unknown[]> {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private version(): number {
    const version = this.all<{ user_version: number }>('PRAGMA user_version')[0]?.user_version ?? 0;
    if (version <= MIGRATIONS.length) return version;
    const cause = `these results are version ${version}, and this Ghostline reads up to ${MIGRATIONS.length}`;
    throw new InputError(`${this.path}: ${cause}. Update Ghostline, or choose another --data folder.`);
  }

  private prepareFile(): void {
    const isCurrent = this.version() === MIGRATIONS.length;
    this.useWriteAheadLog();
    if (isCurrent) return;
    this.transaction(() => {
      for (const step of MIGRATIONS.slice(this.version())) this.sqlite.exec(step);
      this.sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }

  /** A commit then survives the process without a wait for the disk. */
  private useWriteAheadLog(): void {
    for (let attempt = 1; ; attempt++) {
      try {
        this.sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
        return;
      } catch (error) {
        // Of two servers that switch a new file at once, one is refused without the usual wait.
        if (attempt === OPEN_ATTEMPTS || (error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_MS / OPEN_ATTEMPTS);
      }
    }
  }
}
