import { type Command, Option } from 'commander';
import { MAX_ROOM_SIZE } from '../protocol/limits.js';
import { DEFAULT_STALL_CREDIT_SECONDS } from '../referee/official-time.js';
import { DEFAULT_STREAM_DISTANCE_METERS } from '../relay/visibility.js';
import { DEFAULT_ROOM_SIZE } from '../room/options.js';
import type { ServeOptions } from '../server/library-types.js';
import { DEFAULT_PORT, LOOPBACK } from '../server/listen.js';
import { settingsFrom } from '../server/serve-options.js';
import { startServer } from '../server/start-server.js';
import { DEFAULT_CAP_MEGABYTES, DEFAULT_DATA_FOLDER } from '../workbench/data-folder.js';
import { databaseOption, decimalNumber, modeOption, networkOption, wholeNumber } from './arguments.js';
import { openLog } from './logger.js';
import { tuneRuntime } from './runtime.js';
import { reportDashboard } from './serve-dashboard.js';
import { serveLog } from './serve-log.js';
import { addRoomOptions } from './serve-rooms.js';
import { addRunningOptions, type RunningFlags } from './serve-running.js';
import { stopOnSignals } from './serve-signals.js';
import { addUdpOptions, reportUdp } from './serve-udp.js';

async function serve({ logFormat, drain, ...flags }: ServeOptions & RunningFlags): Promise<void> {
  tuneRuntime();
  const { log, settle } = openLog(logFormat);
  const server = await startServer({
    ...settingsFrom(flags),
    observers: [serveLog(log)],
    warn: (sentence) => log.warn({ event: 'warning' }, sentence),
    onError: (err) => log.error({ event: 'error', err }, 'The server hit an error.'),
  });
  const stopped = stopOnSignals(server, drain, log);
  const start = log.child({ event: 'start' });
  start.info({ url: server.url }, `Ghostline is listening on ${server.url}`);
  reportDashboard(server, flags.adminToken !== undefined, start);
  reportUdp(server, flags, start);
  await stopped;
  // A log that nobody takes would keep the process for ever.
  if (!(await settle())) process.exit();
}

export function addServeCommand(program: Command): void {
  const stream = new Option('--stream [meters]', 'show racers only the ghosts within this distance')
    .preset(String(DEFAULT_STREAM_DISTANCE_METERS))
    .argParser(decimalNumber(1, 1e6));
  const command = program
    .command('serve')
    .description('run the mock server')
    .option('--port <port>', '0 picks a free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; 0.0.0.0 lets phones in', LOOPBACK)
    .option('--racers <n>', 'start at once when this many people are ready', wholeNumber(1, MAX_ROOM_SIZE))
    .option('--room-size <n>', 'seats in a room', wholeNumber(1, MAX_ROOM_SIZE), DEFAULT_ROOM_SIZE)
    .option('--bots <n>', 'bots in each room, while it has seats to spare', wholeNumber(0, MAX_ROOM_SIZE - 1), 0)
    .addOption(networkOption())
    .addOption(modeOption())
    .option('--courses <dir>', 'trust only the exported course files in this folder')
    .option(
      '--stall-credit <seconds>',
      'outage forgiven at the finish',
      decimalNumber(0, 120),
      DEFAULT_STALL_CREDIT_SECONDS,
    )
    .option('--data <dir>', 'where recordings, results and reports are kept', DEFAULT_DATA_FOLDER)
    .addOption(databaseOption())
    .option(
      '--data-cap <mb>',
      'megabytes of recordings to keep; 0 records none',
      decimalNumber(0, 1e9),
      DEFAULT_CAP_MEGABYTES,
    )
    .option('--no-dashboard', 'serve neither the dashboard nor its API')
    .addOption(stream)
    .option('--lockstep', 'also open lockstep rooms, for GhostlineLockstep')
    .option('--verify <game>', "play each new best time's inputs in this Godot project")
    .option('--verify-scene <path>', "the scene to start there, in place of each run's own")
    .option('--verify-first', 'verify every finish, and let its best time and reward wait for that')
    .action(serve);
  addRoomOptions(command);
  addUdpOptions(command);
  addRunningOptions(command);
}
