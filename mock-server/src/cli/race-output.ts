import type { RaceLines, RacerLine } from '../simulation/report.js';
import { formatTable, printable } from '../text/terminal.js';
import { formatFindings } from './findings-output.js';

const CLOSE_SECONDS = 0.1;
const SHOWN_SEEDS = 10;

const fixed = (seconds: number | null, digits = 3): string => (seconds === null ? '-' : seconds.toFixed(digits));
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const largest = (values: number[]): number | null => values.reduce<number | null>((a, b) => Math.max(a ?? b, b), null);

function remarksOn({ name, missed, violations, reason, outcome }: RacerLine): string[] {
  const [first] = violations;
  return [
    ...(first
      ? [`${first.check} violation at ${fixed(first.at, 2)} s, the first of ${violations.length}. ${first.reason}`]
      : []),
    ...[...new Set(missed)].map((gate) => `was told that it missed gate ${gate + 1}.`),
    ...(reason && outcome !== 'disqualified' ? [reason] : []),
  ].map((remark) => printable(`${name}: ${remark}`));
}

export function formatRace({ course, seed, racers }: RaceLines): string {
  const ranked = racers.toSorted((a, b) => (a.place ?? racers.length + 1) - (b.place ?? racers.length + 1));
  const table = formatTable(
    ['Place', 'Racer', 'Cheat', 'Outcome', 'Time', 'True time', 'Falls', 'Strikes', 'Corrections', 'First strike'],
    ranked.map((racer) => [
      racer.place ?? '-',
      racer.name,
      racer.cheat ?? '',
      racer.outcome,
      fixed(racer.time),
      fixed(racer.trueTime),
      racer.falls ?? '-',
      racer.strikes,
      racer.corrections,
      fixed(racer.firstStrikeAt, 2),
    ]),
  );
  const title = printable(seed === null ? course : `${course}, seed ${seed}`);
  return [title, table, ranked.flatMap(remarksOn).join('\n')].filter(Boolean).join('\n\n');
}

function summarise(kind: string, racers: RacerLine[]): (string | number)[] {
  const count = (outcome: string): number => racers.filter((racer) => racer.outcome === outcome).length;
  const gains = racers.flatMap(({ time, trueTime }) => (time === null || trueTime === null ? [] : [trueTime - time]));
  const close = gains.filter((gain) => Math.abs(gain) <= CLOSE_SECONDS).length;
  return [
    kind,
    racers.length,
    count('finished'),
    count('dnf'),
    count('disqualified'),
    sum(racers.map((racer) => racer.strikes)),
    sum(racers.map((racer) => racer.corrections)),
    fixed(largest(racers.flatMap((racer) => racer.firstStrikeAt ?? [])), 2),
    fixed(largest(gains)),
    gains.length === 0 ? '-' : `${((100 * close) / gains.length).toFixed(1)}%`,
  ];
}

/** One row for the honest racers of all races, and one for each cheat. */
export function formatSummary(races: RaceLines[]): string {
  const racers = races.flatMap((race) => race.racers);
  const kinds = [...new Set(racers.map((racer) => racer.cheat))];
  const table = formatTable(
    [
      'Racers',
      'Runs',
      'Finished',
      'DNF',
      'Disqualified',
      'Strikes',
      'Corrections',
      'Latest first strike',
      'Most gained',
      'Within 0.1 s',
    ],
    kinds.map((kind) =>
      summarise(
        kind ?? 'honest',
        racers.filter((racer) => racer.cheat === kind),
      ),
    ),
  );
  const wronged = races
    .filter((race) =>
      race.racers.some(({ cheat, strikes, outcome }) => !cheat && (strikes > 0 || outcome !== 'finished')),
    )
    .map((race) => race.seed);
  const seeds = `${wronged.slice(0, SHOWN_SEEDS).join(', ')}${wronged.length > SHOWN_SEEDS ? ', …' : ''}`;
  return [
    printable(`${races[0]?.course}, ${races.length} races, seeds ${races[0]?.seed} to ${races.at(-1)?.seed}`),
    table,
    ...(wronged.length > 0
      ? [`An honest racer was struck or did not finish in ${wronged.length} races. Seeds: ${seeds}`]
      : []),
  ].join('\n\n');
}

/** What `race` and `replay` print. */
export function formatRaces(races: RaceLines[], asJson = false): string {
  const [first] = races;
  if (asJson) return JSON.stringify({ version: 1, races });
  const outcomes = first && races.length === 1 ? formatRace(first) : formatSummary(races);
  return [outcomes, formatFindings(races)].filter(Boolean).join('\n\n');
}
