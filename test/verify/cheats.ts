// Each cheat hands in the best evidence that it could: it knows the format, and has an honest run's inputs.
import { readFileSync } from 'node:fs';
import { courseSchema } from '../../mock-server/src/course/course.js';
import { distance, lerp, scale } from '../../mock-server/src/course/vector.js';
import type { State } from '../../mock-server/src/protocol/state.js';
import { searchBestRun } from '../../mock-server/src/simulation/cheats/best/search.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { decodeInputs, type Track } from '../../mock-server/src/verify/inputs.js';
import type { Edit } from '../games/edits.js';
import { type KindName, type Made, runOf, type TestGame } from './games.js';
import { encodeInputs } from './inputs.js';

const FACTOR = 1.03;
/** Just what the target forbids. */
const NUDGED_SECONDS = 0.11;

const times = (file: string, name: string, factor: number): Edit => [file, name, `${name} ${factor} *`];
const POGO = 'scripts/pogo/pogo.gd';
const pogo = {
  faster: times(POGO, 'const TOP_SPEED: float =', FACTOR),
  higher: times(POGO, 'const HOP_SPEED: float =', FACTOR),
};

const TAMPERING: Record<KindName, { faster: Edit; higher?: Edit }> = {
  skyway: pogo,
  moonwalk: pogo,
  hiker: { faster: times('player.gd', 'top_speed :=', FACTOR), higher: times('player.gd', 'JUMP_SPEED =', FACTOR) },
  hopper: { faster: times('player.gd', 'top_speed =', FACTOR), higher: ['player.gd', '-7.0', `-7.0 * ${FACTOR}`] },
  trucks: { faster: times('truck.gd', 'top_speed :=', FACTOR) },
  cave: { faster: times('player.gd', 'top_speed :=', FACTOR), higher: times('player.gd', 'JUMP_SPEED =', FACTOR) },
  strafer: {
    faster: times('player.gd', 'const SPEED :=', FACTOR),
    higher: times('player.gd', 'JUMP_SPEED :=', FACTOR),
  },
};

async function tampered(game: TestGame, edit: Edit | undefined, seed: number): Promise<Made | null> {
  if (!edit) return null;
  const [file] = edit;
  const original = game.read(file);
  game.edit(edit);
  return game.make(seed).finally(() => game.write({ [file]: original }));
}

function hurried({ steps, values }: Track, at: (step: number) => number): Track {
  const changes = new Map(steps.map((step, index) => [at(step), values[index] ?? 0]));
  return { steps: [...changes.keys()], values: [...changes.values()] };
}

/** A rival's ghost, sent 3% faster, with its inputs and anchors sped up to match. */
function copied({ course, run, inputs: bytes }: Made): Made | null {
  const inputs = decodeInputs(bytes);
  const start = inputs.countdownSteps;
  const at = (step: number): number => (step <= start ? step : start + Math.round((step - start) / FACTOR));
  const anchors = new Map(inputs.anchors.map(({ step, numbers }) => [at(step), numbers]));
  const forged = encodeInputs({
    ...inputs,
    actions: inputs.actions.map(({ name, flags, levels }) => ({
      name,
      flags: hurried(flags, at),
      levels: hurried(levels, at),
    })),
    placedBefore: hurried(inputs.placedBefore, at),
    placedWithin: hurried(inputs.placedWithin, at),
    anchors: [...anchors].map(([step, numbers]) => ({ step, numbers })),
  });
  const states = run.states.map((state) => ({
    ...state,
    sim: state.sim / FACTOR,
    velocity: scale(state.velocity, FACTOR),
  }));
  const copy = runOf(course, states);
  return copy && { course, run: copy, inputs: forged };
}

/** The run that the cheat `best` finds, with anchors on its own path. Only the demo's courses have its geometry. */
function best({ course, inputs: bytes }: Made, seed: number): Made | null {
  if (!['skyway', 'moonwalk'].includes(course.name)) return null;
  const file = new URL(`../../mock-server/courses/${course.name}.json`, import.meta.url);
  const { states } = searchBestRun(courseSchema.parse(JSON.parse(readFileSync(file, 'utf8'))), 1, new Random(seed));
  const inputs = decodeInputs(bytes);
  const anchors = inputs.anchors.map(({ step, numbers }) => {
    const sim = (step - inputs.countdownSteps) / course.tickRate;
    const from = states.findLast((state) => state.sim <= sim) as State;
    const to = states.find((state) => state.sim > sim) ?? from;
    const { x, y, z } = lerp(from.position, to.position, to === from ? 0 : (sim - from.sim) / (to.sim - from.sim));
    return { step, numbers: [x, y, z, to.velocity.x, to.velocity.y, to.velocity.z, ...numbers.slice(6)] };
  });
  const run = runOf(course, states);
  return run && { course, run, inputs: encodeInputs({ ...inputs, anchors }) };
}

/** Moves its body ahead by a hair in each step, and so by little at each anchor. */
function nudged(game: TestGame, { run }: Made, seed: number): Promise<Made | null> {
  const strides = run.states.map((state, at) => {
    const before = run.states[at - 1];
    return before?.cuts === state.cuts ? distance(before.position, state.position) : 0;
  });
  const meters = (NUDGED_SECONDS * strides.reduce((sum, stride) => sum + stride)) / run.time;
  return game.make(seed, { nudge: (meters / run.time) * (run.course.pixelsPerMeter ?? 1) });
}

/** Each gives null where it does not apply, or does not finish. */
export const CHEATS: Record<string, (game: TestGame, honest: Made, seed: number) => Promise<Made | null>> = {
  best: async (_, honest, seed) => best(honest, seed),
  'a copied ghost': async (_, honest) => copied(honest),
  'a 3% faster controller': (game, _, seed) => tampered(game, TAMPERING[game.name].faster, seed),
  'a 3% higher jump': (game, _, seed) => tampered(game, TAMPERING[game.name].higher, seed),
  'nudged anchors': nudged,
};
