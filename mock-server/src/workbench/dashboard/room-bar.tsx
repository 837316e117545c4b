import { useState } from 'preact/hooks';
import type { RoomSummary, RoomView, ServerView } from '../api/types.js';
import { clock, plural } from './format.js';
import { Badge, Choice, useControl } from './parts.js';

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

export function RoomBar({ server, rooms, room }: { server: ServerView; rooms: RoomSummary[]; room: RoomView }) {
  return (
    <div class="bar">
      <label>
        Room
        <select
          aria-label="Room"
          value={room.id}
          onChange={(event) => location.assign(`#/live/${event.currentTarget.value}`)}
        >
          {rooms.map((each) => (
            <option key={each.id} value={each.id}>
              {describe(each)}
            </option>
          ))}
        </select>
      </label>
      <h1>
        <bdi>{room.course}</bdi>
      </h1>
      <Badge text={room.phase} tone={room.phase === 'racing' ? 'live' : 'plain'} />
      <Badge text={room.enforced ? 'enforce' : 'watch'} tone="plain" />
      {room.race && <span class="clock">{clock(room.race.seconds)}</span>}
      {room.race?.over && server.storesData && <a href={`#/replay/${room.race.id}`}>Replay this race</a>}
      {room.phase !== 'closed' && <RaceControls server={server} room={room} />}
    </div>
  );
}
