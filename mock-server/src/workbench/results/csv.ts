import { stringify } from 'csv-stringify/sync';
import type { Leaderboard, StoredRace } from './result-types.js';

type Cell = string | number | boolean | null;

/** Some spreadsheets skip blanks before they look for a formula. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[-=+@＝＋－＠]|^[\t\r\n]/u;

/** With a byte-order mark, without which Excel misreads other scripts. Text is always quoted, whatever splits cells. */
function toCsv(header: string[], rows: Cell[][]): string {
  const cast = { boolean: String, string: (text: string) => (FORMULA.test(text) ? `'${text}` : text) };
  return stringify([header, ...rows], { bom: true, record_delimiter: 'windows', quoted_string: true, cast });
}

const toMillisecond = (seconds: number | null): number | null => seconds && Number(seconds.toFixed(3));

/** One row for each racer of each race. */
export function historyCsv(races: StoredRace[]): string {
  const header =
    'race,date,room,course,revision,enforced,final,place,name,player_id,bot,outcome,time,stalled,strikes,rewarded,reason';
  const rows = races.flatMap(({ id, storedAt, room, course, revision, enforced, final, racers }) =>
    racers.map(({ place, name, playerId, bot, outcome, time, stalled, strikes, rewarded, reason }) => [
      ...[id, storedAt, room, course, revision, enforced, final],
      ...[place, name, playerId, bot, outcome, toMillisecond(time), stalled, strikes, rewarded, reason],
    ]),
  );
  return toCsv(header.split(','), rows);
}

export function bestTimesCsv(boards: Leaderboard[]): string {
  const rows = boards.flatMap(({ course, revision, times }) =>
    times.map(({ name, playerId, time, raceId }, index) => {
      return [course, revision, index + 1, name, playerId, toMillisecond(time), raceId];
    }),
  );
  return toCsv(['course', 'revision', 'rank', 'name', 'player_id', 'time', 'race'], rows);
}
