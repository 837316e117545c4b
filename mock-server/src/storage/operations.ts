import type { Database } from './database/database.js';
import { bestTimes } from './queries/best-times.js';
import { botParts } from './queries/bot-parts.js';
import { deletePlayer, deleteRace } from './queries/deletion.js';
import { courseOfRace, history, race } from './queries/history.js';
import { leaderboardPage, revisionOf } from './queries/leaderboard.js';
import { playtest } from './queries/playtest.js';
import { reportHeadings, reports, saveReport } from './queries/reports.js';
import { rewardsOf } from './queries/rewards.js';
import { honestRuns, runFile, runs } from './queries/runs.js';
import { saveFinish, saveRace } from './queries/save-race.js';
import {
  decideRun,
  evidence,
  noteAttempts,
  pendingRuns,
  runsWithInputs,
  saveInputs,
  standings,
} from './queries/verifications.js';

/** These make the SQLite file if there is none. */
export const WRITES = {
  saveFinish,
  saveRace,
  saveReport,
  saveInputs,
  noteAttempts,
  decideRun,
  check: (database: Database, isThorough: boolean) => database.check(isThorough),
};

/** All that can be asked of the database. Arguments and answers cross between threads, so they are plain data. */
export const OPERATIONS = {
  ...WRITES,
  history,
  race,
  courseOfRace,
  bestTimes,
  revisionOf,
  leaderboardPage,
  runs,
  runFile,
  honestRuns,
  botParts,
  reports,
  reportHeadings,
  rewardsOf,
  pendingRuns,
  standings,
  evidence,
  runsWithInputs,
  playtest,
  deleteRace,
  deletePlayer,
};

export type Operation = keyof typeof OPERATIONS;
export type ArgumentsOf<Name extends Operation> =
  Parameters<(typeof OPERATIONS)[Name]> extends [unknown, ...infer Rest] ? Rest : never;
export type AnswerOf<Name extends Operation> = Awaited<ReturnType<(typeof OPERATIONS)[Name]>>;

/** A database to ask, on this thread or on another. It rejects with a `StorageFault`. */
export interface Askable {
  ask<Name extends Operation>(name: Name, ...args: ArgumentsOf<Name>): Promise<AnswerOf<Name>>;
}
