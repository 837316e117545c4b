import type { RequestListener } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { methodNotAllowed } from 'hono/method-not-allowed';
import { Refusal } from '../../protocol/errors.js';
import { StorageFault } from '../../storage/fault.js';
import { InputError } from '../../text/input-error.js';
import type { Guard } from './guard.js';
import { ApiError, type App } from './http.js';

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

function refusal({ status, message, headers }: ApiError): Response {
  return Response.json({ error: message }, { status, headers });
}

/** A route may set a policy of its own. */
function withOurHeaders(response: Response): Response {
  const { headers } = response;
  for (const [name, value] of Object.entries(HEADERS)) if (!headers.has(name)) headers.set(name, value);
  headers.set('content-type', `${headers.get('content-type')}; charset=utf-8`);
  return response;
}

function refuseMethod(methods: string[]): Response {
  const allowed = methods.filter((method) => method !== 'HEAD');
  return refusal(new ApiError(405, `This route takes ${allowed.join(' or ')}.`, { allow: allowed.join(', ') }));
}

/** An app with no routes yet. It admits only whom the guard does, and answers whatever goes wrong in JSON. */
export function createApp(guard: Guard, onError: (error: unknown) => void): App {
  const app: App = new Hono();
  app.use((call, next) => {
    guard.admit(call.env.incoming, new URL(call.req.url));
    return next();
  });
  app.use(methodNotAllowed({ app, onMethodNotAllowed: (_call, methods) => refuseMethod(methods) }));
  app.notFound(() => refusal(new ApiError(404, 'There is no such route. See docs/reference/api.md.')));
  app.onError((error) => {
    if (error instanceof ApiError) return refusal(error);
    if (error instanceof StorageFault) return refusal(new ApiError(503, error.message));
    if (error instanceof InputError) return refusal(new ApiError(400, error.message));
    if (error instanceof Refusal) return refusal(new ApiError(409, error.message));
    onError(error);
    return refusal(new ApiError(500, 'The server hit an error. See its log.'));
  });
  return app;
}

export function listenerOf(app: App): RequestListener {
  return getRequestListener(async (request, bindings) => withOurHeaders(await app.fetch(request, bindings)), {
    // As a library we run in a studio's process, whose `Request` and `Response` are not ours to replace.
    overrideGlobalObjects: false,
    // For HTTP/1.0, which may name no host.
    hostname: 'server',
    errorHandler: () => withOurHeaders(refusal(new ApiError(400, 'The path or the host cannot be read.'))),
  });
}
