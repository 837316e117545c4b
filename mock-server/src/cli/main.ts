import { Command, CommanderError } from 'commander';
import packageJson from '../../../package.json' with { type: 'json' };
import { ToolError } from '../godot/errors.js';
import { InputError } from '../text/input-error.js';
import { printable } from '../text/terminal.js';

const EXIT_BAD_INPUT = 2;

const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['serve', async () => (await import('./serve.js')).addServeCommand],
  ['race', async () => (await import('./race.js')).addRaceCommand],
  ['init', async () => (await import('./init.js')).addInitCommand],
  ['check', async () => (await import('./check.js')).addCheckCommand],
  ['load', async () => (await import('./load.js')).addLoadCommand],
  ['test', async () => (await import('./test.js')).addTestCommand],
  ['replay', async () => (await import('./replay.js')).addReplayCommand],
  ['verify', async () => (await import('./verify.js')).addVerifyCommand],
  ['calibrate', async () => (await import('./calibrate.js')).addCalibrateCommand],
  ['runs', async () => (await import('./runs.js')).addRunsCommand],
  ['results', async () => (await import('./results.js')).addResultsCommand],
]);

const program = new Command('ghostline')
  .description('A mock authoritative racing server, and the tools to test a game against it')
  .version(packageJson.version)
  // A mistyped flag is quoted with its value, which may hold a password.
  .configureOutput({ outputError: (text, write) => write(text.replace(/(?<=postgres(ql)?:\/\/)[^\s']+/g, '…')) })
  .exitOverride();

// Loading takes longer than most commands run, so only the help loads them all.
const named = COMMANDS.get(process.argv[2] ?? '');
for (const load of named ? [named] : COMMANDS.values()) (await load())(program);

// A reader that stops early, as `head` does, is no reason to crash.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError || error instanceof ToolError)
    console.error(error.message.split('\n').map(printable).join('\n'));
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
}
