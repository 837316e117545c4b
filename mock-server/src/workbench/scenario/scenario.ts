import { existsSync } from 'node:fs';
import { basename, dirname, extname, join, resolve } from 'node:path';
import type { Course } from '../../course/course.js';
import { readCourseFile } from '../../course/course-file.js';
import { MAX_ROOM_SIZE } from '../../protocol/limits.js';
import type { Run } from '../../run/run.js';
import { type Cheat, parseCheat } from '../../simulation/cheats/cheats.js';
import { defaultCourse } from '../../simulation/default-course.js';
import type { BotPlan } from '../../simulation/linked-bot.js';
import { chooseNetwork } from '../../simulation/network/choose-network.js';
import type { Network } from '../../simulation/network/network.js';
import { PROFILE_NAMES, profileNamed } from '../../simulation/network/profiles.js';
import type { SimulatedLink } from '../../simulation/network/simulated-link.js';
import { checkRun } from '../../simulation/runs/fit.js';
import { conform, errorIn, expectFormat, type Source } from '../../text/document.js';
import { InputError } from '../../text/input-error.js';
import { type Path, shown, suggestion } from '../../text/source.js';
import { readRunFile } from '../run-files.js';
import {
  type RacerExpectations,
  SCENARIO_FORMAT,
  SCENARIO_VERSION,
  type ScenarioDocument,
  scenarioSchema,
} from './schema.js';

const MAX_GAMES = 32;

export interface Game {
  project: string;
  scene: string | undefined;
  args: string[];
}

export interface ScenarioRacer extends BotPlan {
  /** The name that it has in the file, which it may share with others. */
  group: string;
  /** Null for a bot. */
  game: Game | null;
  expect: RacerExpectations;
}

export interface TimedFault {
  at: number;
  racers: string[];
  apply(link: SimulatedLink): void;
}

/** A scenario with all that it names read and checked, so that running it meets no bad input. */
export interface Scenario {
  file: string;
  name: string;
  document: ScenarioDocument;
  course: Course | null;
  network: Network;
  racers: ScenarioRacer[];
  faults: TimedFault[];
}

type RacerEntry = ScenarioDocument['racers'][number];

class ScenarioReader {
  private readonly document: ScenarioDocument;
  private readonly course: Course | null;
  private readonly networks = new Map<string, Network>();

  constructor(private readonly source: Source) {
    expectFormat(source, SCENARIO_FORMAT, SCENARIO_VERSION);
    this.document = conform(source, scenarioSchema);
    this.course = this.readCourse();
  }

  read(): Scenario {
    const { document } = this;
    const { file } = this.source;
    const network = this.network(['network'], document.network);
    const racers = document.racers.flatMap((entry, index) => this.racers(entry, ['racers', index], network));
    this.checkField(racers);
    const faults = document.faults.map((fault, index) => this.fault(fault, ['faults', index], racers));
    const name = document.name ?? basename(file, extname(file));
    return { file, name, document, course: this.course, network, racers, faults };
  }

  private refuse(path: Path, cause: string): never {
    throw errorIn(this.source, path, cause);
  }

