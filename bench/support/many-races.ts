import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { RESULTS_FILE } from '../../mock-server/src/storage/location.js';
import { COMMAND } from '../../scripts/bundle.js';
import { ROOT } from '../../scripts/paths.js';
import { scratchFolder } from './scratch.js';

export const MANY_RACES = 50_000;
const RACERS = 8;
const PLAYERS = 100_000;

let file: string | undefined;

/** Made in version 1, whose tables never change, and migrated by the command. */
function makeFile(): string {
  const folder = scratchFolder();
  const path = join(folder, RESULTS_FILE);
  copyFileSync(join(ROOT, 'test/stored/results-1.sqlite'), path);
  const database = new Sqlite(path);
  database.exec(`BEGIN;
    WITH RECURSIVE counter(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counter WHERE n < ${MANY_RACES})
    INSERT INTO races SELECT lower(hex(randomblob(8))), 1, 'room-' || (n % 100),
      strftime('%Y-%m-%dT%H:%M:%fZ', 'now', (n - ${MANY_RACES}) || ' minutes'), 1, 1, n FROM counter;
    WITH RECURSIVE seats(seat) AS (SELECT 1 UNION ALL SELECT seat + 1 FROM seats WHERE seat < ${RACERS})
    INSERT INTO results SELECT id, seat, 'Tester ' || player, 'id-' || player, 0, 'finished', seat,
      50 + seat + (number * 7919 % 1000) / 1000.0, '[7.1,14.2,21.3,28.4,35.5,42.6,49.7,56.8]', 0, 0, ''
    FROM (SELECT *, (number * ${RACERS} + seat) % ${PLAYERS} AS player FROM races, seats WHERE number > 1);
    INSERT OR IGNORE INTO rewards SELECT race_id, player_id, racer_id FROM results WHERE outcome = 'finished';
    COMMIT`);
  execFileSync(process.execPath, [COMMAND, 'results', '--data', folder, '--limit', '1']);
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  return path;
}

/** Gives a data folder 50,000 races of eight, by 100,000 players. */
export function fillWithRaces(folder: string): void {
  file ??= makeFile();
  copyFileSync(file, join(folder, RESULTS_FILE));
}
