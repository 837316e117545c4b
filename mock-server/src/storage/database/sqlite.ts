import { mkdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type SqliteDatabase, SqliteDialect, type SqliteStatement, sql } from 'kysely';
import type Libsql from 'libsql';
import { causeOfFailure, checkWritable } from '../disk-error.js';
import { LOCKED, type Trouble, TroubleError } from '../fault.js';
import { type Database, eitherCase, queriesOn } from './database.js';
import type { Queries } from './tables.js';

export const IN_MEMORY = ':memory:';
const STATEMENTS_KEPT = 200;
const SWITCH_RETRY_MS = 20;

const DAMAGED: Trouble = {
  kind: 'unusable',
  why: 'the results cannot be opened, as the file is damaged or is not a database',
  advice: 'Move it away, restore a backup, or choose another --data folder.',
};
const REMOVED: Trouble = { kind: 'removed', why: 'the results file was removed or replaced while the server ran' };
const unavailable = (why: string): Trouble => ({ kind: 'unavailable', why });

/** By SQLite's primary result code. */
const TROUBLES: Record<number, Trouble> = {
  3: unavailable('permission to write there was denied'),
  5: LOCKED,
  6: LOCKED,
  7: unavailable('the machine is out of memory'),
  8: unavailable('the file or its folder is read-only'),
  10: unavailable('the disk refused a read or a write, and may be full'),
  11: DAMAGED,
  13: unavailable('the disk is full'),
  14: unavailable('the file cannot be opened'),
  15: LOCKED,
  26: DAMAGED,
};

function sqliteTrouble(error: unknown): Trouble | undefined {
  const { rawCode, syscall, code, message } = error as NodeJS.ErrnoException & { rawCode?: number };
  if (/no such table/.test(message)) return DAMAGED;
  if (rawCode) return TROUBLES[rawCode & 0xff];
  if (syscall || /^E[A-Z]+$/.test(code ?? '')) return unavailable(causeOfFailure(error));
  // The driver gives some failures no code.
  if (/database is locked/.test(message)) return LOCKED;
  if (/malformed|not a database/.test(message)) return DAMAGED;
  return /ConnectionFailed|unable to open/i.test(message) ? TROUBLES[14] : undefined;
}

/** SQLite writes beside a file even to read it, and when it cannot, says only that it failed. The system says why. */
export async function sqliteTroubleAt(path: string, error: unknown): Promise<Trouble | undefined> {
  const trouble = sqliteTrouble(error);
  if (![TROUBLES[8], TROUBLES[10], TROUBLES[14]].includes(trouble)) return trouble;
  return checkWritable(path, 'file').then(
    () => trouble,
    (cause) => unavailable(causeOfFailure(cause)),
  );
}

/** Native code that takes a while to load, and that some platforms lack. */
function loadDriver(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql');
  } catch (error) {
    const windows = 'On Windows, install the Visual C++ Redistributable, and on ARM use the x64 build of Node.';
    const cure = process.platform === 'win32' ? windows : 'Install the package again, with its optional dependencies.';
    throw new TroubleError({
      kind: 'unavailable',
      why: `SQLite's driver, libsql, does not load on ${process.platform} ${process.arch}`,
      advice: `${cure} Or give --database a PostgreSQL address. (${(error as Error).message.split('\n')[0]})`,
    });
  }
}

/** Tells a file from another that has taken its name. */
function identityOf(path: string): string {
  if (path === IN_MEMORY) return '';
  const [file, log] = [path, `${path}-wal`].map((each) => statSync(each, { bigint: true, throwIfNoEntry: false }));
  return `${file?.size ? file.ino : 'empty'} ${log?.ino}`;
}

/** A results file. The driver blocks its thread, and lets go of the file only when that thread ends. */
export class SqliteFile implements Database {
  readonly engine = 'sqlite';
  readonly queries: Queries;
  private readonly sqlite: Libsql.Database;
  /** The driver frees a statement only when it is collected, which its few bytes on the heap never hasten. */
  private readonly statements = new Map<string, SqliteStatement>();
  private identity = '';

