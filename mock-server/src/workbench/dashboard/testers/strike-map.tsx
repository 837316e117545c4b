import { useState } from 'preact/hooks';
import type { Playtest, Strike, StrikeSpot } from '../../../storage/result-types.js';
import type { CourseMap } from '../../api/types.js';
import { clock, dateTime, plural } from '../format.js';
import { MapView } from '../map/map-view.js';
import { Badge, Card, Choice, Hint, Name, Waiting } from '../parts/parts.js';
import { Table } from '../parts/table.js';
import { PlaceButton } from '../race/violations.js';
import { usePolled } from '../requests.js';
import { replayLink } from '../route.js';

type Placed = Strike | StrikeSpot;

const courseOf = ({ course, revision }: Placed): string => `${course}, revision ${revision}`;

/** The strikes of many races and the spots where they cluster, on one revision of a course at a time. */
export function StrikeMap({ playtest: { strikes, spots } }: { playtest: Playtest }) {
  const placed = [...spots, ...strikes];
  // Any race on a course gives its map.
  const [sample, setSample] = useState(placed[0]);
  const [marked, setMarked] = useState<Placed | null>(null);
  const { data: map, error } = usePolled<CourseMap>(sample ? `races/${sample.raceId}/map` : null);
  if (!sample) return <Hint>Nobody was struck, and no two testers had a violation at one spot.</Hint>;

  const isShown = (each: Placed): boolean => courseOf(each) === courseOf(sample);
  const courses = [...new Set(placed.map(courseOf))];
  const show = (course: string, mark: Placed | null = null): void => {
    setSample(placed.find((each) => courseOf(each) === course));
    setMarked(mark);
  };
  const place = (each: Placed) => (
    <>
      {courses.length > 1 && <bdi>{each.course} </bdi>}
      <PlaceButton position={each.position} onClick={() => show(courseOf(each), { ...each })} />
    </>
  );
  const isMarked = ({ position }: Placed): boolean => position === marked?.position;
  const replay = ({ raceId, racerId, at }: Placed) => <a href={replayLink(raceId, racerId, at)}>Replay</a>;
  const why = ({ reason, doubts }: Strike) => (
    <>
      {reason}{' '}
      {doubts.length > 0 && <span class="warn">May be unfair: {doubts.map(({ text }) => text).join('; ')}.</span>}
    </>
  );
  return (
    <div class="stage">
      <div class="wide">
        <Card
          title="Where strikes cluster"
          extra={<Choice label="Course" value={courseOf(sample)} options={courses} onChange={show} />}
        >
          {map ? (
            <MapView
              map={map}
              violations={strikes.filter(isShown)}
              clusters={spots.filter(isShown).map((spot) => ({ ...spot, label: plural(spot.players, 'tester') }))}
              marked={marked}
            />
          ) : (
            <Waiting error={error} />
          )}
        </Card>
      </div>
      <div class="side">
        <Card title="Spots">
          <Hint>
            {spots.length > 0
              ? 'Many testers at one spot usually means that the course or its tuning is wrong there.'
              : 'None: no two testers had a violation at one spot.'}
          </Hint>
          {spots.length > 0 && (
            <Table<StrikeSpot>
              needs="full"
              rows={spots}
              isChosen={isMarked}
              columns={[
                { title: 'Testers', kind: 'lead', cell: ({ players }) => plural(players, 'tester') },
                {
                  title: 'Checks',
                  kind: 'lead',
                  cell: ({ checks }) => checks.map((text) => <Badge key={text} text={text} tone="bad" />),
                },
                { title: 'Latest', kind: 'lead', cell: replay },
                { title: 'Races', cell: ({ races }) => races },
                { title: 'Strikes', cell: (spot) => spot.strikes },
                spots.some(({ watched }) => watched > 0) && { title: 'Watched', cell: ({ watched }) => watched },
                { title: 'Place', cell: place },
                { title: 'Why', kind: 'prose', cell: ({ reason }) => reason },
              ]}
            />
          )}
        </Card>
        {strikes.length > 0 && (
          <Card title="Strikes" extra={<span class="hint">the most doubtful first</span>}>
            <Table<Strike>
              needs="full"
              rows={strikes}
              isChosen={isMarked}
              columns={[
                { title: 'Tester', kind: 'lead', cell: ({ name }) => <Name name={name} /> },
                { title: 'Check', kind: 'lead', cell: ({ check }) => <Badge text={check} tone="bad" /> },
                { title: 'Recording', kind: 'lead', cell: replay },
                { title: 'Race', cell: ({ storedAt }) => dateTime(storedAt) },
                { title: 'At', cell: ({ at }) => clock(at) },
                { title: 'Place', cell: place },
                { title: 'Why', kind: 'prose', cell: why },
              ]}
            />
          </Card>
        )}
      </div>
    </div>
  );
}
