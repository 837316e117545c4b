import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError } from '../text/input-error.js';
import { renameWhenFree } from '../text/rename.js';
import { Connection, faultOf } from './connection.js';
import { SqliteFile } from './database/sqlite.js';
import { causeOfFailure, checkWritable } from './disk-error.js';
import { sqliteAt } from './location.js';
import { type Merged, merge } from './queries/merge.js';

const LOCK_WAIT_MS = 10_000;

/** Copies a results file that may be in use, in the version that it has. The copy appears whole or not at all. */
export async function backUp(path: string, copy: string): Promise<void> {
  if (existsSync(copy)) throw new InputError(`${copy}: this file exists. Name another, or delete it.`);
  await checkWritable(copy, 'file').catch((error) => {
    throw new InputError(`${copy}: it cannot be written, as ${causeOfFailure(error)}.`);
  });
  mkdirSync(dirname(copy), { recursive: true });
  const partial = `${copy}.${process.pid}.partial`;
  try {
    const file = new SqliteFile(path, LOCK_WAIT_MS);
    if ((await file.version(file.queries)) === 0) throw new InputError(`${path}: this file holds no results.`);
    await file.copyTo(partial);
    renameWhenFree(partial, copy);
  } catch (error) {
    rmSync(partial, { force: true });
    throw error instanceof InputError ? error : await faultOf(error, sqliteAt(path));
  }
}

/** Adds a results file of any version to a database. It migrates a copy, and leaves the file as it is. */
export async function importInto(target: Connection, path: string): Promise<Merged> {
  const folder = mkdtempSync(join(tmpdir(), 'ghostline-import-'));
  const copy = join(folder, 'copy.sqlite');
  const source = new Connection({ ...sqliteAt(copy), label: path }, LOCK_WAIT_MS);
  try {
    await backUp(path, copy);
    return await source.use(false, (from) => target.use(true, (into) => merge(into, from)));
  } finally {
    await source.close();
    try {
      rmSync(folder, { recursive: true });
    } catch {
      // Windows keeps a file that is open, and the driver's `close` leaves it so.
    }
  }
}
