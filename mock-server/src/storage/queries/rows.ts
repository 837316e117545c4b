import type { Queries } from '../database/tables.js';

/** Times the widest table's columns, this is well below either database's limit of values in a statement. */
const ROWS_AT_ONCE = 200;

/** The tables whose rows go wherever their race goes. */
export const PARTS_OF_RACE = ['results', 'violations', 'rewards'] as const;

/** No batch is empty, which SQL would refuse. */
export function* batchesOf<Row>(rows: Row[]): Generator<Row[]> {
  for (let at = 0; at < rows.length; at += ROWS_AT_ONCE) yield rows.slice(at, at + ROWS_AT_ONCE);
}

/** Writes come one at a time, so no other can take the same number. */
export async function nextNumber(
  queries: Queries,
  table: 'courses' | 'races' | 'reports',
  column: 'id' | 'number',
): Promise<number> {
  const { last } = await queries
    .selectFrom(table)
    .select(({ fn }) => fn.max<number | null>(column).as('last'))
    .executeTakeFirstOrThrow();
  return Math.max(0, last ?? 0) + 1;
}

export function groupBy<Row, Key>(rows: Row[], keyOf: (row: Row) => Key): Map<Key, Row[]> {
  const groups = new Map<Key, Row[]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return groups;
}
