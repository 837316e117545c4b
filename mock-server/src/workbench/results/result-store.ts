import { existsSync } from 'node:fs';
import type { RaceReport, RaceSetup, Registration } from '../../race/race-report.js';
import type { Racer } from '../../race/racer.js';
import { courseIdOf } from './course-revision.js';
import { Database } from './database.js';
import type { BestTime, Leaderboard, PlaytestReport, StoredRace, StoredResult } from './result-types.js';

const REPORTS_KEPT = 500;
const REPORTS_KEPT_OF_PLAYER = 50;
const LEADERBOARDS_SHOWN = 100;
const PROVISIONAL = 'Provisional: the race had not ended.';

type Row<T> = { [K in keyof T]: T[K] extends boolean ? number : T[K] extends number[] ? string : T[K] };

const RACES = `SELECT races.id, room, name AS course, revision, stored_at AS storedAt, enforced, final
  FROM races JOIN courses ON courses.id = course_id WHERE ?1 IS NULL OR name = ?1 ORDER BY number DESC LIMIT ?2`;
const RESULTS = `SELECT racer_id AS id, name, player_id AS playerId, bot, outcome, place, time, splits, stalled, strikes,
    rewards.race_id IS NOT NULL AS rewarded, reason
  FROM results LEFT JOIN rewards USING (race_id, racer_id, player_id)
  WHERE race_id = ? ORDER BY place IS NULL, place, time, results.rowid`;
const BEST_TIMES = `SELECT name, player_id AS playerId, min(time) AS time, race_id AS raceId
  FROM races JOIN results ON race_id = races.id
  WHERE course_id = ? AND enforced AND final AND NOT bot AND outcome = 'finished'
  GROUP BY player_id ORDER BY 3, number LIMIT ?`;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Results, rewards and playtesters' reports. The file is made at the first write; storing a thing twice stores it once. */
export class ResultStore {
  private database: Database | null = null;

  constructor(readonly path: string) {}

  open(): Database {
    this.database ??= new Database(this.path);
    return this.database;
  }

  /** Null while nothing is stored. */
  openIfPresent(): Database | null {
    return this.database || existsSync(this.path) ? this.open() : null;
  }

  close(): void {
    this.database?.close();
    this.database = null;
  }

  /** Nothing can undo a finish, so its reward is stored at once and outlives a crash before the race's end. */
  saveFinish(setup: RaceSetup, { id, name, playerId, bot }: Registration, time: number, strikes: number): void {
    const database = this.open();
    database.transaction(() => {
      if (this.beginRace(setup)) return;
      const finish = { outcome: 'finished', place: null, time, splits: [], stalled: false, reason: PROVISIONAL };
      this.putResult(setup.id, { id, name, playerId, bot, strikes, rewarded: setup.enforced && !bot, ...finish });
    });
  }

  saveRace(setup: RaceSetup, report: RaceReport): void {
    const database = this.open();
    database.transaction(() => {
      if (this.beginRace(setup)) return;
      for (const racer of report.racers) this.putResult(setup.id, racer);
      database.run('UPDATE races SET final = 1, stored_at = ? WHERE id = ?', new Date().toISOString(), setup.id);
    });
  }

  /** Drops one that is not JSON. */
  saveReport({ room, name, playerId }: Racer, json: string): void {
    if (!isJson(json)) return;
    const database = this.open();
    const past = (where: string): string =>
      `DELETE FROM reports WHERE id IN (SELECT id FROM reports ${where} ORDER BY id DESC LIMIT -1 OFFSET ?)`;
    database.transaction(() => {
      const insert = 'INSERT INTO reports (received_at, room, name, player_id, json) VALUES (?, ?, ?, ?, ?)';
      database.run(insert, new Date().toISOString(), room, name, playerId, json);
      database.run(past('WHERE player_id = ?'), playerId, REPORTS_KEPT_OF_PLAYER);
      database.run(past(''), REPORTS_KEPT);
    });
  }

  /** Newest first. A negative limit is none. */
  history({ course, limit = 50 }: { course?: string; limit?: number } = {}): StoredRace[] {
    return this.select<Row<Omit<StoredRace, 'racers'>>>(RACES, course ?? null, limit).map((race) => ({
      ...race,
      enforced: race.enforced === 1,
      final: race.final === 1,
      racers: this.select<Row<StoredResult>>(RESULTS, race.id).map((racer) => ({
        ...racer,
        bot: racer.bot === 1,
        stalled: racer.stalled === 1,
        rewarded: racer.rewarded === 1,
        splits: JSON.parse(racer.splits),
      })),
    }));
  }

  /** Of people in enforced races that ended, for each revision of a course; the newest revision comes first. */
  bestTimes({ course, limit = 10 }: { course?: string; limit?: number } = {}): Leaderboard[] {
    const courses = this.select<{ id: number; course: string; revision: number }>(
      `SELECT id, name AS course, revision FROM courses WHERE (?1 IS NULL OR name = ?1)
         AND EXISTS (SELECT 1 FROM races WHERE course_id = courses.id AND enforced) ORDER BY id DESC LIMIT ?2`,
      course ?? null,
      LEADERBOARDS_SHOWN,
    );
    return courses
      .map(({ id, ...named }) => ({ ...named, times: this.select<BestTime>(BEST_TIMES, id, limit) }))
      .filter(({ times }) => times.length > 0);
  }

  /** The ids of the races in which a player earned a reward, oldest first. */
  rewardsOf(playerId: string): string[] {
    const sql = 'SELECT race_id AS id FROM rewards WHERE player_id = ? ORDER BY rowid';
    return this.select<{ id: string }>(sql, playerId).map(({ id }) => id);
  }

  /** Newest first. */
  reports(limit = 50): PlaytestReport[] {
    const columns = 'id, received_at AS receivedAt, room, name, player_id AS playerId, json';
    return this.select(`SELECT ${columns} FROM reports ORDER BY id DESC LIMIT ?`, limit);
  }

  private select<T>(sql: string, ...values: (string | number | null)[]): T[] {
    return this.openIfPresent()?.all<T>(sql, ...values) ?? [];
  }

  /** Returns whether the race is already final. */
  private beginRace({ id, room, course, enforced }: RaceSetup): boolean {
    const database = this.open();
    const [known] = database.all<{ final: number }>('SELECT final FROM races WHERE id = ?', id);
    if (known) return known.final === 1;
    const insert = 'INSERT INTO races (id, course_id, room, stored_at, enforced, final) VALUES (?, ?, ?, ?, ?, 0)';
    database.run(insert, id, courseIdOf(database, course), room, new Date().toISOString(), enforced);
    return false;
  }

  private putResult(raceId: string, result: StoredResult): void {
    const database = this.open();
    const { id, name, playerId, bot, outcome, place, time, splits, stalled, strikes, reason } = result;
    const values = [id, name, playerId, bot, outcome, place, time, JSON.stringify(splits), stalled, strikes, reason];
    database.run('INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)', raceId, ...values);
    if (!result.rewarded) return;
    // Of a player's two seats, the final places decide which one shows the reward.
    const grant = 'INSERT INTO rewards VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET racer_id = excluded.racer_id';
    database.run(grant, raceId, playerId, id);
  }
}
