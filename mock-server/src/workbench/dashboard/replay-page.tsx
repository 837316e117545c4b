import { useState } from 'preact/hooks';
import type { Playback, PlaybackRacer } from '../api/types.js';
import { blend } from './camera.js';
import { dateTime, plural, statusOf } from './format.js';
import { MapView, type Pin } from './map-view.js';
import { Badge, Card, Name, useControl, Waiting } from './parts.js';
import { linesOf, Plot } from './plot.js';
import { usePolled } from './requests.js';
import { Scrubber } from './scrubber.js';
import { Splits, Standings } from './standings.js';
import { TuningForm } from './tuning-form.js';
import { keyOf, Violations } from './violations.js';

/** Across a longer gap the racer rested, or was not accepted. */
const MAX_BLEND_SECONDS = 1;

function pinAt({ id, name, track }: PlaybackRacer, at: number): Pin[] {
  const index = Math.max(
    0,
    track.findLastIndex(([time]) => time <= at),
  );
  const from = track[index];
  if (!from) return [];
  const to = track[index + 1] ?? from;
  const gap = to[0] - from[0];
  const share = gap > 0 && gap < MAX_BLEND_SECONDS ? Math.max(0, (at - from[0]) / gap) : 0;
  const [, x = 0, y = 0, z = 0] = blend(from, to, share);
  return [{ id, name, position: { x, y, z }, isFaded: to === from }];
}

function recordedNote({ recorded, result }: PlaybackRacer): string {
  if (recorded?.outcome === result.outcome && recorded.strikes === result.strikes) return 'same';
  return recorded
    ? `${statusOf(recorded).text}${recorded.strikes ? `, ${plural(recorded.strikes, 'strike')}` : ''}`
    : '–';
}

function Agreement({ agrees, isWhatIf }: { agrees: boolean | null; isWhatIf: boolean }) {
  if (isWhatIf) return <Badge text="Under another tuning" tone="warn" />;
  if (agrees === null) return <Badge text="The recording ends before the race" tone="warn" />;
  return (
    <Badge
      text={agrees ? 'Same verdicts as recorded' : 'Verdicts differ from the recorded'}
      tone={agrees ? 'good' : 'bad'}
    />
  );
}

export function ReplayPage({ raceId, racerId }: { raceId: string; racerId: number | null }) {
  const path = `recordings/${encodeURIComponent(raceId)}`;
  const { data: original, error } = usePolled<Playback>(path);
  const [whatIf, setWhatIf] = useState<Playback | null>(null);
  const [at, setAt] = useState(0);
  const [chosenId, setChosenId] = useState(racerId);
  const [marked, setMarked] = useState<string | null>(null);
  const control = useControl();
  if (!original) return <Waiting error={error} />;

  const { map, racers, violations, seconds, gates, agrees } = whatIf ?? original;
  const racer = racers.find(({ id }) => id === chosenId) ?? racers[0];
  const selectedId = racer?.id ?? null;
  const select = (id: number): void => {
    setChosenId(id);
    setMarked(null);
  };
  const judge = async (tuning: object | null): Promise<void> => {
    const judged = tuning && (await control<Playback>(`${path}/replay`, { tuning }, 'The race is judged again.'));
    if (judged || !tuning) setWhatIf(judged);
  };
  const rows = racers.map((each) => ({ ...each, status: statusOf(each.result), note: recordedNote(each) }));
  return (
    <>
      <div class="bar">
        <h1>
          Replay of <bdi>{map.name}</bdi>
        </h1>
        <span class="hint">
          room <bdi>{original.room}</bdi>, {dateTime(original.startedAt)}
        </span>
        <Agreement agrees={agrees} isWhatIf={whatIf !== null} />
      </div>
      <div class="stage">
        <div class="wide">
          <MapView
            map={map}
            sim={at}
            pins={racers.flatMap((each) => pinAt(each, at))}
            violations={violations.filter((violation) => violation.at <= at)}
            selectedId={selectedId}
            marked={marked}
            onSelect={select}
          />
          <Scrubber at={at} seconds={seconds} onMove={setAt} />
          <Violations
            violations={violations}
            racers={racers}
            raceId={original.id}
            marked={marked}
            onMark={(violation) => {
              setChosenId(violation.racerId);
              setMarked(keyOf(violation));
              setAt(violation.at);
            }}
          />
          <Splits rows={rows} />
        </div>
        <div class="side">
          <Standings
            title="Verdicts"
            noteTitle="Recorded"
            rows={rows}
            gates={gates}
            selectedId={selectedId}
            onSelect={select}
          />
          {racer && (
            <Card title="Racer" extra={<Name id={racer.id} name={racer.name} />}>
              {racer.result.reason && <p class={`banner ${statusOf(racer.result).tone}`}>{racer.result.reason}</p>}
              <Plot at={racer.telemetry.at} lines={linesOf(racer.telemetry)} playhead={at} />
            </Card>
          )}
          <TuningForm recorded={original.tuning} onJudge={judge} />
        </div>
      </div>
    </>
  );
}
