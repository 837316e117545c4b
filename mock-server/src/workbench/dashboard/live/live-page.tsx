import { useEffect, useState } from 'preact/hooks';
import type {
  CourseMap,
  RacerDetail,
  RacerView,
  RoomSummary,
  RoomView,
  ServerView,
  ViolationView,
} from '../../api/types.js';
import { milliseconds, type Status, statusOf } from '../format.js';
import { MapView, type Pin } from '../map/map-view.js';
import { Banner, Waiting } from '../parts/parts.js';
import { Splits } from '../race/splits.js';
import { Standings } from '../race/standings.js';
import { keyOf, Violations } from '../race/violations.js';
import { usePolled } from '../requests.js';
import { linkTo, type Route } from '../route.js';
import { RacerPanel } from './racer-panel.js';
import { RoomBar } from './room-bar.js';

const RACING_POLL_MS = 120;
const IDLE_POLL_MS = 600;

function statusIn({ phase }: RoomView, { presence, fault, result, ready }: RacerView): Status {
  if (presence === 'left' && (!result || result.outcome === 'dnf')) return { text: 'left', tone: 'warn' };
  if (fault)
    return { text: `${fault.kind === 'cut' ? 'cut' : 'stalled'} ${Math.ceil(fault.secondsLeft)} s`, tone: 'warn' };
  if (presence === 'away') return { text: 'away', tone: 'warn' };
  if (result) return statusOf(result);
  return { text: phase === 'racing' ? 'watching' : ready ? 'ready' : 'not ready', tone: 'plain' };
}

function pinsOf({ racers }: RoomView): Pin[] {
  return racers.flatMap(({ id, name, state, presence, result }) =>
    state
      ? [{ id, name, position: state.position, isFaded: presence !== 'here' || result?.outcome === 'disqualified' }]
      : [],
  );
}

/** A person before a bot, and the first to join. */
function firstChoice({ racers }: RoomView): number | null {
  return racers.toSorted((a, b) => Number(a.bot) - Number(b.bot) || a.id - b.id)[0]?.id ?? null;
}

interface LiveProps {
  route: Route;
  server: ServerView;
  rooms: RoomSummary[];
}

function Room({ route, server, rooms, room }: LiveProps & { room: RoomView }) {
  const path = `rooms/${room.id}`;
  const raceId = room.race?.id;
  // The geometry comes a moment after the room opens, and a lobby may change its course.
  const version = `geometry=${room.hasGeometry}&race=${raceId}&course=${encodeURIComponent(room.course)}`;
  const { data: map } = usePolled<CourseMap>(`${path}/map?${version}`);
  const [marked, setMarked] = useState<ViolationView | null>(null);
  const [, chosen] = route.path;
  const selectedId = chosen ? (room.racers.find(({ id }) => String(id) === chosen)?.id ?? null) : firstChoice(room);
  const racerPath = `${path}/racers/${selectedId}`;
  const { data: racer } = usePolled<RacerDetail>(selectedId === null ? null : racerPath, IDLE_POLL_MS);
  const select = (id: number | null, violation: ViolationView | null = null): void => {
    route.rewrite(linkTo(['live', room.id, id]));
    setMarked(violation);
  };
  useEffect(() => setMarked(null), [raceId]);
  useEffect(() => void (chosen || select(selectedId)), [chosen, selectedId]);

  const listed = new Set(room.violations.map(keyOf));
  const violations = [...room.violations, ...(racer?.violations.filter((each) => !listed.has(keyOf(each))) ?? [])];
  const rows = room.racers.map((each) => ({ ...each, status: statusIn(room, each) }));
  return (
    <>
      <RoomBar server={server} rooms={rooms} room={room} racerId={selectedId} />
      <div class="stage">
        <div class="wide">
          {map && (
            <MapView
              map={map}
              sim={room.race?.seconds}
              pins={pinsOf(room)}
              violations={violations.filter((violation) => violation.raceId === raceId)}
              selectedId={selectedId}
              marked={marked}
              onSelect={select}
            />
          )}
          <Violations
            violations={violations}
            racers={room.racers}
            raceId={raceId}
            marked={marked}
            onMark={(violation) => select(violation.racerId, violation)}
          />
          <Splits rows={rows} race={room} />
        </div>
        <div class="side">
          <Standings
            title="Standings"
            rows={rows}
            lastColumn={{ title: 'Round trip', cell: ({ roundTrip }) => milliseconds(roundTrip) }}
            race={room}
            selectedId={selectedId}
            onSelect={select}
          />
          {racer && <RacerPanel key={racerPath} server={server} path={racerPath} room={room.name} racer={racer} />}
        </div>
      </div>
    </>
  );
}

/** The room and the racer go into the address as soon as they are shown, and then only the user changes them. */
export function LivePage(props: LiveProps) {
  const { route, rooms } = props;
  const open = rooms.filter(({ phase }) => phase !== 'closed');
  const newest = open.find(({ people }) => people > 0) ?? open[0];
  const [chosen] = route.path;
  const roomId = chosen || (newest ?? rooms[0])?.id;
  const periodOf = ({ phase }: RoomView): number => (phase === 'racing' ? RACING_POLL_MS : IDLE_POLL_MS);
  const { data: room, error, isMissing } = usePolled<RoomView>(`rooms/${roomId}`, periodOf);
  useEffect(() => void (chosen || route.rewrite(linkTo(['live', roomId]))), [chosen]);
  const successor = open.find(({ name }) => name === room?.name) ?? newest;
  return (
    <>
      {(isMissing || (room?.phase === 'closed' && successor)) && (
        <Banner tone="warn">
          {isMissing ? 'The server no longer has this room. ' : 'This room has closed. '}
          <a href={linkTo(['live', successor?.id])}>
            {successor ? (
              <>
                Go to the open room <bdi>{successor.name}</bdi>
              </>
            ) : (
              'Go to the latest room'
            )}
          </a>
        </Banner>
      )}
      {!isMissing && (room ? <Room key={room.id} {...props} room={room} /> : <Waiting error={error} />)}
    </>
  );
}
