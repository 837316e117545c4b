import type { HttpBindings } from '@hono/node-server';
import type { Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { createMiddleware } from 'hono/factory';
import type { z } from 'zod';
import { describeIssue, STOCK_MESSAGE } from '../../text/schema-issue.js';
import { ApiError } from './api-error.js';

const MAX_BODY_BYTES = 16 * 1024;
const MAX_FLAWS_TOLD = 3;

export type App = Hono<{ Bindings: HttpBindings }>;
/** One request, and the means to answer it. */
export type Call = Context;

export { ApiError };

export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input, { error: () => STOCK_MESSAGE });
  if (!error) return data;
  const flaws = error.issues.slice(0, MAX_FLAWS_TOLD).map((issue) => describeIssue(issue, input, 'The body').cause);
  throw new ApiError(400, flaws.join(' '));
}

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new ApiError(413, `A body takes at most ${MAX_BODY_BYTES} bytes.`, { connection: 'close' });
  },
});

async function jsonOf(call: Call): Promise<unknown> {
  // `bodyLimit` copies the request with the global `Request`, which cannot copy the adapter's stand-in for one.
  const { url, method, headers, body } = call.req.raw;
  call.req.raw = new Request(url, { method, headers, body, duplex: 'half' });
  try {
    await limitBody(call, async () => {});
    return JSON.parse((await call.req.text()).trim() || '{}');
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const isNotJson = error instanceof SyntaxError;
    throw new ApiError(400, isNotJson ? `The body is not JSON: ${error.message}.` : 'The body was cut short.');
  }
}

/** Every POST route starts with this. Its handler finds the checked body in `call.var.body`. */
export function takes<Schema extends z.ZodType>(schema: Schema) {
  return createMiddleware<{ Variables: { body: z.output<Schema> } }>(async (call, next) => {
    // Even an empty body must be marked as JSON, which no form can do, and no foreign script without asking first.
    if (!/^application\/json\s*(;|$)/i.test(call.req.header('content-type') ?? '')) {
      throw new ApiError(415, 'Send the header "Content-Type: application/json".');
    }
    call.set('body', checked(schema, await jsonOf(call)));
    await next();
  });
}
