import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Host } from '../host/host.js';
import type { Api } from '../workbench/api/api.js';
import { ApiError } from '../workbench/api/api-error.js';
import type { Guard } from '../workbench/api/guard.js';
import type { DataFolder } from '../workbench/data-folder.js';
import type { Metrics } from './metrics.js';

interface Routed {
  host: Host;
  data: DataFolder | null;
  now(): number;
  guard: Guard;
  api: Api | null;
  metrics: Metrics | null;
}

function reply(response: ServerResponse, status: number, body: string, headers: Record<string, string> = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store', ...headers }).end(body);
}

/** Anybody may ask, so it holds no path and no secret. */
function health({ host, data, now }: Routed): object {
  const storage = data?.state ?? null;
  return { time: now(), status: host.isStopping ? 'draining' : (storage?.status ?? 'ok'), storage };
}

async function sendMetrics({ registry }: Metrics, guard: Guard, request: IncomingMessage, response: ServerResponse) {
  try {
    guard.admit(request, new URL(request.url ?? '', 'http://server'));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return reply(response, error.status, JSON.stringify({ error: error.message }), error.headers);
  }
  reply(response, 200, await registry.metrics(), { 'content-type': registry.contentType });
}

/** Answers `/health` and `/metrics`, and leaves every other path to the API, if the server has one. */
export function route(server: Routed): RequestListener {
  const { host, guard, api, metrics } = server;
  return (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/health') reply(response, host.isStopping ? 503 : 200, JSON.stringify(health(server)));
    else if (path === '/metrics' && metrics) sendMetrics(metrics, guard, request, response).catch(host.options.onError);
    else if (api) api.handle(request, response);
    else reply(response, 404, JSON.stringify({ error: 'There is no such route.' }));
  };
}
