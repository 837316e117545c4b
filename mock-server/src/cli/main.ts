import { Command, CommanderError } from 'commander';
import packageJson from '../../../package.json' with { type: 'json' };
import { ToolError } from '../godot/errors.js';
import { InputError } from '../text/input-error.js';
import { printable } from '../text/terminal.js';
import { addCalibrateCommand } from './calibrate.js';
import { addCheckCommand } from './check.js';
import { addLoadCommand } from './load.js';
import { addRaceCommand } from './race.js';
import { addReplayCommand } from './replay.js';
import { addResultsCommand } from './results.js';
import { addServeCommand } from './serve.js';
import { addTestCommand } from './test.js';

const EXIT_BAD_INPUT = 2;

const program = new Command('ghostline')
  .description('A mock authoritative racing server, and the tools to test a game against it')
  .version(packageJson.version)
  .exitOverride();

addServeCommand(program);
addRaceCommand(program);
addCheckCommand(program);
addLoadCommand(program);
addTestCommand(program);
addReplayCommand(program);
addCalibrateCommand(program);
addResultsCommand(program);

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
