import { useState } from 'preact/hooks';
import type { RoomSummary, RoomView, ServerView } from '../../api/types.js';
import { clock, plural } from '../format.js';
import { Badge, Choice, useControl } from '../parts/parts.js';
import { ModeBadge } from '../race/standings.js';
import { linkTo, replayLink } from '../route.js';

const describe = ({ name, phase, people, bots }: RoomSummary): string =>
  `${name || '(no name)'} · ${phase === 'closed' ? 'closed' : plural(people + bots, 'racer')}`;

function RaceControls({ server, room }: { server: ServerView; room: RoomView }) {
  const control = useControl();
  const [cheat, setCheat] = useState('speed');
  const path = `rooms/${room.id}`;
  const isUnderWay = room.phase === 'countdown' || room.phase === 'racing';
  const joins = `has joined, and races from the next start${isUnderWay ? ': restart to see it now' : ''}.`;
  return (
    <div class="controls">
      <button type="button" onClick={() => control(`${path}/bots`, {}, `A bot ${joins}`)}>
        Add bot
      </button>
      <Choice label="Cheat" value={cheat} options={server.cheats} onChange={setCheat} />
      <button type="button" onClick={() => control(`${path}/bots`, { cheat }, `A cheat ${joins}`)}>
        Add cheat
      </button>
      <button
        type="button"
        class="primary"
        onClick={() =>
          isUnderWay
            ? control(`${path}/restart`, {}, 'The race restarts after its results.')
            : control(`${path}/start`, {}, 'The race starts as soon as someone is ready.')
        }
      >
        {isUnderWay ? 'Restart race' : 'Start race'}
      </button>
    </div>
  );
}

interface RoomBarProps {
  server: ServerView;
  rooms: RoomSummary[];
  room: RoomView;
  /** The selected one, on whom the replay opens. */
  racerId: number | null;
}

export function RoomBar({ server, rooms, room, racerId }: RoomBarProps) {
  return (
    <div class="bar">
      <Choice
        label="Room"
        value={String(room.id)}
        options={rooms.map((each) => [String(each.id), describe(each)])}
        onChange={(id) => location.assign(linkTo(['live', id]))}
      />
      <h1>
        <bdi>{room.course}</bdi>
      </h1>
      <Badge text={room.phase} tone={room.phase === 'racing' ? 'live' : 'plain'} />
      <ModeBadge enforced={room.enforced} />
      {room.race && <span class="clock">{clock(room.race.seconds)}</span>}
      {room.race && server.storesData && <a href={replayLink(room.race.id, racerId)}>Replay this race</a>}
      {room.phase !== 'closed' && <RaceControls server={server} room={room} />}
    </div>
  );
}
