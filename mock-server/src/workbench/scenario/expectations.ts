import type { RaceLines, RacerLine } from '../../simulation/report.js';
import { changesSince } from '../../simulation/runs/fit.js';
import type { Scenario } from './scenario.js';
import type { RacerExpectations, Range } from './schema.js';
import { unjudgedIn } from './unjudged.js';

type Wanted = Range | number | string | boolean;
type Found = number | string | boolean | string[] | null;

function describe(wanted: Wanted): string {
  if (typeof wanted !== 'object') return String(wanted);
  const { min, max } = wanted;
  if (min === undefined) return `at most ${max}`;
  return max === undefined ? `at least ${min}` : `${min} to ${max}`;
}

function holds(wanted: Wanted, found: Found): boolean {
  if (Array.isArray(found)) return found.includes(String(wanted));
  if (typeof wanted !== 'object') return wanted === found;
  return typeof found === 'number' && found >= (wanted.min ?? found) && found <= (wanted.max ?? found);
}

function compare<Key extends string>(wanted: Partial<Record<Key, Wanted>>, found: Record<Key, Found>): string[] {
  return (Object.entries(wanted) as [Key, Wanted][])
    .filter(([key, value]) => !holds(value, found[key]))
    .map(([key, value]) => `${key} is ${String(found[key] ?? '') || 'none'}, expected ${describe(value)}`);
}

function factsOf(racer: RacerLine): Record<keyof RacerExpectations, Found> {
  const { time, trueTime, violations } = racer;
  const timeError = time === null || trueTime === null ? null : Number(Math.abs(time - trueTime).toFixed(3));
  return { ...racer, timeError, check: [...new Set(violations.map(({ check }) => check))] };
}

/** What QA asks next: why. */
function causeFor({ violations: [first], reason }: RacerLine): string {
  if (first) return ` First violation, at ${first.at.toFixed(2)} s (${first.check}): ${first.reason}`;
  return reason && ` ${reason}`;
}

/** A sentence for each way in which a race was not what its scenario expects. */
export function missesIn(scenario: Scenario, race: RaceLines, course = scenario.course): string[] {
  const { racers, faults, document } = scenario;
  const unjudged = course && unjudgedIn(scenario, course);
  const ofRacers = race.racers.flatMap((racer) => {
    const { expect = {}, run } = racers.find(({ name }) => name === racer.name) ?? {};
    const misses = compare(expect, factsOf(racer));
    const changes = run && course ? changesSince(course, run) : '';
    return misses.length > 0 ? [`${racer.name}: ${misses.join('; ')}.${causeFor(racer)} ${changes}`.trim()] : [];
  });
  const total = (count: (racer: RacerLine) => number | boolean): number =>
    race.racers.reduce((sum, racer) => sum + Number(count(racer)), 0);
  const totals = {
    finished: total(({ outcome }) => outcome === 'finished'),
    dnf: total(({ outcome }) => outcome === 'dnf'),
    disqualified: total(({ outcome }) => outcome === 'disqualified'),
    strikes: total(({ strikes }) => strikes),
    corrections: total(({ corrections }) => corrections),
  };
  const late = faults.filter(({ at }) => at > race.seconds);
  return [
    ...(unjudged ? [unjudged] : []),
    ...ofRacers,
    ...compare(document.expect ?? {}, totals).map((miss) => `Over all racers, ${miss}.`),
    ...late.map(({ at }) => `The fault at ${at} s tested nothing, as the race ended at ${race.seconds.toFixed(1)} s.`),
  ];
}
