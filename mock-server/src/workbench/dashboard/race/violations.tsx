import type { Point, ViolationView } from '../../api/types.js';
import { clock } from '../format.js';
import { Badge, Card, Hint, Name } from '../parts/parts.js';
import { Table } from '../parts/table.js';
import { replayLink } from '../route.js';

export const keyOf = ({ raceId, racerId, at, sim }: ViolationView): string => `${raceId} ${racerId} ${at} ${sim}`;

const figure = (value: number | null): string => value?.toFixed(2) ?? '∞';
const placeText = ({ x, y, z }: Point): string => [x, y, z].map(Math.round).join(', ');

export function PlaceButton({ position, onClick }: { position: Point; onClick(): void }) {
  return (
    <button type="button" class="link" title="Show on the map" onClick={onClick}>
      {placeText(position)}
    </button>
  );
}

interface ViolationsProps {
  violations: ViolationView[];
  racers: { id: number; name: string }[];
  /** The race on the map. An earlier one may have had another course, so its places lead to its replay. */
  raceId: string | undefined;
  marked: ViolationView | null;
  /** Gets a new object each time, so that a second press shows the place again. */
  onMark(violation: ViolationView): void;
}

export function Violations({ violations, racers, raceId, marked, onMark }: ViolationsProps) {
  const names = new Map(racers.map(({ id, name }) => [id, name]));
  const check = ({ check: name, struck }: ViolationView) => (
    <Badge text={struck ? name : `${name}, watched`} tone={struck ? 'bad' : 'warn'} />
  );
  const place = (violation: ViolationView) =>
    violation.raceId === raceId ? (
      <PlaceButton position={violation.position} onClick={() => onMark({ ...violation })} />
    ) : (
      <a href={replayLink(violation.raceId, violation.racerId, violation.at)}>earlier race</a>
    );
  return (
    <Card title="Violations">
      {violations.length === 0 ? (
        <Hint>None. Each would be listed here with its evidence, and crossed on the map.</Hint>
      ) : (
        <Table
          needs="full"
          rows={violations}
          isChosen={(violation) => marked !== null && keyOf(violation) === keyOf(marked)}
          columns={[
            { title: 'At', kind: 'lead', cell: ({ at }) => clock(at) },
            { title: 'Racer', kind: 'lead', cell: ({ racerId: id }) => <Name id={id} name={names.get(id) ?? ''} /> },
            { title: 'Check', kind: 'lead', cell: check },
            { title: 'Measured', cell: ({ measured }) => figure(measured) },
            { title: 'Limit', cell: ({ limit }) => figure(limit) },
            { title: 'Place', cell: place },
            { title: 'Why', kind: 'prose', cell: ({ reason }) => reason },
          ]}
        />
      )}
    </Card>
  );
}
