import { findGodot, type GodotProcess, importProject, runGodot, ToolError } from '../godot/index.js';
import type { RaceReport } from '../race/race-report.js';
import type { Observer } from '../room/observer.js';
import type { Mode } from '../room/options.js';
import type { RaceRoom } from '../room/race-room.js';
import { type BotPlan, isPaceBot, LinkedBot, slotsOfRuns } from '../simulation/linked-bot.js';
import { LAN } from '../simulation/network/profiles.js';
import type { SimulatedLink } from '../simulation/network/simulated-link.js';
import { Random } from '../simulation/random.js';
import { describeRace, type RaceLines, type Truth, truthOf } from '../simulation/report.js';
import { every } from '../simulation/scheduler.js';
import type { Game, Scenario } from '../workbench/scenario/scenario.js';
import { type RunningServer, startServer } from './start-server.js';

const ROOM = 'race';
const POLL_SECONDS = 0.05;
/** To load, join and get ready. After the start, the course's time limit ends the race. */
const START_SECONDS = 90;
/** For the last words of games that are still running, and the exit of one that died. */
const FAREWELL_MS = 500;
const SHOWN_LINES = 15;
/** Longer than a scenario's names may be, so that no racer has it. */
const MARSHAL = 'marshal'.padEnd(80, '.');

/** A launched game did not see its race through. */
export class GameFailure extends ToolError {}

export interface GameRacePlan extends Pick<Scenario, 'course' | 'network' | 'faults'> {
  racers: (BotPlan & { game: Game | null })[];
  seed: number;
  mode: Mode;
  stallCredit?: number;
  observers?: Observer[];
  onProgress?(text: string): void;
}

interface Launch {
  truth: Truth;
  process: GodotProcess;
}

/** Seats the bots beside the games, gives each racer its network, and sets off the faults. */
class Stage {
  readonly bots: LinkedBot[] = [];
  hasStarted = false;
  private readonly links = new Map<string, SimulatedLink>();
  /** Never ready, so that the race waits for the slowest game to load. */
  private marshal: LinkedBot | null = null;

  constructor(
    private readonly plan: GameRacePlan,
    private readonly server: RunningServer,
    private readonly random: Random,
  ) {}

  tend(room: RaceRoom): void {
    if (this.hasStarted) return;
    if (!this.marshal && !room.needsGeometry) this.seatBots(room);
    for (const { ref } of room.members.values()) {
      const racer = this.plan.racers.find(({ name }) => name === ref.name);
      const link = this.server.shaper.linkOf(ROOM, ref.id);
      if (!racer || !link || this.links.has(racer.name)) continue;
      this.links.set(racer.name, link);
      if (link.network !== racer.network) link.setNetwork(racer.network);
    }
    if (this.links.size === this.plan.racers.length) this.marshal?.bot.leave();
    if (room.live) this.cueFaults(room.live.startsAt);
  }

  hasSeen(name: string): boolean {
    return this.links.has(name);
  }

  private seatBots({ course }: RaceRoom): void {
    const venue = { scheduler: this.server.scheduler, shaper: this.server.shaper, room: ROOM, course };
    this.marshal = new LinkedBot(
      { name: MARSHAL, cheat: null, network: LAN },
      venue,
      'person',
      this.random,
      () => false,
    );
    for (const racer of this.plan.racers.filter(({ game }) => !game)) {
      const role = isPaceBot(racer, course) ? 'pacer' : 'person';
      this.bots.push(new LinkedBot(racer, venue, role, this.random.fork(racer.name)));
    }
  }

  private cueFaults(startsAt: number): void {
    this.hasStarted = true;
    for (const fault of this.plan.faults) {
      const links = fault.racers.flatMap((name) => this.links.get(name) ?? []);
      for (const link of links) this.server.scheduler.at(startsAt + fault.at, () => fault.apply(link));
    }
  }
}

