import { expect } from 'vitest';
import { calibrate } from '../../../mock-server/src/workbench/calibration/calibrate.js';
import { findingsIn, honestRunsOf } from '../../../mock-server/src/workbench/calibration/honest-runs.js';
import { readRun } from '../../referee/games.js';
import { createProject } from '../../support/godot.js';
import { asRace } from './plays.js';

export interface MoveGame {
  game?: 'yard' | 'circuit' | 'cliffs';
  abilities: string[];
  /** The kind of zone that calibration must ask for, as play alone cannot tell. */
  mark?: string;
}

const beside = (path: string) => new URL(path, import.meta.url);

/** Two minutes to calibrate on, a fresh seed and two cheats, all in one Godot. The courses have every zone. */
export async function playsOf({ game = 'yard', abilities }: MoveGame, freshSeconds: number) {
  const plays = [
    { seed: 1, seconds: 120, cheat: '' },
    { seed: 2, seconds: freshSeconds, cheat: '' },
    { seed: 3, seconds: 25, cheat: 'speed' },
    { seed: 3, seconds: 25, cheat: 'hover' },
  ].map((play) => ({ ...play, game, abilities }));
  const project = createProject({
    games: beside('games'),
    'recorder.gd': beside('../../referee/games/recorder.gd'),
    'level_3d.gd': beside('../../referee/games/level_3d.gd'),
  });
  // The yard has so few solids that a wall of cells is much of it.
  const allow = abilities.includes('grid_door') ? /of the course is loose/ : undefined;
  const run = await project.run('games/session.gd', { args: { plays }, fixedFps: 60, timeoutSeconds: 600, allow });
  const [practice, fresh, speed, hover] = run.all('played').map(readRun);
  return { practice, fresh, speed, hover };
}

/** The run as it would be on the level before anybody marked it. */
function unmarked(run) {
  const { geometry } = run.course;
  const solids = geometry.solids.map(({ openedBy, ...solid }) => (openedBy ? { ...solid, kind: 'fixed' } : solid));
  return { ...run, course: { ...run.course, zones: [], geometry: { ...geometry, solids } } };
}

export const faultsOf = (run, tuning) =>
  findingsIn(honestRunsOf(asRace(run)), tuning).map(({ check, sim, reason }) => ({ check, sim, reason }));

/** Calibrates on unmarked play, adds the mark if the report asks for it, and holds the tuning to its promise. */
export function expectTightAndFair({ abilities, mark }: MoveGame, plays: Awaited<ReturnType<typeof playsOf>>) {
  const ownAbilities = abilities.filter((ability) => !['conveyor', 'rubble', 'plain'].includes(ability));
  expect(plays.fresh.met.sort()).toEqual(ownAbilities.sort());
  const prepared = mark ? (run) => run : unmarked;
  if (mark) expect(calibrate([asRace(unmarked(plays.practice))]).marks[0]?.kind).toBe(mark);
  const calibration = calibrate([asRace(prepared(plays.practice))]);
  const faults = (run) => faultsOf(prepared(run), calibration.tuning);
  expect(faults(plays.practice)).toEqual([]);
  expect(faults(plays.fresh)).toEqual([]);
  expect(faults(plays.speed).map(({ check }) => check)).toContainEqual(expect.stringMatching(/speed|distance/));
  expect(faults(plays.hover).map(({ check }) => check)).toContainEqual(expect.stringMatching(/flight|surfaces/));
  return calibration;
}
