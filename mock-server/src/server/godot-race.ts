import {
  demoFolder,
  findGodot,
  type GodotProcess,
  importProject,
  isScriptError,
  runGodot,
  ToolError,
} from '../godot/index.js';
import type { Observer } from '../room/observer.js';
import type { Mode } from '../room/options.js';
import type { RaceReport } from '../room/race-report.js';
import { type BotPlan, LinkedBot } from '../simulation/linked-bot.js';
import type { Network } from '../simulation/network/network.js';
import { LAN } from '../simulation/network/profiles.js';
import { Random } from '../simulation/random.js';
import { describeRace, type RaceLines, type Truth, truthOf } from '../simulation/report.js';
import { every } from '../simulation/scheduler.js';
import { type RunningServer, startServer } from './start-server.js';

const ROOM = 'race';
const POLL_SECONDS = 0.1;
const TIMEOUT_SECONDS = 900;
/** For a Godot to hear the results and quit by itself. */
const FAREWELL_MS = 10_000;
const SHOWN_LINES = 20;

export interface GodotRacePlan {
  godots: number;
  bots: BotPlan[];
  network: Network;
  mode: Mode;
  seed: number;
  observers?: Observer[];
}

interface DemoClient {
  truth: Truth;
  process: GodotProcess;
}

function startDemo(godot: string, server: RunningServer, name: string): DemoClient {
  const truth: Truth = { name, cheat: null, trueTime: null, simTime: null, falls: null, missed: [], failure: null };
  const demoArgs = [`--server=${server.url}`, `--room=${ROOM}`, `--name=${name}`, '--autopilot', '--quit-after-race'];
  const process = runGodot(godot, ['--headless', '--path', demoFolder(), '--', ...demoArgs], {
    timeoutSeconds: TIMEOUT_SECONDS,
    onLine(line) {
      const seconds = /^true_time (\d+(\.\d+)?)/.exec(line)?.[1];
      if (seconds) truth.trueTime = Number(seconds);
      // A broken script would hang until the timeout.
      if (isScriptError(line)) setTimeout(() => void process.stop(), 250);
    },
  });
  return { truth, process };
}

/** Seats the bots once the first Godot has brought the course, with one more who holds the start until all are in. */
function seatBots(server: RunningServer, plan: GodotRacePlan): LinkedBot[] {
  const { host, scheduler, shaper } = server;
  const random = new Random(plan.seed);
  const bots: LinkedBot[] = [];
  let marshal: LinkedBot | null = null;
  every(scheduler, POLL_SECONDS, () => {
    const room = host.raceRoom(ROOM);
    if (!room || room.needsGeometry) return;
    if (!marshal) {
      const venue = { scheduler, shaper, room: ROOM, course: room.course };
      marshal = new LinkedBot({ name: 'marshal', cheat: null, network: LAN }, venue, 'person', random, () => false);
      for (const bot of plan.bots) bots.push(new LinkedBot(bot, venue, 'person', random.fork(bot.name)));
    }
    if (room.members.size > plan.godots + plan.bots.length) marshal.bot.leave();
  });
  return bots;
}

async function stoppedEarly({ truth, process }: DemoClient): Promise<never> {
  const { output, timedOut } = await process.exited;
  const cause = timedOut ? `did not finish within ${TIMEOUT_SECONDS} s` : 'stopped before the race ended';
  throw new ToolError(`${truth.name} ${cause}. It printed:\n${output.split('\n').slice(-SHOWN_LINES).join('\n')}`);
}

/** One race of headless demo clients and bots, over real sockets in real time. No process outlives it. */
export async function runGodotRace(plan: GodotRacePlan): Promise<RaceLines> {
  const godot = await findGodot();
  await importProject(godot, demoFolder());
  let raceEnded: (report: RaceReport) => void = () => {};
  const ended = new Promise<RaceReport>((resolve) => {
    raceEnded = resolve;
  });
  const { network, mode, seed } = plan;
  const racers = plan.godots + plan.bots.length;
  const observers = [...(plan.observers ?? []), { raceEnded }];
  const server = await startServer({ port: 0, racers, roomSize: racers + 1, network, mode, seed, observers });
  const demos = Array.from({ length: plan.godots }, (_, index) => startDemo(godot, server, `godot-${index + 1}`));
  try {
    const bots = seatBots(server, plan);
    const report = await Promise.race([ended, ...demos.map(stoppedEarly)]);
    const truths = [...demos.map((demo) => demo.truth), ...bots.map(truthOf)];
    const impatience = setTimeout(() => demos.map((demo) => demo.process.stop()), FAREWELL_MS);
    await Promise.all(demos.map((demo) => demo.process.exited));
    clearTimeout(impatience);
    return describeRace(seed, report.course, truths, report);
  } finally {
    await Promise.all([...demos.map((demo) => demo.process.stop()), server.close()]);
  }
}
