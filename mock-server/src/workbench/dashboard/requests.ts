import { useEffect, useState } from 'preact/hooks';

const TIMEOUT_MS = 20_000;
const RETRY_MS = 2000;

export const token = new URLSearchParams(location.search).get('token');

/** Paths are relative, so that a proxy may serve the page under any. */
export const downloadLink = (path: string): string =>
  `api/${path}${token ? `?token=${encodeURIComponent(token)}` : ''}`;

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
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export interface Polled<Answer> {
  data: Answer | null;
  error: string | null;
}

/** Asks every `periodMs` while the page is visible; with no period, until it has an answer. */
export function usePolled<Answer>(path: string | null, periodMs?: number): Polled<Answer> {
  const [latest, setLatest] = useState<Polled<Answer> & { path: string | null }>({ path, data: null, error: null });
  useEffect(() => {
    if (path === null) return;
    let timer = 0;
    let isWanted = true;
    const poll = async (): Promise<void> => {
      let waitMs = periodMs;
      try {
        if (document.hidden) waitMs ??= RETRY_MS;
        else {
          const data = await request<Answer>(path);
          if (isWanted) setLatest({ path, data, error: null });
        }
      } catch (error) {
        waitMs = RETRY_MS;
        const { message } = error as Error;
        if (isWanted) setLatest((last) => ({ path, data: last.path === path ? last.data : null, error: message }));
      }
      if (isWanted && waitMs !== undefined) timer = setTimeout(poll, waitMs);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, periodMs]);
  return latest.path === path ? latest : { data: null, error: null };
}
