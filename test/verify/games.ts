// Makes runs in real Godot, through the client's own recorder. The benchmarks use it too, so it knows no test runner.

import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Course, courseSchema } from '../../mock-server/src/course/course.js';
import { homeAt } from '../../mock-server/src/godot/home.js';
import { findGodot, importProject } from '../../mock-server/src/godot/index.js';
import type { State } from '../../mock-server/src/protocol/state.js';
import { Race } from '../../mock-server/src/race/race.js';
import { headerOf, type Run } from '../../mock-server/src/run/run.js';
import { encodeRun } from '../../mock-server/src/run/run-format.js';
import { RunTape, statesOnTape } from '../../mock-server/src/run/run-tape.js';
import { CHORES } from '../../mock-server/src/verify/chores.js';
import { Game } from '../../mock-server/src/verify/game.js';
import { statesIn } from '../../mock-server/src/verify/trace.js';
import type { Verdict } from '../../mock-server/src/verify/verdict.js';
import { DEMO, listFiles } from '../../scripts/paths.js';
import { type Edit, withMover } from '../games/edits.js';
import { type Files, writeFiles } from '../support/files.js';
import { GodotRun } from '../support/godot-run.js';
import { classCacheText, STRICT_SETTINGS, settingsText } from '../support/project-files.js';

export type Engine = 'GodotPhysics3D' | 'Jolt Physics';

const ACTIONS = ['left', 'right', 'forward', 'back', 'jump', 'reset', 'left_2', 'right_2', 'jump_2'];
/** Slow ones put several steps in a frame, and the slowest loses steps as a hitch does. */
const FRAME_RATES = [60, 7, 144, 23, 41];
const EXPECTED = /job system exceeded the maximum number of jobs|cannot be verified/;

interface Kind {
  /** One of `test/games`, with its tester. The demo has a course in its place, and the strafer plays itself. */
  tester?: string;
  course?: string;
  /** A moving part that the game's own scene leaves without a mover. */
  platform?: string;
  ticks: number;
  analogue: string[];
}

const POGO = { ticks: 60, analogue: ['steer_left', 'steer_right', 'accelerate'] };
export const KINDS = {
  skyway: { ...POGO, course: 'skyway' },
  moonwalk: { ...POGO, course: 'moonwalk' },
  hiker: { tester: 'hiker', ticks: 120, analogue: ['left', 'right', 'forward'] },
  hopper: { tester: 'hopper', platform: 'Ferry', ticks: 60, analogue: ['left', 'right', 'forward'] },
  trucks: { tester: 'trucks', ticks: 120, analogue: ['left', 'right', 'forward'] },
  cave: { tester: 'cave', platform: 'Level/Raft', ticks: 60, analogue: ['left', 'right'] },
  strafer: { ticks: 60, analogue: [] },
} satisfies Record<string, Kind>;

export type KindName = keyof typeof KINDS;

/** The run that the referee makes of these states on a perfect link, or null if they do not finish. */
export function runOf(course: Course, states: State[]): Run | null {
  const entrants = [{ id: 1, name: 'Ada', playerId: 'ada', bot: false, pacer: false, roundTripSeconds: 0 }];
  const race = new Race({ id: 'made', room: 'made', course, enforced: false, stallCreditSeconds: 3, entrants });
  const tape = new RunTape();
  for (const state of states) {
    for (const { verdict } of race.apply({ kind: 'state', at: state.sim, racerId: 1, state })) {
      if (verdict.type === 'accepted') tape.add(verdict.state);
      else if (verdict.type === 'finished') tape.noteFinish();
    }
  }
  const [result] = race.results();
  const [header, taped] = [result && headerOf(race.setup, result), tape.take()];
  return header && taped ? { ...header, states: statesOnTape(taped) } : null;
}

/** An even seed also asks for a respawn. The rest is for cheats: see `scripts/hands.gd` and `strafer/person.gd`. */
export interface Plan {
  seed: number;
  /** The sim at which a correction holds it, and sends it to the start. */
  struckAt?: number;
  /** The seconds of play between its pauses. */
  pausesEvery?: number;
  /** In seconds, from half a second before the start. */
  pausesInCountdownFor?: number;
  /** From the menu of its first pause. */
  respawnsInPause?: boolean;
  nudge?: number;
  push?: number;
  flies?: boolean;
}

export interface Made {
  course: Course;
  run: Run;
  inputs: Buffer;
}

export const evidenceOf = ({ run, inputs }: Pick<Made, 'run' | 'inputs'>) => ({ run: encodeRun(run), inputs });

/** A copy of a game with `record_input` on. */
export class TestGame {
  private readonly kind: Kind;

