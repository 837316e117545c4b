import type { IncomingMessage, ServerResponse } from 'node:http';
import type { z } from 'zod';

export const MAX_BODY_BYTES = 16 * 1024;

/** A request that is refused, with a sentence for its sender. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** An answer that is not JSON. */
export class Content {
  constructor(
    readonly type: string,
    readonly body: string | Buffer,
    readonly headers: Record<string, string> = {},
  ) {}
}

export interface Call {
  /** What stood for each `:name` of the route's path. */
  params: Record<string, string>;
  query: URLSearchParams;
  body: unknown;
}

/** By method and path, as in `GET /api/rooms/:room`. */
export type Routes = Record<string, (call: Call) => unknown>;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

export function send(response: ServerResponse, status: number, answer: unknown, headers = {}): void {
  const content = answer instanceof Content ? answer : new Content('application/json', JSON.stringify(answer));
  response.writeHead(status, {
    ...HEADERS,
    'content-type': `${content.type}; charset=utf-8`,
    ...content.headers,
    ...headers,
  });
  response.end(content.body);
}

function paramsIn(pattern: string, path: string): Call['params'] | null {
  const expression = pattern.replaceAll('.', '\\.').replace(/:(\w+)/g, '(?<$1>\\w+)');
  const match = new RegExp(`^${expression}$`).exec(path);
  return match && { ...match.groups };
}

export function findRoute(routes: Routes, method: string, path: string): [Routes[string], Call['params']] {
  const allowed: string[] = [];
  for (const [route, handle] of Object.entries(routes)) {
    const [itsMethod = '', pattern = ''] = route.split(' ');
    const params = paramsIn(pattern, path);
    if (!params) continue;
    if (itsMethod === (method === 'HEAD' ? 'GET' : method)) return [handle, params];
    allowed.push(itsMethod);
  }
  if (allowed.length === 0) throw new ApiError(404, 'There is no such route. See docs/api.md.');
  throw new ApiError(405, `This route takes ${allowed.join(' or ')}.`, { allow: allowed.join(', ') });
}

function readBytes(request: IncomingMessage): Promise<Buffer> {
  const tooLarge = new ApiError(413, `A body takes at most ${MAX_BODY_BYTES} bytes.`, { connection: 'close' });
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) return Promise.reject(tooLarge);
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on('data', (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes > MAX_BODY_BYTES) reject(tooLarge);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new ApiError(400, 'The body was cut short.')));
  });
}

/** Even an empty body must be marked as JSON, which no form can do, and no foreign script without asking first. */
export async function readJson(request: IncomingMessage): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new ApiError(415, 'Send the header "Content-Type: application/json".');
  }
  const text = new TextDecoder().decode(await readBytes(request));
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    throw new ApiError(400, `The body is not JSON: ${(error as Error).message}.`);
  }
}

export function checked<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(input);
  if (!error) return data;
  const flaws = error.issues.map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new ApiError(400, `${flaws.slice(0, 3).join('. ')}.`);
}
