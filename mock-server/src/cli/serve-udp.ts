import type { Command } from 'commander';
import type { Logger } from 'pino';
import { DISCOVERY_PORT } from '../protocol/discovery.js';
import type { UdpSettings } from '../server/listeners.js';
import type { RunningServer } from '../server/start-server.js';
import { isLoopback } from '../workbench/api/addresses.js';
import { wholeNumber } from './arguments.js';

export function addUdpOptions(serve: Command): void {
  serve
    .option('--enet', 'also take enet://, on UDP with the same port number')
    .option('--announce [name]', "let games on the local network find the server, under this name or the machine's")
    .option('--announce-port <port>', 'the UDP port that those games ask on', wholeNumber(1, 65535), DISCOVERY_PORT);
}

export function reportUdp(server: RunningServer, { enet, announce, announcePort }: UdpSettings, start: Logger): void {
  if (enet) start.info(`ENet is on ${server.url.replace(/^ws/, 'enet')}`);
  if (announce === undefined) return;
  start.info(`Games that search on UDP port ${announcePort} will find this server.`);
  if (!isLoopback(server.address)) return;
  start.warn('It listens on loopback only, so phones can neither find nor reach it. Add --host 0.0.0.0 for them.');
}
