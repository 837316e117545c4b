import { useEffect, useState } from 'preact/hooks';
import type { RoomSummary, ServerView } from '../api/types.js';
import { ConnectPage } from './connect-page.js';
import type { Status } from './format.js';
import { HistoryPage } from './history-page.js';
import { LivePage } from './live-page.js';
import { Announce, Waiting } from './parts.js';
import { ReplayPage } from './replay-page.js';
import { ReportsPage } from './reports-page.js';
import { usePolled } from './requests.js';

const ROOMS_POLL_MS = 1000;
const SERVER_POLL_MS = 3000;
const TOAST_MS = 6000;
const TABS = { live: 'Live', history: 'History', reports: 'Reports', connect: 'Connect' };

/** The parts of an address such as `#/replay/RACE/RACER`. */
function useRoute(): string[] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return hash.split('/').slice(1);
}

/** The room to show when the address names none. It gives way only to a newer one, and only once it has no people. */
function useDefaultRoom(rooms: RoomSummary[]): RoomSummary | undefined {
  const [keptId, setKeptId] = useState<number | undefined>(undefined);
  const kept = rooms.find(({ id }) => id === keptId);
  const [newest] = rooms;
  const room = kept && newest && (kept.people > 0 || kept.id > newest.id) ? kept : newest;
  useEffect(() => setKeptId(room?.id), [room?.id]);
  return room;
}

function Page({ route, server, rooms }: { route: string[]; server: ServerView; rooms: RoomSummary[] }) {
  const [page, first = '', second] = route;
  const defaultRoom = useDefaultRoom(rooms);
  if (page === 'history') return <HistoryPage />;
  if (page === 'reports') return <ReportsPage />;
  if (page === 'replay') return <ReplayPage key={first} raceId={first} racerId={second ? Number(second) : null} />;
  const room = rooms.find(({ id }) => String(id) === first) ?? defaultRoom;
  if (page === 'connect' || !room) return <ConnectPage server={server} isEmpty={!room} />;
  return <LivePage key={room.id} server={server} rooms={rooms} summary={room} />;
}

export function App() {
  const route = useRoute();
  const { data: server } = usePolled<ServerView>('server', SERVER_POLL_MS);
  const { data: rooms, error } = usePolled<RoomSummary[]>('rooms', ROOMS_POLL_MS);
  const [toast, setToast] = useState<Status | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setToast(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  const tab = route[0] === 'replay' ? 'history' : route[0] || 'live';
  const phoneAddress = server?.phoneAddresses[0];
  return (
    <Announce.Provider value={setToast}>
      <header class="top">
        <strong>Ghostline</strong>
        <nav aria-label="Pages">
          {Object.entries(TABS).map(([page, label]) => (
            <a key={page} href={`#/${page}`} aria-current={page === tab ? 'page' : undefined}>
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
        {server && rooms && <Page key={server.startedAt} route={route} server={server} rooms={rooms} />}
      </main>
      <div role="status">{toast && <p class={`toast ${toast.tone}`}>{toast.text}</p>}</div>
    </Announce.Provider>
  );
}
