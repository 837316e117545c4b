import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_INPUT_BYTES } from '../protocol/limits.js';
import { encodeRun, RUN_EXTENSION } from '../run/run-format.js';
import { Connection } from '../storage/connection.js';
import { locationOf, RESULTS_FILE } from '../storage/location.js';
import type { Filter } from '../storage/result-types.js';
import { InputError } from '../text/input-error.js';
import { readBytes } from '../text/text-file.js';
import type { Evidence } from '../verify/chores.js';
import { decodeInputs, INPUTS_EXTENSION, InputsError } from '../verify/inputs.js';
import { readRunFile } from '../workbench/run-files.js';
import { filesIn } from './files.js';

const LOCK_WAIT_MS = 10_000;

export interface SourceFlags extends Filter {
  database?: string;
  inputs?: string;
  run?: string;
}

/** A run to verify. A data folder may hold thousands, so each is read only when its turn comes. */
export interface Source {
  /** The run's file, or the data folder. */
  place: string;
  /** Null if a server has dropped the run meanwhile. */
  read(): Promise<Evidence | null>;
}

function fromFile(path: string, inputsPath = path.replace(/(\.glrun)?$/i, INPUTS_EXTENSION)): Source {
  const run = encodeRun(readRunFile(path));
  if (!existsSync(inputsPath)) {
    const cure = 'A run holds no inputs. Get both files with `ghostline verify DATA --save DIR`.';
    throw new InputError(`${inputsPath}: there is no such file. ${cure}`);
  }
  const inputs = readBytes(inputsPath, MAX_INPUT_BYTES);
  try {
    decodeInputs(inputs);
  } catch (error) {
    throw error instanceof InputsError ? new InputError(`${inputsPath}: ${error.message}`) : error;
  }
  return { place: path, read: async () => ({ run, inputs }) };
}

async function fromStore(store: Connection, { run, course, player, since, limit }: SourceFlags): Promise<Source[]> {
  const place = store.location.label;
  if (run !== undefined && !(await store.ask('evidence', run)))
    throw new InputError(`${place} has no run "${run}" with inputs.`);
  const ids = run === undefined ? await store.ask('runsWithInputs', { course, player, since, limit }) : [run];
  return ids.map((id) => ({ place, read: () => store.ask('evidence', id) }));
}

/** Calls `use` with the runs in these files, folders of files and data folders, or else in the database. */
export async function withSources(paths: string[], flags: SourceFlags, use: (sources: Source[]) => Promise<void>) {
  const stores: Connection[] = [];
  const open = (folder: string, database?: string): Promise<Source[]> => {
    const store = new Connection(locationOf(folder, database), LOCK_WAIT_MS);
    stores.push(store);
    return fromStore(store, flags);
  };
  try {
    const sources = paths.length === 0 ? await open('', flags.database) : [];
    for (const path of paths) {
      if (existsSync(join(path, RESULTS_FILE))) sources.push(...(await open(path)));
      else sources.push(...(filesIn(path, [RUN_EXTENSION]) ?? [path]).map((file) => fromFile(file, flags.inputs)));
    }
    if (flags.inputs !== undefined && (stores.length > 0 || sources.length > 1))
      throw new InputError("--inputs goes with one run's file.");
    if (sources.length === 0)
      throw new InputError('There is no such run with inputs. Turn record_input on in the game, and finish a race.');
    await use(sources);
  } finally {
    await Promise.all(stores.map((store) => store.close()));
  }
}
