import { tuneRuntime } from '../../mock-server/src/cli/runtime.js';
import { defaultCourse } from '../../mock-server/src/simulation/default-course.js';
import { type LoadPlan, type LoadReport, runLoad } from '../../mock-server/src/simulation/load/load.js';
import { COMMAND } from '../../scripts/bundle.js';
import { peakMegabytes, processSeconds, startMeter } from './proc.js';
import { withServer } from './server-process.js';

export const ROOM_SIZE = 8;
export const SEED = 1;
/** For the compiler to settle. */
export const WARM_UP_SECONDS = 12;
export const MEASURED_SECONDS = 15;

export interface ServeMeasures {
  /** CPU seconds a second. */
  cores: number;
  megabytes: number;
  report: LoadReport;
}

/** A plain `ghostline serve`, which judges and records every state, under the load of this process. */
export function loadServe(rooms: number, changes: Partial<LoadPlan> = {}): Promise<ServeMeasures> {
  // As `ghostline load` does.
  tuneRuntime();
  return withServer([COMMAND, 'serve', '--port', '0', '--racers', String(ROOM_SIZE)], async ({ pid, url }) => {
    let readCores = (): number => Number.NaN;
    let cores = Number.NaN;
    const report = await runLoad({
      url,
      rooms,
      course: defaultCourse(),
      racers: ROOM_SIZE,
      seed: SEED,
      seconds: MEASURED_SECONDS,
      warmUpSeconds: WARM_UP_SECONDS,
      ...changes,
      onCounting(isCounting) {
        if (isCounting) readCores = startMeter(() => processSeconds(pid));
        else cores = readCores();
      },
    });
    if (report.roomsRacing < rooms || report.failures.length > 0) {
      throw new Error(`The load did not hold: ${JSON.stringify(report)}`);
    }
    return { cores, megabytes: peakMegabytes(pid), report };
  });
}
