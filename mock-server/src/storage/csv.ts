import { stringify } from 'csv-stringify/sync';
import type { Askable } from './operations.js';
import type { Leaderboard, RaceFilter, StoredRace } from './result-types.js';

type Cell = string | number | boolean | null;
/** Changes each text before it is quoted. */
type Spelling = (text: string) => string;

/** Some spreadsheets skip blanks before they look for a formula. */
const FORMULA = /^[\s\p{Cc}\p{Cf}]*[-=+@＝＋－＠]|^[\t\r\n]/u;
const HISTORY_COLUMNS =
  'race,date,room,course,revision,enforced,final,place,name,player_id,bot,outcome,time,stalled,strikes,rewarded,reason,class,verification';
const RACES_IN_PAGE = 50;
const TIMES_IN_PAGE = 100;

const asItIs: Spelling = (text) => text;

/** Text is always quoted, whatever splits cells. */
function lines(rows: Cell[][], spell: Spelling): string {
  const cast = { boolean: String, string: (text: string) => spell(FORMULA.test(text) ? `'${text}` : text) };
  return stringify(rows, { record_delimiter: 'windows', quoted_string: true, cast });
}

/** With a byte-order mark, without which Excel misreads other scripts. */
const header = (columns: string): string => `\ufeff${lines([columns.split(',')], asItIs)}`;

const toMillisecond = (seconds: number | null): number | null => seconds && Number(seconds.toFixed(3));

/** A few races at a time, so that any number of them fit in memory, and no page holds a thread for long. */
export async function* historyPages(store: Askable, filter: RaceFilter): AsyncGenerator<StoredRace[]> {
  let { before, limit: left = 50 } = filter;
  while (left > 0) {
    const page = await store.ask('history', { ...filter, before, limit: Math.min(left, RACES_IN_PAGE) });
    if (page.length > 0) yield page;
    left = page.length < RACES_IN_PAGE ? 0 : left - page.length;
    before = page.at(-1)?.number;
  }
}

/** One row for each racer of each race. */
export async function* historyCsv(pages: AsyncIterable<StoredRace[]>, spell = asItIs): AsyncGenerator<string> {
  yield header(HISTORY_COLUMNS);
  for await (const races of pages) {
    const rows = races.flatMap(({ id, storedAt, room, course, revision, enforced, final, racers }) =>
      racers.map(({ place, name, playerId, bot, outcome, time, stalled, strikes, rewarded, reason, ...rest }) => [
        ...[id, storedAt, room, course, revision, enforced, final],
        ...[place, name, playerId, bot, outcome, toMillisecond(time), stalled, strikes, rewarded, reason, rest.class],
        rest.verification ?? '',
      ]),
    );
    yield lines(rows, spell);
  }
}

export function* bestTimesCsv(boards: Leaderboard[], spell = asItIs): Generator<string> {
  yield header('course,revision,rank,name,player_id,time,race,class,verification');
  for (const board of boards) {
    const rows = board.times.map(({ name, playerId, time, raceId, verification = '' }, index) => {
      return [
        board.course,
        board.revision,
        index + 1,
        name,
        playerId,
        toMillisecond(time),
        raceId,
        board.class,
        verification,
      ];
    });
    for (let at = 0; at < rows.length; at += TIMES_IN_PAGE) yield lines(rows.slice(at, at + TIMES_IN_PAGE), spell);
  }
}
