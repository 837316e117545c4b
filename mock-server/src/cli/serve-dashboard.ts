import type { Logger } from 'pino';
import type { RunningServer } from '../server/start-server.js';
import { phoneAddresses } from '../workbench/api/addresses.js';

/** A token that lasts beyond this run stays out of the log. */
export function reportDashboard({ api, address, port }: RunningServer, isTokenFixed: boolean, start: Logger): void {
  if (api) {
    start.info(`The dashboard is at ${isTokenFixed ? api.url.split('?')[0] : api.url}`);
    if (isTokenFixed) start.info('Its token, for other machines and proxies, is the one that you set.');
    else start.info(`Its token, for other machines and proxies: ${api.token}`);
  }
  for (const each of phoneAddresses(address, port)) start.info(`Phones can join at ws://${each}`);
}
