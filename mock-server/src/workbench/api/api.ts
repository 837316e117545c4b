import type { RequestListener } from 'node:http';
import { every } from '../../simulation/scheduler.js';
import type { Served } from './context.js';
import { addControlRoutes } from './control-routes.js';
import { Drawings } from './drawings.js';
import { Guard } from './guard.js';
import { createApp, listenerOf } from './guarded-app.js';
import { Journal } from './journal.js';
import { addLiveRoutes } from './live-routes.js';
import { dashboardPage } from './page.js';
import { addRecordRoutes } from './record-routes.js';
import { addResultRoutes } from './result-routes.js';
import { SAMPLE_SECONDS } from './telemetry.js';

/** The dashboard and its HTTP API, for one server. */
export class Api {
  readonly token: string;
  /** A link that opens the dashboard on this machine. */
  readonly url: string;
  readonly handle: RequestListener;
  private readonly drawings = new Drawings();

  constructor(server: Served, guard = new Guard(server.address)) {
    const journal = new Journal(server.host, server.now);
    server.host.options.observers.push(journal.observer);
    every(server.scheduler, SAMPLE_SECONDS, () => journal.sample());
    const app = createApp(guard, server.host.options.onError);
    app.get('/', dashboardPage);
    for (const addRoutes of [addLiveRoutes, addControlRoutes, addRecordRoutes, addResultRoutes])
      addRoutes(app, { ...server, journal, drawings: this.drawings });
    this.handle = listenerOf(app);
    // Node loads its HTTP classes at their first use, which would hold the rooms for a tenth of a second.
    void Response.json(null).text();
    app.router.match('GET', '/');
    this.token = guard.token;
    this.url = `${server.url.replace(/^ws/, 'http')}/${guard.alwaysNeedsToken ? `?token=${encodeURIComponent(this.token)}` : ''}`;
  }

  close(): Promise<void> {
    return this.drawings.stop();
  }
}
