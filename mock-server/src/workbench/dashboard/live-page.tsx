import { useEffect, useState } from 'preact/hooks';
import type { CourseMap, RacerDetail, RacerView, RoomSummary, RoomView, ServerView } from '../api/types.js';
import { milliseconds, type Status, statusOf } from './format.js';
import { MapView, type Pin } from './map-view.js';
import { Waiting } from './parts.js';
import { RacerPanel } from './racer-panel.js';
import { usePolled } from './requests.js';
import { RoomBar } from './room-bar.js';
import { Splits, Standings } from './standings.js';
import { keyOf, Violations } from './violations.js';

const ROOM_POLL_MS = 120;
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

/** A person before a bot, and the same one as places change. */
function firstChoice({ racers }: RoomView): number | null {
  const rank = ({ bot }: RacerView): number => Number(bot);
  return racers.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id)[0]?.id ?? null;
}

export function LivePage({
  server,
  rooms,
  summary,
}: {
  server: ServerView;
  rooms: RoomSummary[];
  summary: RoomSummary;
}) {
  const path = `rooms/${summary.id}`;
  const { data: room, error } = usePolled<RoomView>(path, summary.phase === 'racing' ? ROOM_POLL_MS : IDLE_POLL_MS);
  // The geometry comes a moment after the room opens.
  const { data: map } = usePolled<CourseMap>(room && `${path}/map?geometry=${room.hasGeometry}&race=${room.race?.id}`);
  const [chosenId, setChosenId] = useState<number | null>(null);
  const [marked, setMarked] = useState<string | null>(null);
  const selectedId = chosenId ?? (room && firstChoice(room));
  const racerPath = `${path}/racers/${selectedId}`;
  const { data: racer } = usePolled<RacerDetail>(selectedId === null ? null : racerPath, IDLE_POLL_MS);
  useEffect(() => setMarked(null), [room?.race?.id]);
  if (!room) return <Waiting error={error} />;

  const select = (id: number): void => {
    setChosenId(id);
    setMarked(null);
  };
  const listed = new Set(room.violations.map(keyOf));
  const violations = [...room.violations, ...(racer?.violations.filter((each) => !listed.has(keyOf(each))) ?? [])];
  const rows = room.racers.map((each) => ({
    ...each,
    status: statusIn(room, each),
    note: milliseconds(each.roundTrip),
  }));
  return (
    <>
      <RoomBar server={server} rooms={rooms} room={room} />
      <div class="stage">
        <div class="wide">
          {map && (
            <MapView
              map={map}
              sim={room.race?.seconds ?? 0}
              pins={pinsOf(room)}
              violations={violations}
              selectedId={selectedId}
              marked={marked}
              onSelect={select}
            />
          )}
          <Violations
            violations={violations}
            racers={room.racers}
            raceId={room.race?.id}
            marked={marked}
            onMark={(violation) => {
              setChosenId(violation.racerId);
              setMarked(keyOf(violation));
            }}
          />
          <Splits rows={rows} />
        </div>
        <div class="side">
          <Standings
            title="Standings"
            noteTitle="Round trip"
            rows={rows}
            gates={room.gates}
            selectedId={selectedId}
            onSelect={select}
          />
          {racer && <RacerPanel server={server} path={racerPath} racer={racer} />}
        </div>
      </div>
    </>
  );
}
