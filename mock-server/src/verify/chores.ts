// The parts of verifying that take time in Node. A server has `verify.worker.ts` do them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Run } from '../run/run.js';
import { decodeRun } from '../run/run-format.js';
import { likelyCause } from './causes.js';
import { driftsOf } from './drift.js';
import { decodeInputs, type Inputs, InputsError } from './inputs.js';
import { judge } from './judge.js';
import { type Shake, shaken, suspectsAmong } from './shakes.js';
import { readTrace, type Trace } from './trace.js';
import { plainVerdict, type Verdict } from './verdict.js';

/** The steps that follow the finish are of no interest, and the sender chooses how many there are. */
const SECONDS_PAST_FINISH = 0.5;
const MAX_COUNTDOWN_SECONDS = 120;

/** The files of a run and of its inputs. */
export interface Evidence {
  run: Uint8Array;
  inputs: Uint8Array;
}

export interface Job {
  path: string;
  tracePath: string;
  tickRate: number;
  /** Of play, with the countdown. */
  seconds: number;
}

/** A game that slows its own time takes more steps than sim shows, which the official time does show. */
function stepsToPlay(run: Run, { steps, countdownSteps }: Inputs): number {
  const seconds = Math.max(run.states.at(-1)?.sim ?? 0, run.time) + SECONDS_PAST_FINISH;
  return Math.min(steps, countdownSteps + Math.ceil(seconds * run.course.tickRate));
}

const traceAt = (path: string): Trace => readTrace(readFileSync(path, 'utf8'));

export const CHORES = {
  /** Writes what `sdk/src/verify/verifier.ts` reads, or refuses inputs that cannot be played. */
  async writeJob(evidence: Evidence, folder: string, chosenScene: string, shake?: Shake): Promise<Job | Verdict> {
    const run = decodeRun(evidence.run);
    const { tickRate, name: courseName } = run.course;
    try {
      const inputs = decodeInputs(evidence.inputs);
      if (inputs.countdownSteps > MAX_COUNTDOWN_SECONDS * tickRate)
        throw new InputsError(`their countdown takes over ${MAX_COUNTDOWN_SECONDS} s.`);
      const [path, tracePath, steps] = [join(folder, 'job.json'), join(folder, 'trace.json'), stepsToPlay(run, inputs)];
      const { slot, seed, playerData, className: racerClass } = run;
      const race = { courseName, tickRate, slot, seed, playerData, racerClass };
      const anchors = shake ? shaken(inputs.anchors, shake) : inputs.anchors;
      writeFileSync(path, JSON.stringify({ ...inputs, anchors, ...race, steps, chosenScene, tracePath }));
      return { path, tracePath, tickRate, seconds: steps / tickRate };
    } catch (error) {
      if (!(error instanceof InputsError)) throw error;
      return plainVerdict('unverified', `The inputs cannot be played: ${error.message}`);
    }
  },

  async judge({ run, inputs }: Evidence, tracePath: string): Promise<Verdict> {
    return judge(decodeRun(run), decodeInputs(inputs), traceAt(tracePath));
  },

  async findSuspects({ run, inputs }: Evidence, tracePath: string): Promise<number[]> {
    return suspectsAmong(driftsOf(decodeRun(run), decodeInputs(inputs), traceAt(tracePath)));
  },

  async explain({ run }: Evidence, tracePaths: [string, string], project: string): Promise<string> {
    return likelyCause(decodeRun(run), traceAt(tracePaths[0]), traceAt(tracePaths[1]), project);
  },
};

export type Chores = typeof CHORES;
