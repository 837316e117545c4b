import { sql } from 'kysely';
import { TroubleError } from '../fault.js';
import type { Database } from './database.js';
import type { Queries } from './tables.js';

interface Step {
  /** In the SQL that SQLite and PostgreSQL share. */
  schema: string;
  /** Fills what the step adds, where only SQLite can hold rows that old. */
  sqliteRows?: string;
}

/** The schema's version is the number of these that have run. Add a step; never change one that was released. */
const STEPS: Step[] = [
  {
    schema: `
      CREATE TABLE courses (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, revision INTEGER NOT NULL, outline TEXT NOT NULL,
        geometry_sum DOUBLE PRECISION NOT NULL, UNIQUE (name, revision));
      CREATE TABLE races (
        id TEXT NOT NULL UNIQUE, course_id INTEGER NOT NULL REFERENCES courses, room TEXT NOT NULL,
        stored_at TEXT NOT NULL, enforced INTEGER NOT NULL, final INTEGER NOT NULL, number INTEGER PRIMARY KEY);
      CREATE INDEX races_by_course ON races (course_id);
      CREATE TABLE results (
        race_id TEXT NOT NULL REFERENCES races (id), racer_id INTEGER NOT NULL, name TEXT NOT NULL,
        player_id TEXT NOT NULL, bot INTEGER NOT NULL, outcome TEXT NOT NULL, place INTEGER, time DOUBLE PRECISION,
        splits TEXT NOT NULL, stalled INTEGER NOT NULL, strikes INTEGER NOT NULL, reason TEXT NOT NULL,
        PRIMARY KEY (race_id, racer_id));
      CREATE TABLE rewards (
        race_id TEXT NOT NULL REFERENCES races (id), player_id TEXT NOT NULL, racer_id INTEGER NOT NULL,
        PRIMARY KEY (race_id, player_id));
      CREATE INDEX rewards_by_player ON rewards (player_id);
      CREATE TABLE reports (
        id INTEGER PRIMARY KEY, received_at TEXT NOT NULL, room TEXT NOT NULL, name TEXT NOT NULL,
        player_id TEXT NOT NULL, json TEXT NOT NULL)`,
  },
  {
    schema: `
      CREATE INDEX races_by_date ON races (stored_at);
      CREATE TABLE players (id TEXT PRIMARY KEY, tag TEXT NOT NULL UNIQUE, name TEXT NOT NULL);
      ALTER TABLE results ADD COLUMN rank INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE results ADD COLUMN class TEXT NOT NULL DEFAULT '';
      ALTER TABLE results ADD COLUMN best_lap DOUBLE PRECISION;
      ALTER TABLE results ADD COLUMN head_start DOUBLE PRECISION NOT NULL DEFAULT 0;
      ALTER TABLE results ADD COLUMN other_solids INTEGER NOT NULL DEFAULT 0;
      ALTER TABLE results ADD COLUMN outages TEXT NOT NULL DEFAULT '[]';
      ALTER TABLE results ADD COLUMN round_trip DOUBLE PRECISION;
      ALTER TABLE results ADD COLUMN worst_round_trip DOUBLE PRECISION;
      CREATE INDEX results_by_player ON results (player_id);
      CREATE TABLE violations (
        race_id TEXT NOT NULL REFERENCES races (id), racer_id INTEGER NOT NULL, number INTEGER NOT NULL,
        "check" TEXT NOT NULL, struck INTEGER NOT NULL, sim DOUBLE PRECISION NOT NULL, at DOUBLE PRECISION NOT NULL,
        x DOUBLE PRECISION NOT NULL, y DOUBLE PRECISION NOT NULL, z DOUBLE PRECISION NOT NULL,
        measured DOUBLE PRECISION, "limit" DOUBLE PRECISION, reason TEXT NOT NULL,
        PRIMARY KEY (race_id, racer_id, number));
      ALTER TABLE rewards ADD COLUMN from_ms DOUBLE PRECISION;
      ALTER TABLE rewards ADD COLUMN until_ms DOUBLE PRECISION;
      DROP INDEX rewards_by_player;
      CREATE INDEX rewards_by_player ON rewards (player_id, until_ms);
      CREATE TABLE best_times (
        course_id INTEGER NOT NULL REFERENCES courses, class TEXT NOT NULL, player_id TEXT NOT NULL,
        name TEXT NOT NULL, time DOUBLE PRECISION NOT NULL, race_id TEXT NOT NULL, racer_id INTEGER NOT NULL,
        race_number INTEGER NOT NULL, enforced INTEGER NOT NULL, PRIMARY KEY (player_id, course_id, class, enforced));
      CREATE INDEX best_times_in_order ON best_times (course_id, enforced, class, time, race_number, racer_id);
      CREATE TABLE time_bands (
        course_id INTEGER NOT NULL REFERENCES courses, class TEXT NOT NULL, enforced INTEGER NOT NULL,
        from_time DOUBLE PRECISION NOT NULL, times INTEGER NOT NULL, PRIMARY KEY (course_id, class, enforced, from_time));
      CREATE TABLE runs (
        race_id TEXT NOT NULL REFERENCES races (id), racer_id INTEGER NOT NULL, player_id TEXT NOT NULL,
        course_id INTEGER NOT NULL REFERENCES courses, honest INTEGER NOT NULL, latest INTEGER NOT NULL,
        bytes BYTEA NOT NULL, PRIMARY KEY (race_id, racer_id));
      CREATE INDEX runs_by_player ON runs (player_id);
      CREATE INDEX runs_by_course ON runs (course_id, latest);
      CREATE TABLE verifications (
        race_id TEXT NOT NULL REFERENCES races (id), racer_id INTEGER NOT NULL, player_id TEXT NOT NULL,
        status TEXT NOT NULL, reason TEXT NOT NULL, waits INTEGER NOT NULL, expects_inputs INTEGER NOT NULL,
        attempts INTEGER NOT NULL, asked_ms DOUBLE PRECISION NOT NULL, decided_by TEXT NOT NULL,
        from_ms DOUBLE PRECISION, until_ms DOUBLE PRECISION, inputs BYTEA, PRIMARY KEY (race_id, racer_id));
      CREATE INDEX verifications_in_order ON verifications (status, asked_ms);
      ALTER TABLE reports ADD COLUMN race_id TEXT;
      ALTER TABLE reports ADD COLUMN race_seconds DOUBLE PRECISION;
      CREATE INDEX reports_by_player ON reports (player_id, received_at);
      CREATE INDEX reports_by_date ON reports (received_at, id);
      CREATE INDEX reports_by_race ON reports (race_id)`,
    sqliteRows: `
      UPDATE results SET rank = rowid;
      INSERT INTO players SELECT player_id, 'player-' || lower(hex(randomblob(8))), name FROM (
        SELECT player_id, name, max(age) FROM (
          SELECT player_id, name, rowid AS age FROM results UNION ALL SELECT player_id, name, 0 FROM reports)
        GROUP BY player_id);
      INSERT INTO best_times SELECT course_id, '', player_id, name, time, race_id, racer_id, number, enforced FROM (
        SELECT *, row_number() OVER (PARTITION BY course_id, player_id, enforced ORDER BY time, number) AS nth
        FROM races JOIN results ON race_id = races.id
        WHERE final AND NOT bot AND outcome = 'finished') WHERE nth = 1;
      INSERT INTO time_bands SELECT course_id, class, enforced, CAST(time * 4 AS INTEGER) / 4.0, count(*)
        FROM best_times GROUP BY 1, 2, 3, 4`,
  },
];

/** Refuses a database of a later release. */
export async function versionOf(database: Database, queries: Queries = database.queries): Promise<number> {
  const version = await database.version(queries);
  if (version <= STEPS.length) return version;
  throw new TroubleError({
    kind: 'unusable',
    why: `these results are version ${version}, and this Ghostline reads up to ${STEPS.length}`,
    advice: 'Update Ghostline, or choose another --data folder or --database.',
  });
}

/** In one write, so that of servers that start together one migrates, and a crash leaves the old version whole. */
export async function migrate(database: Database): Promise<void> {
  if ((await versionOf(database)) === STEPS.length) return;
  await database.write(async (queries) => {
    for (const { schema, sqliteRows } of STEPS.slice(await versionOf(database, queries))) {
      const script = sqliteRows && database.engine === 'sqlite' ? `${schema};${sqliteRows}` : schema;
      for (const statement of script.split(';')) await sql.raw(statement).execute(queries);
    }
    await database.setVersion(queries, STEPS.length);
  });
}
