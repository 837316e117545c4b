import { availableParallelism, cpus, loadavg } from 'node:os';
import { Argument, Command } from 'commander';
import { ToolError } from '../mock-server/src/godot/index.js';
import { chooseNetwork } from '../mock-server/src/simulation/network/choose-network.js';
import { InputError } from '../mock-server/src/text/input-error.js';
import { formatTable } from '../mock-server/src/text/terminal.js';
import { measureBytes } from './rows/bytes.js';
import { measureCheats } from './rows/cheats.js';
import { measureClient } from './rows/client.js';
import { measureClock } from './rows/clock.js';
import { measureFrames, measureResumes } from './rows/frames.js';
import { measureGhosts } from './rows/ghosts.js';
import { measureGrowth } from './rows/growth.js';
import { measureMessages } from './rows/messages.js';
import { measurePauses } from './rows/pauses.js';
import { measureRace } from './rows/race.js';
import { measureRooms } from './rows/rooms.js';
import { measureRuns } from './rows/runs.js';
import { measureServer } from './rows/server.js';
import { measureStreaming } from './rows/streaming.js';
import { measureHonestRuns, measureVerifiedCheats, measureVerifyCost } from './rows/verify.js';
import type { Figure, Row } from './support/figure.js';

const ROWS: Record<string, Row> = {
  client: measureClient,
  frames: measureFrames,
  resumes: measureResumes,
  growth: measureGrowth,
  bytes: measureBytes,
  messages: measureMessages,
  clock: measureClock,
  ghosts: measureGhosts,
  server: measureServer,
  rooms: measureRooms,
  pauses: measurePauses,
  race: measureRace,
  runs: measureRuns,
  cheats: measureCheats,
  streaming: measureStreaming,
  verify: measureVerifyCost,
  'verify-honest': measureHonestRuns,
  'verify-cheats': measureVerifiedCheats,
};

function formatFigures(figures: Figure[]): string {
  const lines = figures.map(({ what, ours, beside = '', target }) => {
    const verdict = target ? [target.text, target.isMet ? 'met' : 'MISSED'] : [];
    return [what, ours, beside, ...verdict];
  });
  return formatTable(['What', 'Ghostline', 'Beside', 'Target', ''], lines);
}

async function bench(chosen: string[], flags: { network?: string[]; peers: boolean }): Promise<void> {
  const networks = flags.network?.map(chooseNetwork) ?? null;
  if (process.platform !== 'linux') throw new InputError('The benchmarks read CPU time from /proc. Run them on Linux.');
  const load = loadavg()[0]?.toFixed(1);
  const figures: Figure[] = [];
  for (const [name, measure] of Object.entries(ROWS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.error(`Measuring ${name}...`);
    try {
      figures.push(...(await measure({ networks, peers: flags.peers })));
    } catch (error) {
      // The other rows took minutes, and still stand.
      console.error(error instanceof ToolError ? error.message : error);
      figures.push({ what: name, ours: 'failed, see above', target: { text: '', isMet: false } });
    }
  }
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}, load ${load} before`);
  console.log(formatFigures(figures));
  if (figures.some(({ target }) => target?.isMet === false)) process.exitCode = 1;
}

const collect = (name: string, names: string[] = []): string[] => [...names, name];

await new Command('npm run bench --')
  .addArgument(new Argument('[rows...]', 'all by default').choices(Object.keys(ROWS)))
  .option('--network <network>', 'a profile or UP,DOWN traces for messages, clock and ghosts (repeatable)', collect)
  .option('--no-peers', 'measure only Ghostline in client and bytes')
  .action(bench)
  .parseAsync()
  .catch((error) => {
    if (!(error instanceof InputError)) throw error;
    console.error(error.message);
    process.exitCode = 2;
  });
