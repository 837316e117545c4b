import type { Logger } from 'pino';
import { DEFAULT_DRAIN_SECONDS } from '../server/drain.js';
import type { RunningServer } from '../server/start-server.js';

/** Resolves when a signal has stopped the server. With `drainSeconds`, SIGTERM drains as SIGHUP does. */
export function stopOnSignals(server: RunningServer, drainSeconds: number | undefined, log: Logger): Promise<void> {
  let isDraining = false;
  return new Promise((stopped) => {
    const stop = (signal: string): void => {
      log.info({ event: 'stop', signal }, `${signal}: stopping. Races end with the results so far.`);
      void server.close().finally(stopped);
    };
    const drain = (signal: string): void => {
      const seconds = drainSeconds ?? DEFAULT_DRAIN_SECONDS;
      if (isDraining) return;
      isDraining = true;
      log.info({ event: 'drain', signal, seconds }, `${signal}: draining. Races have up to ${seconds} s to finish.`);
      void server.drain(seconds).finally(stopped);
    };
    // A terminal that closes sends SIGHUP more than once. The second of any other signal ends the process at once.
    process.on('SIGHUP', drain);
    process.once('SIGINT', stop);
    process.once('SIGTERM', (signal) => {
      if (drainSeconds === undefined || isDraining) return stop(signal);
      process.once('SIGTERM', stop);
      drain(signal);
    });
  });
}
