import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from '../../protocol/errors.js';
import { every } from '../../simulation/scheduler.js';
import { InputError } from '../../text/input-error.js';
import type { Served } from './context.js';
import { controlRoutes } from './control-routes.js';
import { Guard } from './guard.js';
import { ApiError, findRoute, type Routes, readJson, send } from './http.js';
import { Journal } from './journal.js';
import { liveRoutes } from './live-routes.js';
import { dashboardPage } from './page.js';
import { recordRoutes } from './record-routes.js';
import { SAMPLE_SECONDS } from './telemetry.js';

/** Only the path and the query of a request's target are used. */
const ANY_ORIGIN = 'http://server';

/** The dashboard and its HTTP API, for one server. */
export class Api {
  readonly token: string;
  /** A link that opens the dashboard on this machine. */
  readonly url: string;
  private readonly guard: Guard;
  private readonly routes: Routes;

  constructor(private readonly server: Served) {
    const journal = new Journal(server.host, server.now);
    server.host.options.observers.push(journal.observer);
    every(server.scheduler, SAMPLE_SECONDS, () => journal.sample());
    const context = { ...server, journal };
    this.routes = {
      'GET /': dashboardPage,
      ...liveRoutes(context),
      ...controlRoutes(context),
      ...recordRoutes(context),
    };
    this.guard = new Guard(server.address);
    this.token = this.guard.token;
    this.url = `${server.url.replace(/^ws/, 'http')}/${this.guard.alwaysNeedsToken ? `?token=${this.token}` : ''}`;
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      send(response, 200, await this.answer(request));
    } catch (error) {
      const { status, message, headers } = this.refusalFor(error);
      send(response, status, { error: message }, headers);
    }
  }

  private async answer(request: IncomingMessage): Promise<unknown> {
    const { method = 'GET', url: target = '/' } = request;
    if (!URL.canParse(target, ANY_ORIGIN)) throw new ApiError(400, 'The path cannot be read.');
    const url = new URL(target, ANY_ORIGIN);
    this.guard.admit(request, url);
    const [handle, params] = findRoute(this.routes, method, url.pathname);
    return handle({ params, query: url.searchParams, body: method === 'POST' ? await readJson(request) : null });
  }

  private refusalFor(error: unknown): ApiError {
    if (error instanceof ApiError) return error;
    if (error instanceof InputError) return new ApiError(400, error.message);
    if (error instanceof Refusal) return new ApiError(409, error.message);
    this.server.host.options.onError(error);
    return new ApiError(500, 'The server hit an error. See its log.');
  }
}
