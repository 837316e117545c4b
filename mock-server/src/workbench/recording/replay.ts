import { isDeepStrictEqual } from 'node:util';
import { Race, type RaceInput, type RaceVerdict } from '../../race/race.js';
import type { RaceReport } from '../../race/race-report.js';
import type { Verdict } from '../../referee/referee.js';
import { protocolOneTiming } from '../../simulation/protocol-one.js';
import { describeRace, type RaceLines, type Truth } from '../../simulation/report.js';
import { type RecordedVerdicts, verdictsOf } from './format.js';
import { LATEST_SECONDS, type RecordedRace } from './read.js';

export const CUT_SHORT = 'The recording ends here, before the race did.';

/** Hears every verdict in order, each accepted state among them. */
export type VerdictListener = (racerId: number, verdict: Verdict) => void;

export interface Replay {
  report: RaceReport;
  /** The race as `ghostline race` reports it. */
  lines: RaceLines;
}

/** With no harness, racers are listed leader first, and their names may repeat. */
function linesOf({ harness }: RecordedRace, report: RaceReport, missed: Map<number, number[]>): RaceLines {
  if (harness) return describeRace(harness.seed, report.course, harness.truths, report);
  const racers = report.racers.flatMap((racer) => {
    const unknown = { cheat: null, trueTime: null, simTime: null, falls: null, failure: null };
    const truth: Truth = { ...unknown, name: racer.name, missed: missed.get(racer.id) ?? [] };
    return describeRace(null, report.course, [truth], { ...report, racers: [racer] }).racers;
  });
  return { ...describeRace(null, report.course, [], report), racers };
}

/** Runs a recorded race's rules again, on whatever inputs its caller feeds it. */
export class Rerun {
  readonly race: Race;
  private readonly missed = new Map<number, number[]>();

  constructor(
    private readonly recorded: RecordedRace,
    private readonly listener?: VerdictListener,
  ) {
    const { header, course, otherGeometries } = recorded;
    this.race = new Race({ ...header, course, otherGeometries }, header.protocol === 1 ? protocolOneTiming : undefined);
  }

  /** The listener hears each step before the next is taken, as another tuning's strikes change what follows. */
  apply(input: RaceInput): void {
    while (this.race.hasStepDue(input.at)) this.hear(this.race.step());
    this.hear(this.race.apply(input));
  }

  /** Ends the race where the recording does. */
  finish(): RaceReport {
    const { verdicts, inputs } = this.recorded;
    const at = Math.min(LATEST_SECONDS, Math.max(verdicts?.seconds ?? 0, inputs.at(-1)?.at ?? 0));
    const stop: RaceInput = { kind: 'stop', at, reason: verdicts ? 'The recorded race ended here.' : CUT_SHORT };
    this.apply(stop);
    return this.race.report as RaceReport;
  }

  describe(report: RaceReport): Replay {
    return { report, lines: linesOf(this.recorded, report, this.missed) };
  }

  private hear(verdicts: RaceVerdict[]): void {
    for (const { racerId, verdict } of verdicts) {
      if (verdict.type === 'missed') this.missed.set(racerId, [...(this.missed.get(racerId) ?? []), verdict.gate]);
      this.listener?.(racerId, verdict);
    }
  }
}

/** Judges a recorded race again, as the server did. */
export function replay(recorded: RecordedRace, listener?: VerdictListener): Replay {
  const rerun = new Rerun(recorded, listener);
  for (const input of recorded.inputs) rerun.apply(input);
  return rerun.describe(rerun.finish());
}

/** False where the referee has changed since the recording was made. */
export function agreesWithRecording({ verdicts }: RecordedRace, report: RaceReport): boolean {
  // The times give the places. The order of those who have none is no verdict.
  const byId = ({ racers }: RecordedVerdicts): unknown => [...racers].sort((a, b) => a.id - b.id);
  return !verdicts || isDeepStrictEqual(byId(verdicts), byId(verdictsOf(report)));
}
