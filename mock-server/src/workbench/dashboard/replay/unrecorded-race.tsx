import { useState } from 'preact/hooks';
import type { RaceInDetail } from '../../../storage/result-types.js';
import type { CourseMap, ViolationView } from '../../api/types.js';
import { StoredRaceView } from '../history/stored-race.js';
import { MapView } from '../map/map-view.js';
import { Card } from '../parts/parts.js';
import { Violations } from '../race/violations.js';
import { usePolled } from '../requests.js';

/** What the database holds of a race that cannot be played. */
export function UnrecordedRace({ raceId }: { raceId: string }) {
  const path = `races/${encodeURIComponent(raceId)}`;
  const { data: race } = usePolled<RaceInDetail>(path);
  const { data: map } = usePolled<CourseMap>(race && `${path}/map`);
  const [marked, setMarked] = useState<ViolationView | null>(null);
  if (!race) return null;
  const violations = race.racers
    .flatMap(({ id, violations: own }) => own.map((each) => ({ ...each, raceId, racerId: id })))
    .sort((a, b) => a.at - b.at);
  return (
    <div class="column">
      <Card title="Stored results">
        <StoredRaceView race={race} />
      </Card>
      {map && <MapView map={map} violations={violations} marked={marked} />}
      <Violations violations={violations} racers={race.racers} raceId={raceId} marked={marked} onMark={setMarked} />
    </div>
  );
}
