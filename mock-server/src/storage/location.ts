import { resolve } from 'node:path';
import { InputError } from '../text/input-error.js';

export const RESULTS_FILE = 'results.sqlite';
const ADDRESS = /^postgres(ql)?:\/\//;

/** Where results are kept. `label` is all of it that may be printed. */
export type Location = { label: string } & ({ engine: 'sqlite'; path: string } | { engine: 'postgres'; url: string });

export function sqliteAt(file: string): Location {
  const path = resolve(file);
  return { engine: 'sqlite', path, label: path };
}

/** A password can stand in the query too, and a stray `/`, `?` or `#` in one moves it into the host or the path. */
export function postgresAt(url: string): Location {
  const parts = URL.canParse(url) ? new URL(url) : null;
  if (!parts || !ADDRESS.test(url) || /@/.test(parts.pathname + parts.hash + parts.search)) {
    const cure = 'Write any @ : / ? # or % in the password as %40 %3A %2F %3F %23 or %25.';
    throw new InputError(`--database needs an address like postgres://user:password@host:5432/name. ${cure}`);
  }
  return { engine: 'postgres', url, label: `postgres://${parts.host}${parts.pathname}` };
}

export function locationOf(folder: string, databaseUrl?: string): Location {
  if (ADDRESS.test(folder)) throw new InputError('--data needs a folder. Give a PostgreSQL address with --database.');
  return databaseUrl === undefined ? sqliteAt(resolve(folder, RESULTS_FILE)) : postgresAt(databaseUrl);
}
