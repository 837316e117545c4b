import type { Observer } from '../../room/observer.js';
import { defaultCourse } from '../../simulation/default-course.js';
import type { RaceLines } from '../../simulation/report.js';
import { VirtualRace } from '../../simulation/virtual-race.js';
import type { Scenario } from './scenario.js';

/** One race of a scenario. */
export interface Trial {
  seed: number;
  /** Empty if it passed. */
  misses: string[];
  /** The command that runs this race alone. */
  reproduce: string;
  /** How long the test took. */
  seconds: number;
  /** Null if a launched game failed before the race ended. */
  race: RaceLines | null;
}

export interface ScenarioResult {
  file: string;
  name: string;
  passed: boolean;
  trials: Trial[];
}

/** A scenario of bots alone, on a virtual clock. */
export function runVirtualTrial(scenario: Scenario, seed: number, observers: Observer[]): RaceLines {
  const { mode, protocol, stallCredit: stallCreditSeconds } = scenario.document;
  // Kept, so that the next race finds the solids already indexed.
  scenario.course ??= defaultCourse();
  const { course, racers, faults } = scenario;
  const race = new VirtualRace({ course, seed, racers, mode, protocol, stallCreditSeconds, observers });
  for (const fault of faults)
    for (const name of fault.racers) race.cue(fault.at, name, ({ link }) => fault.apply(link));
  return race.run();
}

export function commandToReproduce(file: string, seed: number): string {
  const path = file.startsWith('-') ? `./${file}` : file;
  const quoted = process.platform === 'win32' ? `"${path}"` : `'${path.replaceAll("'", `'\\''`)}'`;
  return `ghostline test ${/^[\w./-]+$/.test(path) ? path : quoted} --seed ${seed}`;
}
