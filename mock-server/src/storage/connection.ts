import { existsSync } from 'node:fs';
import type { Database } from './database/database.js';
import { migrate, versionOf } from './database/migrations.js';
import { IN_MEMORY, SqliteFile, sqliteTroubleAt } from './database/sqlite.js';
import { checkWritable } from './disk-error.js';
import { StorageFault, TroubleError } from './fault.js';
import type { Location } from './location.js';
import { type AnswerOf, type ArgumentsOf, type Askable, OPERATIONS, type Operation, WRITES } from './operations.js';

/** Loaded on demand, since its driver is large. */
const loadPostgres = () => import('./database/postgres.js');

export async function faultOf(error: unknown, location: Location): Promise<StorageFault> {
  const { label } = location;
  if (error instanceof StorageFault) return error;
  if (error instanceof TroubleError) return new StorageFault(error.trouble, label);
  const known =
    location.engine === 'sqlite'
      ? await sqliteTroubleAt(location.path, error)
      : (await loadPostgres()).postgresTrouble(error);
  const advice = `(${(error as Error).message})`;
  return new StorageFault(known ?? { kind: 'rejected', why: 'the database refused a query', advice }, label);
}

async function openSqlite(path: string, lockWaitMs: number): Promise<Database> {
  const file = new SqliteFile(path, lockWaitMs);
  // First, so that a later release's file is left as it is.
  await versionOf(file);
  await file.useWriteAheadLog();
  await migrate(file);
  return file;
}

/** A database, opened when first needed and brought to the present schema. With SQLite, it blocks its thread. */
export class Connection implements Askable {
  private opened: Promise<Database> | null = null;
  /** Answers while there is no file, so that a question makes none. */
  private empty: Promise<Database> | null = null;

  constructor(
    readonly location: Location,
    private readonly lockWaitMs: number,
  ) {}

  ask<Name extends Operation>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>> {
    const operation = OPERATIONS[name] as (database: Database, ...args: unknown[]) => Promise<AnswerOf<Name>>;
    return this.use(name in WRITES, (database) => operation(database, ...args));
  }

  async use<T>(makesFile: boolean, work: (database: Database) => Promise<T>): Promise<T> {
    try {
      const database = await this.database(makesFile);
      if (database instanceof SqliteFile) database.checkIdentity();
      return await work(database);
    } catch (error) {
      throw await faultOf(error, this.location);
    }
  }

  async close(): Promise<void> {
    await (await this.opened?.catch(() => null))?.close();
  }

  private database(makesFile: boolean): Promise<Database> {
    const { location } = this;
    if (!this.opened && !makesFile && location.engine === 'sqlite' && !existsSync(location.path)) {
      this.empty ??= openSqlite(IN_MEMORY, 0);
      return this.empty;
    }
    this.opened ??= this.open(makesFile).catch((error) => {
      this.opened = null;
      throw error;
    });
    return this.opened;
  }

  private async open(willWrite: boolean): Promise<Database> {
    const { location, lockWaitMs } = this;
    if (location.engine === 'sqlite') {
      // The system names the cause, where SQLite says only that it cannot open the file.
      if (willWrite) await checkWritable(location.path, 'file');
      return openSqlite(location.path, lockWaitMs);
    }
    const database = new (await loadPostgres()).Postgres(location.url, lockWaitMs);
    try {
      await migrate(database);
      return database;
    } catch (error) {
      await database.close();
      throw error;
    }
  }
}
