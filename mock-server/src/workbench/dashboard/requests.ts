import { useEffect, useState } from 'preact/hooks';
import { queryText } from './route.js';

const TIMEOUT_MS = 20_000;
const RETRY_MS = 2000;
const HIDDEN_MS = 500;

/** No token holds a space, so one is a `+` that was typed into the link as it is. */
export const token = new URLSearchParams(location.search).get('token')?.replaceAll(' ', '+');

/** Paths are relative, so that a proxy may serve the page under any. */
export const downloadLink = (path: string, query: object = {}): string =>
  `api/${path}${queryText({ ...query, token })}`;

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** With a body it is a POST. A refusal throws the server's sentence. */
export async function request<Answer>(path: string, body?: object): Promise<Answer> {
  const response = await fetch(`api/${path}`, {
    method: body ? 'POST' : 'GET',
    body: body && JSON.stringify(body),
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new Error('The server does not answer. Is ghostline serve still running?');
  });
  const answer = await response.json().catch(() => ({ error: `The server answered with status ${response.status}.` }));
  if (!response.ok) throw new Refusal(response.status, answer.error);
  return answer;
}

export interface Polled<Answer> {
  data: Answer | null;
  error: string | null;
  /** The server has no such thing. */
  isMissing: boolean;
}

const UNANSWERED = { data: null, error: null, isMissing: false };
/** Asking again would get the same refusal. */
const LASTING_STATUSES = [400, 404, 409];

/** Asks again after each period, while the page is visible. With no period, it asks until it has an answer. */
export function usePolled<Answer>(
  path: string | null,
  periodMs?: number | ((answer: Answer) => number | undefined),
): Polled<Answer> {
  const [latest, setLatest] = useState<Polled<Answer> & { path: string | null }>({ path, ...UNANSWERED });
  useEffect(() => {
    if (path === null) return;
    let timer = 0;
    let isWanted = true;
    const poll = async (): Promise<void> => {
      let waitMs: number | undefined = HIDDEN_MS;
      try {
        if (!document.hidden) {
          const data = await request<Answer>(path);
          waitMs = typeof periodMs === 'function' ? periodMs(data) : periodMs;
          if (isWanted) setLatest({ path, ...UNANSWERED, data });
        }
      } catch (error) {
        const { message, status } = error as Refusal;
        waitMs = LASTING_STATUSES.includes(status) ? undefined : RETRY_MS;
        const failure = { path, error: message, isMissing: status === 404 };
        if (isWanted) setLatest((last) => ({ ...failure, data: last.path === path ? last.data : null }));
      }
      if (isWanted && waitMs !== undefined) timer = setTimeout(poll, waitMs);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path]);
  return latest.path === path ? latest : UNANSWERED;
}
