import type { Outcome } from '../protocol/server-messages.js';
import type { RaceReport, RacerResult } from '../race/race-report.js';
import type { Violation } from '../referee/violation.js';
import type { Findings } from './cheats/best/search.js';
import type { LinkedBot } from './linked-bot.js';

/** What the harness knows of a racer, and the referee does not. */
export interface Truth {
  name: string;
  cheat: string | null;
  /** The real time from setting off to the finish. */
  trueTime: number | null;
  /** The seconds of physics that it ran to get there. */
  simTime: number | null;
  falls: number | null;
  /** The gates that the racer was told it missed. */
  missed: number[];
  /** Why it could not take part, if it could not. */
  failure: string | null;
  /** Only for the cheat `best`. */
  findings?: Findings;
}

/** One racer in the output of `ghostline race --json`. */
export interface RacerLine extends Omit<Truth, 'failure'> {
  outcome: Outcome;
  place: number | null;
  time: number | null;
  strikes: number;
  corrections: number;
  firstStrikeAt: number | null;
  stalled: boolean;
  reason: string;
  violations: Violation[];
}

export interface RaceLines {
  /** Null for a race that had none. */
  seed: number | null;
  course: string;
  /** From the start to the end of the race. */
  seconds: number;
  racers: RacerLine[];
}

const toMillisecond = (seconds: number): number => Math.round(seconds * 1000) / 1000;
const rounded = (seconds?: number | null): number | null =>
  typeof seconds === 'number' ? toMillisecond(seconds) : null;

export function truthOf({ plan, bot, missed }: LinkedBot): Truth {
  return {
    name: plan.name,
    cheat: plan.cheat?.label ?? null,
    trueTime: bot.run?.trueTime ?? null,
    simTime: bot.run?.simTime ?? null,
    falls: bot.run?.falls ?? 0,
    missed,
    failure: bot.failure?.reason ?? null,
    ...(bot.run && 'findings' in bot.run && { findings: bot.run.findings }),
  };
}

function lineOf(truth: Truth, result: RacerResult | undefined): RacerLine {
  return {
    name: truth.name,
    cheat: truth.cheat,
    outcome: result?.outcome ?? 'dnf',
    place: result?.place ?? null,
    time: rounded(result?.time),
    trueTime: rounded(truth.trueTime),
    simTime: rounded(truth.simTime),
    strikes: result?.strikes ?? 0,
    corrections: result?.corrections ?? 0,
    // One who sets off early can be struck before the start.
    firstStrikeAt: rounded(result?.firstStrikeAt && Math.max(0, result.firstStrikeAt)),
    stalled: result?.stalled ?? false,
    reason: result?.reason ?? truth.failure ?? 'It was not ready when the race started.',
    falls: truth.falls,
    missed: truth.missed,
    violations: result?.violations ?? [],
    ...(truth.findings && { findings: truth.findings }),
  };
}

/** Sets the referee's report, if a race took place, beside the truth. Racers keep the order of `truths`. */
export function describeRace(
  seed: number | null,
  course: string,
  truths: Truth[],
  report: RaceReport | null,
): RaceLines {
  const resultOf = ({ name }: Truth): RacerResult | undefined => report?.racers.find((racer) => racer.name === name);
  const racers = truths.map((truth) => lineOf(truth, resultOf(truth)));
  return { seed, course, seconds: toMillisecond(report?.seconds ?? 0), racers };
}