function launch(godot: string, url: string, name: string, { project, scene, args }: Game, seed: number): Launch {
  const truth: Truth = { name, cheat: null, trueTime: null, simTime: null, falls: null, missed: [], failure: null };
  const ours = Object.entries({ server: url, room: ROOM, name, seed }).map(([key, to]) => `--ghostline-${key}=${to}`);
  const process = runGodot(
    godot,
    ['--headless', '--path', project, ...(scene ? [scene] : []), '--', ...args, ...ours],
    {
      timeoutSeconds: Number.POSITIVE_INFINITY,
      onLine(line) {
        const [word, seconds] = line.split(' ');
        if (word === 'true_time' && Number(seconds) > 0) truth.trueTime = Number(seconds);
        // Godot would hang with no scene.
        if (line.startsWith('ERROR: Failed to load script')) setTimeout(() => void process.stop(), FAREWELL_MS);
      },
    },
  );
  return { truth, process };
}

async function failure({ truth, process }: Launch, what: string): Promise<never> {
  const lines = (await process.stop()).output.split('\n').slice(-SHOWN_LINES);
  throw new GameFailure([`${truth.name} ${what} It printed:`, ...lines].join('\n'));
}

/** One race of headless games and bots, over real sockets in real time. No process outlives it. */
export async function runGameRace(plan: GameRacePlan): Promise<RaceLines> {
  const { racers, course, network, seed, mode, stallCredit, observers = [], onProgress = () => {} } = plan;
  const godots = new Map<string, string>();
  for (const project of new Set(racers.flatMap(({ game }) => game?.project ?? []))) {
    const godot = await findGodot({ project });
    onProgress('importing the project');
    await importProject(godot, project);
    godots.set(project, godot);
  }

  const ending: Observer = {};
  const server = await startServer({
    ...{ port: 0, racers: racers.length, roomSize: racers.length + 1, network, seed, mode },
    courses: course && [course],
    slotOf: slotsOfRuns(racers),
    stallCreditSeconds: stallCredit,
    observers: [...observers, ending],
  });
  const launches = racers.flatMap(({ name, game }) =>
    game ? [launch(godots.get(game.project) as string, server.url, name, game, seed)] : [],
  );
  const stage = new Stage(plan, server, new Random(seed));
  try {
    const report = await new Promise<RaceReport>((resolve, reject) => {
      // A game that dies also ends the race, and its exit, heard a moment later, is the better explanation.
      ending.raceEnded = (ended) => void setTimeout(resolve, FAREWELL_MS, ended);
      for (const game of launches) {
        void game.process.exited.then(({ code }) => {
          // One that quits in good order has left the race, and its result says so.
          if (code === 0 && stage.hasStarted) return;
          failure(game, `stopped before the race ended, with exit code ${code ?? 'none'}.`).catch(reject);
        });
      }
      every(server.scheduler, POLL_SECONDS, () => {
        const room = server.host.raceRoom(ROOM);
        if (room) stage.tend(room);
        const seconds = room?.live ? Math.max(0, server.now() - room.live.startsAt) : null;
        onProgress(seconds === null ? 'waiting for the start' : `${seconds.toFixed(0)} s into the race`);
      });
      server.scheduler.at(server.now() + START_SECONDS, () => {
        const absent = launches.find(({ truth }) => !stage.hasSeen(truth.name));
        const late = absent ?? launches[0];
        const cure = `Its scene must ${absent ? 'join' : 'get ready'} with nobody at the keys.`;
        if (late && !stage.hasStarted) failure(late, `did not start within ${START_SECONDS} s. ${cure}`).catch(reject);
      });
    });
    return describeRace(
      seed,
      report.course,
      [...launches.map(({ truth }) => truth), ...stage.bots.map(truthOf)],
      report,
    );
  } finally {
    await Promise.all([...launches.map(({ process }) => process.stop()), server.close()]);
  }
}
