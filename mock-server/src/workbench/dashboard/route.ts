import { useEffect, useState } from 'preact/hooks';

type Query = Record<string, string | number | null | undefined>;

/** An address such as `#/replay/RACE/RACER?at=12`. What a page shows is in it, so that Back and a reload keep it. */
export interface Route {
  hash: string;
  page: string;
  path: string[];
  query: Record<string, string | undefined>;
  /** Changes the address without a step for Back. It does nothing once the user has gone elsewhere. */
  rewrite(link: string): void;
}

/** Empty, or with its question mark. */
export function queryText(query: Query): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '');
  return given.length > 0 ? `?${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}` : '';
}

export function linkTo(path: (string | number | null | undefined)[], query: Query = {}): string {
  return `#/${path.filter((step) => (step ?? '') !== '').join('/')}${queryText(query)}`;
}

export const replayLink = (raceId: string, racerId?: number | null, at?: number): string =>
  linkTo(['replay', raceId, racerId], { at });

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const [steps = '', ...rest] = hash.split('?');
  const [, page, ...path] = steps.split('/');
  const rewrite = (link: string): void => {
    if (location.hash !== hash) return;
    history.replaceState(null, '', link);
    setHash(location.hash);
  };
  return { hash, page: page || 'live', path, query: Object.fromEntries(new URLSearchParams(rest.join('?'))), rewrite };
}
