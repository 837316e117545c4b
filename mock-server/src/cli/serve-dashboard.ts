import type { RunningServer } from '../server/start-server.js';
import { phoneAddresses } from '../workbench/api/addresses.js';

export function reportDashboard({ api, address, port }: RunningServer): void {
  if (api) {
    console.log(`The dashboard is at ${api.url}`);
    console.log(`Its token, for other machines and proxies: ${api.token}`);
  }
  for (const each of phoneAddresses(address, port)) console.log(`Phones can join at ws://${each}`);
}
