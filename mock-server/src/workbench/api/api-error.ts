import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** A request that is refused, with a sentence for its sender. */
export class ApiError extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}