  constructor(
    private readonly path: string,
    private readonly lockWaitMs: number,
  ) {
    const Sqlite = loadDriver();
    mkdirSync(dirname(path), { recursive: true });
    this.sqlite = new Sqlite(path, { timeout: lockWaitMs });
    const database: SqliteDatabase = { prepare: (text) => this.prepared(text), close: () => this.sqlite.close() };
    this.queries = queriesOn(new SqliteDialect({ database }));
  }

  /** Readers then never wait for a writer, and a commit survives the process without a wait for the disk. */
  async useWriteAheadLog(): Promise<void> {
    for (const deadline = Date.now() + this.lockWaitMs; ; await sleep(SWITCH_RETRY_MS)) {
      try {
        this.sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON');
        break;
      } catch (error) {
        // Of two servers that switch a new file at once, one is refused without the usual wait.
        if (sqliteTrouble(error) !== LOCKED || Date.now() > deadline) throw error;
      }
    }
    // The first read makes the log.
    await this.version(this.queries);
    this.identity = identityOf(this.path);
  }

  async write<T>(work: (queries: Queries, clockLeadMs: number) => Promise<T>): Promise<T> {
    await this.checkFiles();
    return this.queries.connection().execute(async (queries) => {
      try {
        // Pages that are still in memory would hide damage to the file.
        this.sqlite.exec('PRAGMA shrink_memory; BEGIN IMMEDIATE');
        const result = await work(queries, 0);
        this.sqlite.exec('COMMIT');
        this.checkIdentity();
        return result;
      } catch (error) {
        this.statements.clear();
        // A full disk rolls back by itself.
        if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
        throw error;
      }
    });
  }

  async version(queries: Queries): Promise<number> {
    const { rows } = await sql<{ userVersion: number }>`PRAGMA user_version`.execute(queries);
    return rows[0]?.userVersion ?? 0;
  }

  async setVersion(queries: Queries, version: number): Promise<void> {
    await sql`PRAGMA user_version = ${sql.lit(version)}`.execute(queries);
  }

  contains(column: string, text: string) {
    const pattern = eitherCase(text, (character) => character.replace(/[*?[]/, '[$&]'));
    return sql<boolean>`${sql.ref(column)} GLOB ${`*${pattern}*`}`;
  }

  /** Also empties the log into the file, unless that would mean waiting for somebody. */
  async check(isThorough: boolean): Promise<void> {
    await this.checkFiles();
    await this.queries.connection().execute(async (queries) => {
      this.sqlite.exec('PRAGMA shrink_memory');
      await this.version(queries);
      if (isThorough) {
        const { rows } = await sql<{ quickCheck: string }>`PRAGMA quick_check(1)`.execute(queries);
        if (rows[0]?.quickCheck !== 'ok') throw new TroubleError(DAMAGED);
      }
      this.sqlite.exec('PRAGMA busy_timeout = 0');
      try {
        await sql`PRAGMA wal_checkpoint(TRUNCATE)`.execute(queries);
      } finally {
        this.sqlite.exec(`PRAGMA busy_timeout = ${this.lockWaitMs}`);
      }
    });
  }

  /** Writes the database as it is at one moment to a new file, without holding up a writer. */
  async copyTo(path: string): Promise<void> {
    await sql`VACUUM INTO ${path}`.execute(this.queries);
  }

  close(): Promise<void> {
    this.statements.clear();
    return this.queries.destroy();
  }

  /** SQLite would go on writing to a file that nobody can open again. */
  checkIdentity(): void {
    if (identityOf(this.path) !== this.identity) throw new TroubleError(REMOVED);
  }

  private async checkFiles(): Promise<void> {
    this.checkIdentity();
    if (this.path !== IN_MEMORY) await checkWritable(this.path, 'file');
  }

  private prepared(text: string): SqliteStatement {
    if (this.statements.size > STATEMENTS_KEPT) this.statements.clear();
    const statement = this.statements.get(text) ?? (this.sqlite.prepare(text) as SqliteStatement);
    // SQLite carries out some pragmas while it prepares them.
    if (!text.startsWith('PRAGMA')) this.statements.set(text, statement);
    return statement;
  }
}
