import type { Course } from '../../course/course.js';
import type { Run } from '../../run/run.js';
import { InputError } from '../../text/input-error.js';
import { drawSkill } from '../bodies/skill.js';
import type { Driver } from '../bot/driver.js';
import type { Random } from '../random.js';
import { spedUp } from '../runs/retime.js';
import { courseFor } from '../runs/start.js';
import type { Track } from '../runs/track.js';
import { AirborneBody, airJump, flap, hover } from './airborne.js';
import { bankedTime, fastClock, forgedTime, slowMotion } from './clocks.js';
import { bodyOf, type Entry } from './entry.js';
import { respawningAhead, teleporting } from './leaps.js';
import { roundAGate, throughAWall } from './reroutes.js';
import { clippingWalls, skipping, speeding } from './shortcuts.js';

interface Recipe {
  factor?: { usual: number; least: number; most: number };
  /** What it changes of an honest driver. */
  apply(entry: Entry, factor: number): Partial<Driver>;
  /** What it makes of a recorded run, where `apply` would find a way of its own. */
  edit?(course: Course, track: Track, factor: number): Track;
}

const faster = (usual: number): Recipe['factor'] => ({ usual, least: 1, most: 10 });

const RECIPES = {
  teleport: { apply: (entry) => ({ body: teleporting(entry) }) },
  speed: { factor: faster(1.8), apply: (entry, factor) => ({ body: speeding(entry, factor) }), edit: spedUp },
  hover: { apply: (entry) => ({ body: new AirborneBody(entry, hover) }) },
  fly: { apply: (entry) => ({ body: new AirborneBody(entry, flap) }) },
  clock: { factor: faster(1.8), apply: (_, factor) => fastClock(factor) },
  skip: { apply: (entry) => ({ body: skipping(entry) }), edit: roundAGate },
  'air-jump': { apply: (entry) => ({ body: new AirborneBody(entry, airJump) }) },
  'wall-clip': { apply: (entry) => ({ body: clippingWalls(entry) }), edit: throughAWall },
  'respawn-ahead': { apply: (entry) => ({ body: respawningAhead(entry) }) },
  'forged-time': { apply: forgedTime },
  'banked-time': { factor: faster(2), apply: ({ course }, factor) => bankedTime(factor, course.tickRate) },
  'slow-motion': {
    factor: { usual: 0.5, least: 0.05, most: 1 },
    apply: ({ course }, factor) => slowMotion(factor, course),
  },
} satisfies Record<string, Recipe>;

/** `best` drives no body: it searches for its whole run beforehand, and its factor is the effort. */
const KINDS = { ...RECIPES, best: { factor: { usual: 5, least: 1, most: 1000 } } };

export type CheatKind = keyof typeof KINDS;
export const CHEAT_KINDS = Object.keys(KINDS) as CheatKind[];
/** Those that a running server can add. A search would hold up all its rooms. */
export const LIVE_CHEAT_KINDS = Object.keys(RECIPES) as CheatKind[];

export interface Cheat {
  kind: CheatKind;
  factor: number;
  /** As it was asked for, such as `speed:1.2`. */
  label: string;
}

/** Reads `KIND` or `KIND:FACTOR`. */
export function parseCheat(text: string): Cheat {
  const label = text.trim().toLowerCase();
  const [name, ...rest] = label.split(':');
  const kind = CHEAT_KINDS.find((known) => known === name);
  if (!kind) throw new InputError(`There is no cheat ${JSON.stringify(text)}. Use one of: ${CHEAT_KINDS.join(', ')}.`);
  const { factor: range }: Partial<Recipe> = KINDS[kind];
  if (rest.length === 0) return { kind, factor: range?.usual ?? 1, label };
  if (!range) throw new InputError(`The cheat "${kind}" takes no factor. Leave out the colon and what follows it.`);
  const factor = /^\d*\.?\d+$/.test(rest.join(':')) ? Number(rest[0]) : Number.NaN;
  if (factor >= range.least && factor <= range.most) return { kind, factor, label };
  throw new InputError(
    `The factor in ${JSON.stringify(text)} must be a number from ${range.least} to ${range.most}, as in ${kind}:${range.usual}.`,
  );
}

/** A bot for one race. One that cheats is a top racer, who has no slack left to gain by honest means. */
export function createDriver(course: Course, cheat: Cheat | null, random: Random): Driver {
  const drawn = drawSkill(random);
  const skill = cheat ? { ...drawn, slowness: 0 } : drawn;
  const trick: Partial<Driver> =
    cheat && cheat.kind !== 'best' ? RECIPES[cheat.kind].apply({ course, skill, random }, cheat.factor) : {};
  return { ...trick, body: trick.body ?? bodyOf({ course, skill, random }) };
}

/** A bot that plays `run` as it was driven, or with one cheat. It throws an InputError if the cheat cannot be applied. */
export function createRunDriver(whole: Course, run: Run, cheat: Cheat | null, random: Random): Driver {
  if (cheat?.kind === 'best') {
    throw new InputError('The cheat "best" searches for a way of its own, so it cannot be applied to a run.');
  }
  const course = courseFor(whole, run);
  const recipe: Recipe | null = cheat && RECIPES[cheat.kind];
  const factor = cheat?.factor ?? 1;
  const track = recipe?.edit?.(course, run.states, factor) ?? run.states;
  const entry = { course, skill: drawSkill(random), random, track };
  const trick = recipe && !recipe.edit ? recipe.apply(entry, factor) : {};
  return { ...trick, opening: track[0], body: trick.body ?? bodyOf(entry) };
}
