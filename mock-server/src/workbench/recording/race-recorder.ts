import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import type { Observer } from '../../room/observer.js';
import type { RaceLines } from '../../simulation/report.js';
import { causeOfFailure } from '../../storage/disk-error.js';
import { InputError } from '../../text/input-error.js';
import { isRecordingFile } from './read.js';
import { RecordingFile } from './recording-file.js';

export interface RaceRecorder {
  observer: Observer;
  /** Call it after each race, with the race's report. */
  annotate(race: RaceLines): Promise<void>;
  close(): Promise<void>;
}

/** Records a harness's races, one after another, in the file that a user named. */
export async function recordRacesTo(
  path: string,
  protocol: 1 | 2,
  warn: (message: string) => void,
): Promise<RaceRecorder> {
  const refuse = (error: unknown): never => {
    throw new InputError(`${path}: no recording can be written there, as ${causeOfFailure(error)}.`);
  };
  const handle = await open(path, 'a').catch(refuse);
  const { size } = statSync(path);
  if (size > 0 && !isRecordingFile(path)) {
    await handle.close();
    throw new InputError(`${path}: this file exists and is not a recording. Name another, or delete it.`);
  }
  if (size > 0) await handle.truncate();
  const file = new RecordingFile({
    open: async () => handle,
    onFailure: (error) => warn(`Recording in ${path} stopped: ${causeOfFailure(error)}. Racing goes on.`),
  });
  let hasRace = false;
  return {
    observer: {
      raceStarted(setup) {
        hasRace = true;
        file.begin(setup, protocol);
      },
      raceInput: (_, input) => file.add(input),
      raceEnded: (report) => file.end(report),
    },
    annotate({ seed, racers }) {
      // A racer that never got into the race has its reason from the harness.
      const truths = racers.map(({ name, cheat, trueTime, simTime, falls, missed, reason }) => {
        return { name, cheat, trueTime, simTime, falls, missed, failure: reason };
      });
      if (hasRace) file.annotate({ seed, truths });
      hasRace = false;
      return file.flush();
    },
    close: () => file.close(),
  };
}
