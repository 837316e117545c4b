import { PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { LOCKED, type Trouble } from '../fault.js';
import { type Database, eitherCase, queriesOn } from './database.js';
import type { Queries } from './tables.js';

/** Any number that other programs on the same database are unlikely to lock. */
export const WRITE_LOCK = 7_480_748_074;
const CONNECT_MS = 5000;
/** Ends the wait on a link that died without a word. */
const QUERY_MS = 30_000;
/** A server that freezes in the middle of a write holds up the others no longer than this. */
const ABANDONED_WRITE_MS = 5000;
const CONNECTIONS = 2;

/** By SQLSTATE, or by its first two characters. */
const CAUSES: Record<string, string> = {
  '25006': 'the database is read-only',
  '28': 'the database refused the user or the password',
  '3D': 'the database does not exist',
  '42501': "the database's user lacks a permission",
  '42P01': 'a table of the database was removed',
  '53100': "the database's disk is full",
  '53300': 'the database has too many connections',
  XX: 'the database is damaged',
};

export function postgresTrouble(error: unknown): Trouble | undefined {
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (error instanceof TypeError || error instanceof RangeError) return undefined;
  const advice = `(${message || code})`;
  if (!(error instanceof pg.DatabaseError)) return { kind: 'unusable', why: 'the database cannot be reached', advice };
  if (code === '55P03' || code.startsWith('40')) return LOCKED;
  const why = CAUSES[code] ?? CAUSES[code.slice(0, 2)];
  if (why) return { kind: 'unusable', why, advice };
  const isTheQuerysFault = /^(2[123]|42|54)/.test(code);
  return isTheQuerysFault ? undefined : { kind: 'unusable', why: 'the database is not taking queries', advice };
}

export class Postgres implements Database {
  readonly engine = 'postgres';
  readonly queries: Queries;

  constructor(
    url: string,
    private readonly lockWaitMs: number,
  ) {
    // Counts and sums come as text otherwise.
    const types = new pg.TypeOverrides();
    for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
    const pool = new pg.Pool({
      connectionString: url,
      application_name: 'ghostline',
      connectionTimeoutMillis: CONNECT_MS,
      query_timeout: QUERY_MS,
      max: CONNECTIONS,
      types,
    });
    // A connection that breaks also fails its next query, which is where it is handled.
    pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
    this.queries = queriesOn(new PostgresDialect({ pool }));
  }

  write<T>(work: (queries: Queries, clockLeadMs: number) => Promise<T>): Promise<T> {
    return this.queries.transaction().execute(async (queries) => {
      const askedAtMs = Date.now();
      const { rows } = await sql<{ nowMs: number }>`SELECT extract(epoch FROM clock_timestamp()) * 1000 AS now_ms,
        set_config('lock_timeout', ${String(this.lockWaitMs)}, true),
        set_config('idle_in_transaction_session_timeout', ${String(ABANDONED_WRITE_MS)}, true)`.execute(queries);
      // The least lead that explains the answer, so that clocks which agree get none from a slow one.
      const nowMs = Math.floor(rows[0]?.nowMs ?? askedAtMs);
      const clockLeadMs = nowMs - Math.min(Math.max(nowMs, askedAtMs), Date.now());
      await sql`SELECT pg_advisory_xact_lock(${sql.lit(WRITE_LOCK)})`.execute(queries);
      return work(queries, clockLeadMs);
    });
  }

  async version(queries: Queries): Promise<number> {
    // to_regclass answers from a cache, which misses the tables that another server made while this one waited its turn.
    const known = await sql`SELECT 1 FROM pg_tables
      WHERE tablename = 'schema_version' AND schemaname = ANY (current_schemas(false))`.execute(queries);
    if (known.rows.length === 0) return 0;
    const { rows } = await sql<{ version: number }>`SELECT version FROM schema_version`.execute(queries);
    return rows[0]?.version ?? 0;
  }

  async setVersion(queries: Queries, version: number): Promise<void> {
    await sql`CREATE TABLE IF NOT EXISTS schema_version (version integer NOT NULL)`.execute(queries);
    await sql`DELETE FROM schema_version`.execute(queries);
    await sql`INSERT INTO schema_version VALUES (${version})`.execute(queries);
  }

  contains(column: string, text: string) {
    const pattern = eitherCase(text, (character) => character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'));
    return sql<boolean>`${sql.ref(column)} ~ ${pattern}`;
  }

  /** An update of no rows still needs a database that takes writes, and the right to make them. */
  async check(): Promise<void> {
    await sql`UPDATE schema_version SET version = version WHERE false`.execute(this.queries);
  }

  close(): Promise<void> {
    return this.queries.destroy();
  }
}
