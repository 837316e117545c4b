import { InvalidArgumentError, Option } from 'commander';
import { PROFILE_NAMES } from '../simulation/network/profiles.js';
import { MOMENT_HELP, parseMoment } from '../storage/moment.js';

function bounded(kind: string, isKind: (value: number) => boolean, min: number, max: number) {
  return (text: string): number => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (isKind(value) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give ${kind} from ${min} to ${max}.`);
  };
}

export const wholeNumber = (min: number, max: number) => bounded('a whole number', Number.isInteger, min, max);
export const decimalNumber = (min: number, max: number) => bounded('a number', Number.isFinite, min, max);

export function moment(text: string): string {
  const parsed = parseMoment(text);
  if (!parsed) throw new InvalidArgumentError(MOMENT_HELP);
  return parsed;
}

export const modeOption = () =>
  new Option('--mode <mode>', 'auto enforces where the course has a tuning, and watches where it has none')
    .choices(['auto', 'enforce', 'watch'])
    .default('auto');

export const networkOption = () =>
  new Option('--network <network>', `${PROFILE_NAMES.join(', ')}, or Mahimahi traces as FILE or UP,DOWN`);

export const databaseOption = () =>
  new Option('--database <url>', 'keep results in PostgreSQL, at postgres://…, and not in the data folder').env(
    'GHOSTLINE_DATABASE',
  );

/** The variable keeps it out of the list of processes. */
export const passwordOption = (help: string): Option => new Option('--password <text>', help).env('GHOSTLINE_PASSWORD');

/** For a flag that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
