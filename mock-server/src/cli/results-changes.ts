import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Connection } from '../storage/connection.js';
import { backUp, importInto } from '../storage/copies.js';
import { RESULTS_FILE } from '../storage/location.js';
import { InputError } from '../text/input-error.js';
import { unreadable } from '../text/text-file.js';
import { recordingsIn } from '../workbench/data-folder.js';
import { Archive } from '../workbench/recording/archive.js';

export interface ChangeFlags {
  data: string;
  backup?: string;
  import?: string;
  deletePlayer?: string;
  deleteRace?: string;
}

function resultsFileAt(path: string): string {
  try {
    return statSync(path).isDirectory() ? resultsFileAt(join(path, RESULTS_FILE)) : path;
  } catch (error) {
    throw error instanceof InputError ? error : unreadable(path, error);
  }
}

/** Does what one of the flags asks, and returns a sentence on it. Null if none is given. */
export async function change(store: Connection, flags: ChangeFlags): Promise<string | null> {
  const { location } = store;
  const { backup, deletePlayer, deleteRace } = flags;
  const removeRecordings = (raceIds: string[]) =>
    new Archive(recordingsIn(flags.data), 0, console.error).remove(raceIds);
  if (backup !== undefined) {
    if (location.engine !== 'sqlite')
      throw new InputError('Back up PostgreSQL with its own pg_dump, which is safe while servers run.');
    await backUp(location.path, backup);
    return `Wrote ${backup}.`;
  }
  if (flags.import !== undefined) {
    const { races, reports } = await importInto(store, resultsFileAt(flags.import));
    return `Added to ${location.label}: races ${races}, reports ${reports}.`;
  }
  if (deletePlayer !== undefined) {
    const raceIds = await store.ask('deletePlayer', deletePlayer);
    if (!raceIds) throw new InputError(`No player has the id or tag "${deletePlayer}". --testers lists the tags.`);
    return `Deleted the player: races ${raceIds.length}, recordings ${await removeRecordings(raceIds)}.`;
  }
  if (deleteRace === undefined) return null;
  const wasStored = await store.ask('deleteRace', deleteRace);
  const hadRecording = (await removeRecordings([deleteRace])) > 0;
  if (!wasStored && !hadRecording) throw new InputError(`No race has the id "${deleteRace}".`);
  return `Deleted the race${hadRecording ? ' and its recording' : ''}.`;
}
