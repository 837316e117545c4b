import { useEffect, useRef, useState } from 'preact/hooks';
import type { RoomSummary, ServerView } from '../api/types.js';
import { ConnectPage } from './connect-page.js';
import type { Status } from './format.js';
import { BestTimesPage } from './history/best-times-page.js';
import { HistoryPage } from './history/history-page.js';
import { LivePage } from './live/live-page.js';
import { Announce, Banner, Waiting } from './parts/parts.js';
import { ReplayPage } from './replay/replay-page.js';
import { ReportsPage } from './reports/reports-page.js';
import { usePolled } from './requests.js';
import { type Route, useRoute } from './route.js';
import { TestersPage } from './testers/testers-page.js';

const ROOMS_POLL_MS = 1000;
const SERVER_POLL_MS = 3000;
const TOAST_MS = 6000;
const TABS = {
  live: 'Live',
  testers: 'Testers',
  history: 'History',
  best: 'Best times',
  reports: 'Reports',
  connect: 'Connect',
};

function Page({ route, server, rooms }: { route: Route; server: ServerView; rooms: RoomSummary[] }) {
  const { page, path, query } = route;
  if (page === 'testers') return <TestersPage route={route} />;
  if (page === 'history') return <HistoryPage route={route} />;
  if (page === 'best') return <BestTimesPage />;
  if (page === 'reports') return <ReportsPage route={route} />;
  if (page === 'replay') return <ReplayPage key={`${path[0]} ${query.at}`} route={route} />;
  if (page === 'connect' || rooms.length === 0) return <ConnectPage server={server} isEmpty={rooms.length === 0} />;
  return <LivePage route={route} server={server} rooms={rooms} />;
}

/** Where each tab was left, so that it opens there again. */
function useTabLinks(route: Route, startedAt: string | undefined): Map<string, string> {
  const links = useRef(new Map<string, string>()).current;
  const knownStart = useRef(startedAt);
  if (route.hash) links.set(route.page, route.hash);
  useEffect(() => {
    // A restarted server numbers its rooms anew.
    if (knownStart.current) {
      links.delete('live');
      if (route.page === 'live') route.rewrite('#/live');
    }
    knownStart.current = startedAt;
  }, [startedAt]);
  return links;
}

export function App() {
  const route = useRoute();
  const { data: server } = usePolled<ServerView>('server', SERVER_POLL_MS);
  const { data: rooms, error } = usePolled<RoomSummary[]>('rooms', ROOMS_POLL_MS);
  const links = useTabLinks(route, server?.startedAt);
  const [toast, setToast] = useState<Status | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setToast(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  useEffect(() => void scrollTo(0, 0), [route.page]);
  const tab = route.page === 'replay' ? 'history' : route.page;
  const phoneAddress = server?.phoneAddresses[0];
  return (
    <Announce.Provider value={setToast}>
      <header class="top">
        <strong>Ghostline</strong>
        <nav aria-label="Pages">
          {Object.entries(TABS).map(([page, label]) => (
            <a key={page} href={links.get(page) ?? `#/${page}`} aria-current={page === tab ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
        <a class="address" href="#/connect">
          {phoneAddress ? `Phones: ws://${phoneAddress}` : server?.url}
        </a>
      </header>
      <main>
        {(error || !server || !rooms) && <Waiting error={error} />}
        {server?.storageProblem && <Banner tone="bad">{server.storageProblem}</Banner>}
        {server && rooms && <Page key={server.startedAt} route={route} server={server} rooms={rooms} />}
      </main>
      <div role="status">{toast && <p class={`toast ${toast.tone}`}>{toast.text}</p>}</div>
    </Announce.Provider>
  );
}
