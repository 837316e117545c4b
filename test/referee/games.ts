import { courseSchema } from '../../mock-server/src/course/course.js';
import { ByteReader } from '../../mock-server/src/protocol/bytes.js';
import { type State, stateField } from '../../mock-server/src/protocol/state.js';
import { PathJudge } from '../../mock-server/src/referee/path-judge.js';
import { createProject } from '../support/godot.js';

export interface Play {
  game: 'character' | 'vehicle' | 'platformer' | 'marble';
  seed: number;
  seconds: number;
  cheat?: string;
  ticks?: number;
  jolt?: boolean;
}

/** Jolt says this when its worker threads wait for a core. */
export const BUSY_JOLT = /job system exceeded the maximum number of jobs/;

export function gameProject({ ticks = 60, jolt = false }: Pick<Play, 'ticks' | 'jolt'>) {
  return createProject(
    { games: new URL('games', import.meta.url) },
    {
      'physics/common/physics_ticks_per_second': ticks,
      'physics/3d/physics_engine': jolt ? 'Jolt Physics' : 'GodotPhysics3D',
    },
  );
}

/** Plays a game in real Godot as fast as it runs, through the SDK's own sampler, codec and course export. */
export async function record(play: Play) {
  const options = { args: { ...play }, fixedFps: play.ticks ?? 60, allow: BUSY_JOLT, timeoutSeconds: 120 };
  const run = await gameProject(play).run('games/play.gd', options);
  return readRun(await run.waitFor('done'));
}

/** What `games/recorder.gd` reported. */
export function readRun(done) {
  const reader = new ByteReader(Buffer.from(done.states, 'hex').subarray(1));
  const states: State[] = [];
  while (reader.remaining > 0) states.push(stateField.read(reader));
  return { course: courseSchema.parse(done.course), states, met: done.met as string[] };
}

/** What the referee holds against a recorded run, respawns included. */
export function judgeRun({ course, states }: ReturnType<typeof readRun>) {
  const judge = new PathJudge(course);
  const start = { passed: 0, sim: 0 };
  return states.flatMap((state, at) => {
    const previous = states[at - 1];
    const step = previous ? judge.judge(previous, state, start) : judge.judgePlacement(state, start);
    return step.kind === 'fault' ? [{ ...step.fault, sim: state.sim, position: state.position }] : [];
  });
}
