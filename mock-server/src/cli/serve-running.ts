import { type Command, Option } from 'commander';
import { MAX_DRAIN_SECONDS } from '../server/drain.js';
import { decimalNumber, passwordOption } from './arguments.js';
import { LOG_FORMATS, type LogFormat } from './logger.js';

export interface RunningFlags {
  logFormat: LogFormat;
  drain?: number;
}

/** For a server that is left running. */
export function addRunningOptions(serve: Command): void {
  const token = new Option('--admin-token <token>', "the dashboard's and the metrics' token, in place of a new one");
  serve
    .addOption(token.env('GHOSTLINE_ADMIN_TOKEN'))
    .addOption(passwordOption('what a game must know to join'))
    .addOption(new Option('--log-format <format>', 'of what it prints').choices(LOG_FORMATS).default('text'))
    .option('--drain <seconds>', 'on SIGTERM, give races this long to finish', decimalNumber(0, MAX_DRAIN_SECONDS))
    .option('--no-metrics', 'serve no /metrics for Prometheus');
}
