import type { Command } from 'commander';
import { readTuningFile } from '../course/course-file.js';
import type { RaceLines } from '../simulation/report.js';
import { printable } from '../text/terminal.js';
import { type RecordedRace, readRecording } from '../workbench/recording/read.js';
import { agreesWithRecording, replay } from '../workbench/recording/replay.js';
import { replayWithTuning } from '../workbench/recording/what-if.js';
import { formatRaces } from './race-output.js';

const WHAT_IF =
  'The recorded games cannot react to other limits: each is judged where it really went, and no time is added or given back for a correction.';
const NO_GEOMETRY = 'The recording has no geometry, so surfaces are not checked.';
const CUT_SHORT = 'The recording ends before its race did. Racers who had no outcome yet are shown as dnf.';
const DISAGREES =
  'These verdicts differ from the recorded ones: the referee has changed since, or the file is damaged. Replay it with the Ghostline that recorded it.';

function judge(recorded: RecordedRace, tuningFile: string | undefined, notes: Set<string>): RaceLines {
  if (!recorded.verdicts) notes.add(CUT_SHORT);
  if (tuningFile !== undefined) {
    notes.add(WHAT_IF);
    if (!recorded.course.geometry) notes.add(NO_GEOMETRY);
    return replayWithTuning(recorded, readTuningFile(tuningFile, recorded.course.pixelsPerMeter)).lines;
  }
  const { report, lines } = replay(recorded);
  if (!agreesWithRecording(recorded, report)) notes.add(DISAGREES);
  return lines;
}

function replayFile(path: string, flags: { tuning?: string; json?: boolean }): void {
  const notes = new Set<string>();
  const onCut = (offset: number): unknown => notes.add(`${path} is cut short or damaged at byte ${offset}.`);
  const races: RaceLines[] = [];
  for (const recorded of readRecording(path, onCut)) races.push(judge(recorded, flags.tuning, notes));
  console.log(formatRaces(races, flags.json));
  for (const note of notes) console.error(printable(note));
  if (notes.has(DISAGREES)) process.exitCode = 1;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('judge a recording again, and report as race does')
    .argument('<file>', 'from the recordings folder of serve --data, or from race --record')
    .option('--tuning <file>', 'show what enforcing these limits would have decided: .tres, JSON or YAML')
    .option('--json', 'print the report as JSON')
    .action(replayFile);
}
