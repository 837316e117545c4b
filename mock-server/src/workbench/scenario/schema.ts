import * as z from 'zod';
import { MAX_ROOM_SIZE } from '../../protocol/limits.js';
import { CHECKS } from '../../referee/violation.js';
import { MAX_REPEATS, MAX_SEED } from '../../simulation/seeds.js';

export const SCENARIO_FORMAT = 'ghostline-scenario';
/** Version 2 has runs. */
export const SCENARIO_VERSION = 2;

const range = z
  .strictObject({ min: z.number().optional(), max: z.number().optional() })
  .refine(({ min, max }) => min !== undefined || max !== undefined, 'give min, max or both')
  .refine(({ min = -Infinity, max = Infinity }) => min <= max, 'min is more than max');
const count = z.union([z.int().min(0), range]);
const path = z.string().min(1);
const network = path.describe('A profile such as lan or field, or Mahimahi traces as FILE or UP,DOWN');
const seconds = z.number().positive().max(3600);

const racerExpectations = z
  .strictObject({
    outcome: z.enum(['finished', 'dnf', 'disqualified']),
    place: count,
    strikes: count,
    corrections: count,
    time: range.describe('The official time, in seconds'),
    timeError: range.describe('How far the official time is from the true one, either way, in seconds'),
    firstStrikeAt: range.describe('Seconds from the start'),
    check: z.enum(CHECKS).describe('A check that the racer must fail at least once'),
    stalled: z.boolean().describe('Whether an outage over the finish cost time'),
  })
  .partial();

const raceExpectations = z
  .strictObject({ finished: count, dnf: count, disqualified: count, strikes: count, corrections: count })
  .partial();

const racerSchema = z.strictObject({
  name: z.string().min(1).max(60),
  count: z.int().min(1).max(MAX_ROOM_SIZE).default(1).describe('Several alike are named NAME-1, NAME-2 and so on'),
  run: path.optional().describe('A recorded run (.glrun) that the bot plays, from ghostline runs --save'),
  cheat: z.string().optional().describe('As in race --cheat, such as hover or speed:1.2'),
  network: network.optional(),
  project: path.optional().describe('A Godot project to launch as this racer, in place of a bot'),
  scene: path.optional().describe("The scene to run, if not the project's main one"),
  args: z.array(z.string()).max(100).optional().describe('What the game finds in OS.get_cmdline_user_args()'),
  expect: racerExpectations.optional().describe('What must hold for each of these racers'),
});

const faultSchema = z
  .strictObject({
    at: z.number().min(0).max(7200).describe('Seconds from the start'),
    racer: z.string().optional().describe('Every racer, if left out'),
    stall: seconds.optional().describe('Holds everything back for so many seconds, then delivers it'),
    cut: seconds.optional().describe('Loses everything for so many seconds, so that the racer must resume'),
    network: network.optional(),
  })
  .refine(
    (fault) => [fault.stall, fault.cut, fault.network].filter((effect) => effect !== undefined).length === 1,
    'give exactly one of stall, cut and network',
  );

export const scenarioSchema = z
  .strictObject({
    format: z.literal(SCENARIO_FORMAT),
    version: z.literal([1, SCENARIO_VERSION]),
    name: z.string().min(1).max(256).optional().describe("The file's name, if left out"),
    course: path.optional().describe("An exported course. If left out: a launched game's, or else the demo's first"),
    mode: z.enum(['auto', 'enforce', 'watch']).default('auto'),
    protocol: z.literal([1, 2]).default(2),
    stallCredit: z.number().min(0).max(120).optional().describe('Seconds of outage forgiven at the finish'),
    network: network.default('lan'),
    seed: z.int().min(0).max(MAX_SEED).default(1),
    repeat: z.int().min(1).max(MAX_REPEATS).default(1).describe('Races to run, with rising seeds'),
    racers: z.array(racerSchema).min(1).max(MAX_ROOM_SIZE),
    faults: z.array(faultSchema).max(1000).default([]),
    expect: raceExpectations.optional().describe('Totals over the racers, which must hold in each race'),
  })
  .meta({ title: 'Ghostline scenario' });

export type ScenarioDocument = z.infer<typeof scenarioSchema>;
export type RacerExpectations = z.infer<typeof racerExpectations>;
export type Range = z.infer<typeof range>;

/** For editors. */
export function scenarioJsonSchema(): unknown {
  const schema = scenarioSchema.safeExtend({ $schema: z.string().optional() }).meta({ title: 'Ghostline scenario' });
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
}
