import { type Logger, pino } from 'pino';
import { formatTable, printable } from '../text/terminal.js';
import { LogOutput } from './log-output.js';

export const LOG_FORMATS = ['text', 'json'] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

const [STDOUT, STDERR] = [1, 2];
const CLOSING_PATIENCE_MS = 2000;

export interface LoggedResult {
  place: number | null;
  name: string;
  outcome: string;
  time: number | null;
  strikes: number;
  reason: string;
}

interface Entry {
  level: string;
  time: string;
  msg: string;
  event?: string;
  room?: string;
  results?: LoggedResult[];
  err?: { stack?: string };
}

function resultsTable(results: LoggedResult[]): string {
  return formatTable(
    ['place', 'racer', 'outcome', 'time', 'strikes', 'note'],
    results.map(({ place, name, outcome, time, strikes, reason }) => [
      place ?? '-',
      name,
      outcome,
      time?.toFixed(3) ?? '-',
      strikes,
      reason,
    ]),
  );
}

function asText({ time, msg, event, room, results, err }: Entry): string {
  // Scripts read the addresses from these lines, so nothing comes before them.
  if (event === 'start') return `${printable(msg)}\n`;
  const lines = [printable(`${time} ${room === undefined ? '' : `[${room}] `}${msg}`)];
  if (results) lines.push(resultsTable(results));
  if (err?.stack) lines.push(...err.stack.split('\n').map((line) => `  ${printable(line)}`));
  return `${lines.join('\n')}\n`;
}

export interface ServerLog {
  log: Logger;
  /** Returns false if lines still wait for an output that does not take them. */
  settle(): Promise<boolean>;
}

/** The log of `serve`. Warnings and errors go to standard error, and the rest to standard output. */
export function openLog(format: LogFormat): ServerLog {
  const onResumed = (lines: number): void =>
    log.warn({ event: 'log_dropped', lines }, `${lines} lines of the log were dropped, as it could not be written.`);
  const [news, problems] = [new LogOutput(STDOUT, onResumed), new LogOutput(STDERR, onResumed)];
  const write = (json: string): void => {
    const entry: Entry = JSON.parse(json);
    // JSON lets some characters through that a terminal acts on, and reads their escapes as the same text.
    (entry.level === 'info' ? news : problems).write(format === 'text' ? asText(entry) : `${printable(json.trim())}\n`);
  };
  const options = { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level: string) => ({ level }) } };
  const log = pino(options, { write });
  const settle = async (): Promise<boolean> =>
    (await Promise.all([news, problems].map((output) => output.settle(CLOSING_PATIENCE_MS)))).every(Boolean);
  return { log, settle };
}
