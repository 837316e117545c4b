// How many best times each quarter second of a leaderboard holds, so that finding a place never counts a whole board.
import type { Queries, Tables } from '../database/tables.js';

const BAND_SECONDS = 0.25;

/** One leaderboard. Races that the referee only watched have their own, which only games are shown. */
export interface Board {
  courseId: number;
  class: string;
  /** 1 or 0. */
  enforced: number;
}

export const boardOf = ({ courseId, class: name, enforced }: Board): Board => ({ courseId, class: name, enforced });

export const bandOf = (time: number): number => Math.floor(time / BAND_SECONDS) * BAND_SECONDS;

export const timesOn = (queries: Queries, board: Board) =>
  queries.selectFrom('bestTimes').where((where) => where.and(boardOf(board)));

const bandsOn = (queries: Queries, board: Board) =>
  queries.selectFrom('timeBands').where((where) => where.and(boardOf(board)));

/** Due for every best time that has come or gone. */
export async function recountBands(queries: Queries, changed: (Board & { time: number })[]): Promise<void> {
  const bands = changed.map((row) => ({ ...boardOf(row), fromTime: bandOf(row.time) }));
  for (const band of new Map(bands.map((each) => [JSON.stringify(each), each])).values()) {
    const counted = await timesOn(queries, band)
      .select(({ fn }) => fn.countAll<number>().as('times'))
      .where('time', '>=', band.fromTime)
      .where('time', '<', band.fromTime + BAND_SECONDS)
      .executeTakeFirstOrThrow();
    const times = Number(counted.times);
    await queries
      .deleteFrom('timeBands')
      .where((where) => where.and(band))
      .execute();
    if (times > 0)
      await queries
        .insertInto('timeBands')
        .values({ ...band, times })
        .execute();
  }
}

/** How many times lie in the bands before that of `time`, or without one on the whole board. */
export async function timesInBands(queries: Queries, board: Board, time?: number): Promise<number> {
  const { times } = await bandsOn(queries, board)
    .select(({ fn }) => fn.sum<number | null>('times').as('times'))
    .$if(time !== undefined, (query) => query.where('fromTime', '<', bandOf(time ?? 0)))
    .executeTakeFirstOrThrow();
  return Number(times ?? 0);
}

/** From 1. Of two equal times, the earlier leads. */
export async function placeOf(
  queries: Queries,
  best: Board & Pick<Tables['bestTimes'], 'time' | 'raceNumber' | 'racerId'>,
): Promise<number> {
  const { ahead } = await timesOn(queries, best)
    .select(({ fn }) => fn.countAll<number>().as('ahead'))
    .where('time', '>=', bandOf(best.time))
    .where('time', '<=', best.time)
    .where(({ eb, refTuple, tuple }) =>
      eb(refTuple('time', 'raceNumber', 'racerId'), '<', tuple(best.time, best.raceNumber, best.racerId)),
    )
    .executeTakeFirstOrThrow();
  return (await timesInBands(queries, best, best.time)) + Number(ahead) + 1;
}

/** The band that holds `place`, and how many of its times come before that place. */
export async function bandAt(queries: Queries, board: Board, place: number) {
  const running = bandsOn(queries, board).select(({ fn }) => [
    'fromTime',
    'times',
    fn
      .sum<number>('times')
      .over((over) => over.orderBy('fromTime'))
      .as('lastPlace'),
  ]);
  const band = await queries
    .selectFrom(running.as('bands'))
    .selectAll()
    .where('lastPlace', '>=', place)
    .orderBy('fromTime')
    .limit(1)
    .executeTakeFirst();
  return band && { fromTime: band.fromTime, skip: place - 1 - (Number(band.lastPlace) - band.times) };
}
