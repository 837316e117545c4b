import { useState } from 'preact/hooks';
import type { Playback, PlaybackRacer, ViolationView } from '../../api/types.js';
import { dateTime } from '../format.js';
import { blend } from '../map/camera.js';
import { MapView, type Pin } from '../map/map-view.js';
import { Badge, Banner, Card, Hint, Name, useControl, Waiting } from '../parts/parts.js';
import { linesOf, Plot } from '../parts/plot.js';
import { Splits } from '../race/splits.js';
import { ModeBadge, Standings } from '../race/standings.js';
import { Violations } from '../race/violations.js';
import { usePolled } from '../requests.js';
import { linkTo, type Route } from '../route.js';
import { Moments } from './moments.js';
import { Scrubber } from './scrubber.js';
import { TuningForm } from './tuning-form.js';
import { UnrecordedRace } from './unrecorded-race.js';
import { agreementOf, likeliestRacer, recordedNote, statusIn } from './verdicts.js';

/** Across a longer gap the racer rested, or was not accepted. */
const MAX_BLEND_SECONDS = 1;
const UNDER_WAY_POLL_MS = 5000;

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

function Replay({ route, original }: { route: Route; original: Playback }) {
  const { path, query } = route;
  const [whatIf, setWhatIf] = useState<Playback | null>(null);
  const [wantedAt, setAt] = useState(query.at === 'end' ? original.seconds : Math.max(0, Number(query.at) || 0));
  const [firstId] = useState(
    (original.racers.find(({ name }) => name === query.name) ?? likeliestRacer(original.racers))?.id,
  );
  const racerId = path[1] ? Number(path[1]) : firstId;
  const [marked, setMarked] = useState<ViolationView | null>(
    original.violations.find((each) => each.racerId === racerId && each.at === wantedAt) ?? null,
  );
  const control = useControl();

  const playback = whatIf ?? original;
  const { racers, violations } = playback;
  const at = Math.min(wantedAt, original.seconds);
  const rows = racers.map((each) => ({ ...each, status: statusIn(original, each) }));
  const racer = rows.find(({ id }) => id === racerId) ?? rows[0];
  const ownMap = original.otherMaps[racer?.otherMap ?? -1];
  const select = (id: number, violation: ViolationView | null = null): void => {
    route.rewrite(linkTo(['replay', original.id, id], { at: query.at }));
    setMarked(violation);
    if (violation) setAt(violation.at);
  };
  const judge = async (body: object | null): Promise<void> => {
    const judged =
      body && (await control<Playback>(`recordings/${original.id}/replay`, body, 'The race is judged again.'));
    if (body && !judged) return;
    setWhatIf(judged);
    setMarked(null);
  };
  return (
    <>
      <div class="bar">
        <h1>
          Replay of <bdi>{original.map.name}</bdi>
        </h1>
        <span class="hint">
          room <bdi>{original.room}</bdi>, {dateTime(original.startedAt)}
        </span>
        {whatIf ? (
          <Badge text="As if another tuning were enforced" tone="warn" />
        ) : (
          <ModeBadge enforced={original.enforced} />
        )}
        {!whatIf && <Badge {...agreementOf(original)} />}
      </div>
      <div class="stage">
        <div class="wide">
          <div class="viewer">
            <MapView
              map={ownMap ?? original.map}
              sim={at}
              pins={racers.flatMap((each) => pinAt(each, at))}
              violations={violations.filter((violation) => violation.at <= at)}
              selectedId={racer?.id}
              marked={marked}
              onSelect={select}
            />
            <Scrubber
              at={at}
              seconds={original.seconds}
              pauses={original.pauses}
              violations={violations}
              onMove={setAt}
            />
          </div>
          <Moments playback={original} onMove={setAt} />
          <Violations
            violations={violations}
            racers={racers}
            raceId={original.id}
            marked={marked}
            onMark={(violation) => select(violation.racerId, violation)}
          />
          <Splits rows={rows} race={playback} />
        </div>
        <div class="side">
          <Standings
            title="Verdicts"
            rows={rows}
            lastColumn={{ title: 'Recorded', cell: (row) => <span class="note">{recordedNote(row)}</span> }}
            race={playback}
            selectedId={racer?.id ?? null}
            onSelect={select}
          />
          {racer && (
            <Card title="Racer" extra={<Name id={racer.id} name={racer.name} />}>
              {racer.result.reason && <Banner tone={racer.status.tone}>{racer.result.reason}</Banner>}
              {ownMap && <Hint>This racer's game sent other solids than the room's. The map shows its own.</Hint>}
              <Plot at={racer.telemetry.at} lines={linesOf(racer.telemetry)} playhead={at} pauses={original.pauses} />
            </Card>
          )}
          <TuningForm recorded={original} onJudge={judge} />
        </div>
      </div>
    </>
  );
}

export function ReplayPage({ route }: { route: Route }) {
  const [raceId = ''] = route.path;
  const periodOf = ({ underWay }: Playback) => (underWay ? UNDER_WAY_POLL_MS : undefined);
  const { data, error } = usePolled<Playback>(`recordings/${encodeURIComponent(raceId)}`, periodOf);
  if (data) return <Replay route={route} original={data} />;
  return (
    <>
      <Waiting error={error} />
      {error && <UnrecordedRace raceId={raceId} />}
    </>
  );
}
