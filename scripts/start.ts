import { constants } from 'node:os';
import {
  findGodot,
  hasDisplay,
  importProject,
  isScriptError,
  runGodot,
  ToolError,
} from '../mock-server/src/godot/index.js';
import { type DemoServer, startDemoServer } from './demo-server.js';
import { DEMO } from './paths.js';

const HEADLESS_TIMEOUT_SECONDS = 600;
const ERROR_TAIL_MS = 250;

/** Exiting stops the server and Godot. A signal sent to npm alone may only end the shell between it and us. */
function exitWhenInterrupted(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(1), 250).unref();
}

async function playDemo(godot: string, server: DemoServer, isHeadless: boolean): Promise<void> {
  const engineArgs = ['--path', DEMO, ...(isHeadless ? ['--headless'] : [])];
  const demoArgs = [`--server=${server.url}`, ...(isHeadless ? ['--autopilot', '--quit-after-race'] : [])];
  let fault: string | undefined;
  const demo = runGodot(godot, [...engineArgs, '--', ...demoArgs, ...process.argv.slice(2)], {
    timeoutSeconds: isHeadless ? HEADLESS_TIMEOUT_SECONDS : Number.POSITIVE_INFINITY,
    onLine(line) {
      console.log(line);
      // With nobody watching, a broken script would hang until the timeout.
      if (isHeadless && isScriptError(line)) abort('One of its scripts failed.');
    },
  });
  function abort(reason: string): void {
    fault ??= reason;
    setTimeout(() => demo.stop(), ERROR_TAIL_MS).unref();
  }
  server.ended.then(() => abort('The server ended.'));

  const { code, timedOut } = await demo.exited;
  if (timedOut) fault = `It did not finish its race in ${HEADLESS_TIMEOUT_SECONDS} s.`;
  if (code === 0 && !fault) return;
  console.error(`The demo stopped. ${fault ?? `Godot ${code === null ? 'crashed' : `exited with code ${code}`}.`}`);
  process.exitCode = 1;
}

try {
  exitWhenInterrupted();
  const isHeadless = !hasDisplay();
  const godot = await findGodot({ graphics: !isHeadless });
  await import('./build.js');
  await importProject(godot, DEMO);
  const server = await startDemoServer();
  if (isHeadless) console.log('There is no display, so the autopilot races seven bots. That takes about a minute.');
  await playDemo(godot, server, isHeadless).finally(server.stop);
} catch (error) {
  if (!(error instanceof ToolError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