  constructor(
    readonly name: KindName,
    readonly folder: string,
    engine: Engine = 'GodotPhysics3D',
  ) {
    this.kind = KINDS[name];
    const settings = { ...STRICT_SETTINGS, 'physics/3d/physics_engine': engine };
    if (this.kind.course !== undefined) {
      cpSync(DEMO, folder, { recursive: true });
      this.write({ 'override.cfg': settingsText(settings) });
      return;
    }
    cpSync(join(DEMO, 'addons'), join(folder, 'addons'), { recursive: true });
    const actions = Object.fromEntries(ACTIONS.map((action) => [`input/${action}`, { deadzone: 0, events: [] }]));
    const rate = { 'physics/common/physics_ticks_per_second': this.kind.ticks };
    this.write({
      '.': new URL(this.kind.tester ? `../games/${name}` : name, import.meta.url),
      testers: new URL('../games/testers', import.meta.url),
      'project.godot': `config_version=5\n${settingsText({ ...settings, ...rate, ...actions })}`,
    });
    const scene = this.read('online.tscn').replace(
      /(\[node name="Client".*\nscript = .*\n)/,
      '$1record_input = true\n',
    );
    this.write({ 'online.tscn': scene });
    if (this.kind.platform) this.edit(...withMover(this.kind.platform));
  }

  read(file: string): string {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  write(files: Files): this {
    const own = { probe: new URL('../support/scripts', import.meta.url), made: new URL('scripts', import.meta.url) };
    writeFiles(this.folder, { ...own, ...files });
    const scripts = listFiles(this.folder).filter((path) => path.endsWith('.gd'));
    const classes = classCacheText(new Map(scripts.map((path) => [path, this.read(path)])));
    writeFiles(this.folder, { '.godot/global_script_class_cache.cfg': classes });
    return this;
  }

  edit(...edits: Edit[]): this {
    for (const [file, from, to] of edits) {
      if (!this.read(file).includes(from)) throw new Error(`${file} lacks ${from}`);
      writeFiles(this.folder, { [file]: this.read(file).replaceAll(from, to) });
    }
    return this;
  }

  /** In one process, at the frame rate that the first seed picks. A run is null if its driver did not finish. */
  async makeAll(runs: Plan[]): Promise<(Made | null)[]> {
    const { tester, course: demoCourse, analogue } = this.kind;
    const who = demoCourse ? { course: demoCourse, scene: 'res://main.tscn' } : { tester, scene: 'res://online.tscn' };
    const frameRate = FRAME_RATES[(runs[0]?.seed ?? 0) % FRAME_RATES.length];
    const args = { ...who, runs, analogue, frameRate, url: 'ws://127.0.0.1:1', name: 'Ada' };
    const godot = await this.run('make_run', args, frameRate);
    return godot.all('made').map((made) => {
      const course = courseSchema.parse(made.course);
      const run = runOf(
        course,
        statesIn(made.states).map((state) => ({ ...state, correction: 0 })),
      );
      return run && { course, run, inputs: Buffer.from(made.inputs, 'hex') };
    });
  }

  async make(seed: number, more: Omit<Plan, 'seed'> = {}): Promise<Made | null> {
    return (await this.makeAll([{ seed, ...more }]))[0] ?? null;
  }

  /** As the verifier does, but all in one process. A run that the verifier would replay again goes to the verifier. */
  async verifyAll(runs: Made[]): Promise<Verdict[]> {
    const plays = [];
    for (const evidence of runs.map(evidenceOf)) {
      const job = await CHORES.writeJob(evidence, mkdtempSync(join(this.folder, '.job-')), '');
      if ('status' in job) throw new Error(job.reason);
      plays.push({ evidence, job });
    }
    await this.run('play_many', { jobs: plays.map(({ job }) => job.path) }, 60);
    const verdicts: Verdict[] = [];
    for (const { evidence, job } of plays) {
      const verdict = await CHORES.judge(evidence, job.tracePath);
      const isRetried = verdict.difference && (await CHORES.findSuspects(evidence, job.tracePath)).length > 0;
      verdicts.push(isRetried ? await (await this.verifier()).verify(evidence) : verdict);
    }
    return verdicts;
  }

  /** Its classes are indexed already, and a real import would take 5 s. */
  async verifier(options = {}): Promise<Game> {
    return new Game(await findGodot(), this.folder, CHORES, options);
  }

  private async run(script: string, args: Record<string, unknown>, fixedFps?: number): Promise<GodotRun> {
    const start = ['--headless', '--path', this.folder, '--script', `res://made/${script}.gd`];
    const env = homeAt(join(this.folder, '.home'));
    return new GodotRun(await findGodot(), start, { args, fixedFps, env, allow: EXPECTED, timeoutSeconds: 1800 }).ended;
  }
}

/** The demo is copied with its imports. */
export const prepareDemo = async (): Promise<void> => importProject(await findGodot(), DEMO);