  /** Gives the complaint of another reader this file's line. */
  private within<T>(path: Path, read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError) this.refuse(path, error.message);
      throw error;
    }
  }

  /** A path counts from the scenario's folder, and may have been typed on Windows. */
  private pathTo(written: string): string {
    return resolve(dirname(this.source.file), written.trim().replaceAll('\\', '/'));
  }

  private readCourse(): Course | null {
    const { course: written, mode } = this.document;
    if (written === undefined) return null;
    const course = this.within(['course'], () => readCourseFile(this.pathTo(written)));
    if (mode === 'enforce' && !course.tuning)
      this.refuse(['mode'], 'the course has no tuning to enforce. Give it one.');
    return course;
  }

  private network(path: Path, written: string): Network {
    const network =
      this.networks.get(written) ?? profileNamed(written.trim().toLowerCase()) ?? this.trace(path, written);
    this.networks.set(written, network);
    return network;
  }

  private trace(path: Path, written: string): Network {
    const files = (existsSync(this.pathTo(written)) ? [written] : written.split(',')).map((file) => this.pathTo(file));
    if (files.every(existsSync)) return this.within(path, () => chooseNetwork(files.join(',')));
    return this.refuse(path, `${shown(written)} is no network profile or trace. ${suggestion(written, PROFILE_NAMES)}`);
  }

  private game({ project: written, scene, args, cheat }: RacerEntry, path: Path): Game | null {
    if (written === undefined) {
      if (scene || args) this.refuse([...path, scene ? 'scene' : 'args'], 'this is for a game. Give "project" too.');
      return null;
    }
    if (cheat) this.refuse([...path, 'cheat'], 'only a bot can be told to cheat. Leave out "cheat" or "project".');
    const project = this.pathTo(written.replace(/project\.godot$/, ''));
    if (!existsSync(join(project, 'project.godot'))) {
      this.refuse([...path, 'project'], `${project} holds no project.godot. Paths count from the scenario's folder.`);
    }
    if (args?.some((arg) => arg.includes('\0'))) this.refuse([...path, 'args'], 'an argument cannot hold a NUL.');
    if (scene === undefined) return { project, scene, args: args ?? [] };
    const inProject = scene.replace(/^res:\/\//, '');
    if (!existsSync(join(project, inProject))) this.refuse([...path, 'scene'], `the project has no ${shown(scene)}.`);
    return { project, scene: `res://${inProject}`, args: args ?? [] };
  }

  private run({ run: written, project }: RacerEntry, path: Path, cheat: Cheat | null): Run | undefined {
    if (written === undefined) return undefined;
    const at = [...path, 'run'];
    if (project !== undefined) this.refuse(at, 'a racer is a run or a game. Leave out "run" or "project".');
    const run = this.within(at, () => readRunFile(this.pathTo(written)));
    const course = this.course ?? defaultCourse();
    this.within(at, () => checkRun(course, run));
    this.within([...path, 'cheat'], () => checkRun(course, run, cheat));
    if (!course.tuning && this.document.mode === 'auto') {
      const cure = 'Give it one and export it again, or write "mode: watch" to test only the links and the clocks.';
      this.refuse(at, `the course has no tuning, so nothing would judge this run. ${cure}`);
    }
    return run;
  }

  private racers(entry: RacerEntry, path: Path, usual: Network): ScenarioRacer[] {
    const { name: group, count, expect = {} } = entry;
    const network = entry.network === undefined ? usual : this.network([...path, 'network'], entry.network);
    const cheat = this.within([...path, 'cheat'], () => (entry.cheat === undefined ? null : parseCheat(entry.cheat)));
    const run = this.run(entry, path, cheat);
    const game = this.game(entry, path);
    return Array.from({ length: count }, (_, index) => {
      return { name: count === 1 ? group : `${group}-${index + 1}`, group, cheat, network, run, game, expect };
    });
  }

  private checkField(racers: ScenarioRacer[]): void {
    const { protocol, expect = {} } = this.document;
    const games = racers.filter(({ game }) => game).length;
    const most = games > 0 ? MAX_ROOM_SIZE - 1 : MAX_ROOM_SIZE;
    if (racers.length > most) this.refuse(['racers'], `there are ${racers.length} racers; the limit is ${most}.`);
    if (games > MAX_GAMES) this.refuse(['racers'], `${games} games would be launched; the limit is ${MAX_GAMES}.`);
    if (games > 0 && protocol === 1) this.refuse(['protocol'], 'protocol 1 exists only among bots.');
    const twin = racers.find(({ name }, index) => racers.findIndex((other) => other.name === name) < index);
    if (twin) {
      const index = this.document.racers.findLastIndex(({ name }) => name === twin.group);
      this.refuse(['racers', index, 'name'], `two racers are named ${shown(twin.name)}. Rename one.`);
    }
    if ([expect, ...racers.map((racer) => racer.expect)].every((each) => Object.keys(each).length === 0)) {
      this.refuse(['racers'], 'nothing is expected, so this could never fail. Add, say, "expect: {strikes: 0}".');
    }
  }

  private fault(fault: ScenarioDocument['faults'][number], path: Path, all: ScenarioRacer[]): TimedFault {
    const { at, racer, stall, cut } = fault;
    const racers = all.filter(({ name, group }) => [undefined, name, group].includes(racer)).map(({ name }) => name);
    if (racers.length === 0) {
      const known = [...new Set(all.map(({ group }) => group))];
      this.refuse([...path, 'racer'], `there is no racer ${shown(racer)}. ${suggestion(racer ?? '', known)}`);
    }
    if (stall !== undefined) return { at, racers, apply: (link) => link.stall(stall) };
    if (cut !== undefined) return { at, racers, apply: (link) => link.cut(cut) };
    const network = this.network([...path, 'network'], fault.network ?? '');
    return { at, racers, apply: (link) => link.setNetwork(network) };
  }
}

export function scenarioFrom(source: Source): Scenario {
  return new ScenarioReader(source).read();
}
