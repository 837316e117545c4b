import type { ResultView } from '../api/types.js';
import { type Status, seconds } from './format.js';
import { Badge, Card, Hint, Name, Table } from './parts.js';

export interface Standing {
  id: number;
  name: string;
  status: Status;
  result: ResultView | null;
  /** For the last column. */
  note: string;
}

interface StandingsProps {
  title: string;
  noteTitle: string;
  rows: Standing[];
  gates: number;
  selectedId: number | null;
  onSelect(id: number): void;
}

export function Standings({ title, noteTitle, rows, gates, selectedId, onSelect }: StandingsProps) {
  return (
    <Card title={title}>
      <Table columns={['#', 'Racer', 'Status', 'Gates', 'Time', 'Strikes', noteTitle]}>
        {rows.map(({ id, name, status, result, note }, index) => (
          <tr key={id} class={id === selectedId ? 'chosen' : ''}>
            <td>{result?.place ?? (result?.outcome === 'racing' ? index + 1 : '–')}</td>
            <td>
              <button type="button" class="link" aria-pressed={id === selectedId} onClick={() => onSelect(id)}>
                <Name id={id} name={name} />
              </button>
            </td>
            <td>
              <Badge {...status} />
            </td>
            <td>{result ? `${result.splits.length}/${gates}` : '–'}</td>
            <td>{seconds(result?.time)}</td>
            <td class={result?.strikes ? 'bad' : ''}>{result?.strikes ?? '–'}</td>
            <td class="note">{note}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

const MAX_SPLITS_SHOWN = 30;

export function Splits({ rows }: { rows: Standing[] }) {
  const timed = rows.flatMap(({ id, name, result }) => (result ? [{ id, name, splits: result.splits }] : []));
  const passed = Math.max(0, ...timed.map(({ splits }) => splits.length));
  const gates = Array.from({ length: passed }, (_, gate) => gate).slice(-MAX_SPLITS_SHOWN);
  const best = gates.map((gate) => Math.min(...timed.flatMap(({ splits }) => splits[gate] ?? [])));
  return (
    <Card title="Splits">
      {passed === 0 ? (
        <Hint>Nobody has passed a gate yet.</Hint>
      ) : (
        <Table columns={['Racer', ...gates.map((gate) => `Gate ${gate}`)]}>
          {timed.map(({ id, name, splits }) => (
            <tr key={id}>
              <td>
                <Name id={id} name={name} />
              </td>
              {gates.map((gate, column) => (
                <td key={gate} class={splits[gate] === best[column] ? 'good' : ''}>
                  {seconds(splits[gate], 2)}
                </td>
              ))}
            </tr>
          ))}
        </Table>
      )}
    </Card>
  );
}
