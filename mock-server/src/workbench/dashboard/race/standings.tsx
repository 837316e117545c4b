import type { ResultView } from '../../api/types.js';
import { type Status, seconds } from '../format.js';
import { Badge, Card, Count, Name } from '../parts/parts.js';
import { type Column, Table } from '../parts/table.js';

/** A race keeps no more of one racer's watched violations. */
const MOST_COUNTED = 200;

export interface Standing {
  id: number;
  name: string;
  status: Status;
  result: ResultView | null;
}

export const ModeBadge = ({ enforced }: { enforced: boolean }) =>
  enforced ? <Badge text="enforce" tone="plain" /> : <Badge text="watch: not enforced" tone="warn" />;

/** In `watch` a cheat gets no strikes, so its violations are what tells. */
export function faultsColumn<Row>(enforced: boolean, resultOf: (row: Row) => ResultView | null): Column<Row> {
  const cell = (row: Row) => {
    const result = resultOf(row);
    if (!result) return '–';
    if (enforced) return <Count value={result.strikes} tone="bad" />;
    const count = Math.max(result.strikes, result.violationCount);
    return <Count value={count} tone="warn" suffix={count >= MOST_COUNTED ? '+' : ''} />;
  };
  return { title: enforced ? 'Strikes' : 'Violations', cell };
}

interface StandingsProps<Row> {
  title: string;
  /** Leader first. */
  rows: Row[];
  lastColumn: Column<Row>;
  race: { gates: number; laps: number; enforced: boolean };
  selectedId: number | null;
  onSelect(id: number): void;
}

export function Standings<Row extends Standing>(props: StandingsProps<Row>) {
  const { title, rows, lastColumn, race, selectedId, onSelect } = props;
  const gatesInLap = race.gates / race.laps;
  const placeOf = (row: Row): number | string => {
    const rivals = rows.filter(({ result }) => result?.class === row.result?.class);
    return row.result?.place ?? (row.result?.outcome === 'racing' ? rivals.indexOf(row) + 1 : '–');
  };
  const lastGate = ({ result }: Row): string => {
    const index = (result?.splits.length ?? 0) - 1;
    if (index < 0) return '–';
    return `${(index % gatesInLap) + 1}${race.laps > 1 ? `, lap ${Math.floor(index / gatesInLap) + 1}` : ''}`;
  };
  const racer = ({ id, name, result }: Row) => (
    <button type="button" class="link" aria-pressed={id === selectedId} onClick={() => onSelect(id)}>
      <Name id={id} name={name} aside={result?.class} />
    </button>
  );
  return (
    <Card title={title}>
      <Table<Row>
        needs="half"
        rows={rows}
        keyOf={({ id }) => id}
        isChosen={({ id }) => id === selectedId}
        columns={[
          { title: '#', kind: 'lead', cell: placeOf },
          { title: 'Racer', kind: 'lead', cell: racer },
          { title: 'Status', kind: 'lead', cell: ({ status }) => <Badge {...status} /> },
          { title: 'Last gate', cell: lastGate },
          { title: 'Time', cell: ({ result }) => seconds(result?.time) },
          faultsColumn(race.enforced, ({ result }) => result),
          lastColumn,
        ]}
      />
    </Card>
  );
}
