import { useContext, useEffect, useState } from 'preact/hooks';
import type { EventView, RacerDetail, ServerView } from '../../api/types.js';
import { type Tone, timeOfDay } from '../format.js';
import { numberFlaw } from '../parts/number-flaw.js';
import { Announce, Banner, Card, Choice, Name, useControl } from '../parts/parts.js';
import { linesOf, Plot } from '../parts/plot.js';
import { replayLink } from '../route.js';
import { KickButton } from './kick-button.js';

const TONES: Partial<Record<EventView['kind'], Tone>> = { strike: 'bad', away: 'warn', resumed: 'good', left: 'warn' };
const FAULT_SECONDS = { label: 'Seconds', unit: 's', aboveZero: true, max: 300 } as const;

interface PanelProps {
  server: ServerView;
  /** The racer's path in the API. */
  path: string;
  room: string;
  racer: RacerDetail;
}

function LinkControls({ server, path, room, racer }: PanelProps) {
  const control = useControl();
  const [length, setLength] = useState('5');
  const announce = useContext(Announce);
  const breakLink = (fault: string, done: string): void => {
    const flaw = numberFlaw(length, FAULT_SECONDS);
    if (flaw) announce({ text: flaw, tone: 'bad' });
    else
      void control(`${path}/${fault}`, { seconds: Number(length) }, `${racer.name}'s link is ${done} for ${length} s.`);
  };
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
      <Choice label="Network" value={network ?? ''} options={[['', 'unshaped'], ...networks]} onChange={choose} />
      <label>
        Seconds
        <input type="number" step="any" value={length} onInput={(event) => setLength(event.currentTarget.value)} />
      </label>
      <button
        type="button"
        title="Hold everything back, then deliver it in one burst"
        onClick={() => breakLink('stall', 'stalled')}
      >
        Stall
      </button>
      <button
        type="button"
        title="Lose everything, so that the game must resume on a new connection"
        onClick={() => breakLink('cut', 'cut')}
      >
        Cut
      </button>
      <KickButton path={path} name={racer.name} room={room} />
    </div>
  );
}

/** One racer's link and story, which stay after it has left. */
export function RacerPanel(props: PanelProps) {
  const { server, racer } = props;
  const { id, name, leftReason, result, telemetry, events } = racer;
  const showTime = (at: number): string => timeOfDay(server.startedAt, at);
  return (
    <Card title="Racer" extra={<Name id={id} name={name} />}>
      {result?.outcome === 'disqualified' && <Banner tone="bad">Disqualified. {result.reason}</Banner>}
      {leftReason === null ? <LinkControls {...props} /> : <Banner tone="warn">Left: {leftReason}</Banner>}
      <Plot at={telemetry.at} lines={linesOf(telemetry)} showTime={showTime} />
      <ol class="events" aria-label="What happened, newest first">
        {events.toReversed().map(({ at, kind, text, raceId, raceSeconds }, index) => (
          <li key={events.length - index}>
            <time>{showTime(at)}</time>
            <span class={TONES[kind]}>
              {text} {raceId && server.storesData && <a href={replayLink(raceId, id, raceSeconds)}>Replay</a>}
            </span>
          </li>
        ))}
      </ol>
    </Card>
  );
}
