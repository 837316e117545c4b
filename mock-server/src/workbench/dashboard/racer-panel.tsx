import { useEffect, useState } from 'preact/hooks';
import type { EventView, RacerDetail, ServerView } from '../api/types.js';
import { type Tone, timeOfDay } from './format.js';
import { Card, Choice, Name, useControl } from './parts.js';
import { linesOf, Plot } from './plot.js';

const TONES: Partial<Record<EventView['kind'], Tone>> = { strike: 'bad', away: 'warn', resumed: 'good', left: 'warn' };

interface PanelProps {
  server: ServerView;
  /** The racer's path in the API. */
  path: string;
  racer: RacerDetail;
}

function LinkControls({ server, path, racer }: PanelProps) {
  const control = useControl();
  const [length, setLength] = useState('5');
  const seconds = Number(length);
  // The choice shows at once, and not only after the next poll.
  const [network, setNetwork] = useState(racer.network);
  useEffect(() => setNetwork(racer.network), [racer.network]);
  const choose = async (chosen: string): Promise<void> => {
    setNetwork(chosen);
    if (!(await control(`${path}/network`, { network: chosen || null }, 'The network is changed.')))
      setNetwork(racer.network);
  };
  const networks = network && !server.networks.includes(network) ? [network, ...server.networks] : server.networks;
  return (
    <div class="controls">
      <Choice label="Network" none="unshaped" value={network ?? ''} options={networks} onChange={choose} />
      <label>
        Seconds
        <input
          type="number"
          min="0.1"
          max="300"
          step="any"
          value={length}
          onInput={(event) => setLength(event.currentTarget.value)}
        />
      </label>
      <button
        type="button"
        title="Hold everything back, then deliver it in one burst"
        onClick={() => control(`${path}/stall`, { seconds }, `The link is stalled for ${seconds} s.`)}
      >
        Stall
      </button>
      <button
        type="button"
        title="Lose everything, so that the game must resume on a new connection"
        onClick={() => control(`${path}/cut`, { seconds }, `The link is cut for ${seconds} s.`)}
      >
        Cut
      </button>
      <button type="button" class="danger" onClick={() => control(`${path}/kick`, {}, 'The racer is kicked.')}>
        Kick
      </button>
    </div>
  );
}

/** One racer's link and story, which stay after it has left. */
export function RacerPanel({ server, path, racer }: PanelProps) {
  const { id, name, leftReason, result, telemetry, events } = racer;
  const showTime = (at: number): string => timeOfDay(server.startedAt, at);
  return (
    <Card title="Racer" extra={<Name id={id} name={name} />}>
      {result?.outcome === 'disqualified' && <p class="banner bad">Disqualified. {result.reason}</p>}
      {leftReason === null ? (
        <LinkControls server={server} path={path} racer={racer} />
      ) : (
        <p class="banner warn">Left: {leftReason}</p>
      )}
      <Plot at={telemetry.at} lines={linesOf(telemetry)} showTime={showTime} />
      <ol class="events" aria-label="What happened, newest first">
        {events.toReversed().map(({ at, kind, text, raceId }, index) => (
          <li key={events.length - index}>
            <time>{showTime(at)}</time>
            <span class={TONES[kind]}>
              {text} {raceId && server.storesData && <a href={`#/replay/${raceId}/${id}`}>Replay</a>}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
