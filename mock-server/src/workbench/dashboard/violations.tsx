import type { ViolationView } from '../api/types.js';
import { clock } from './format.js';
import { Badge, Card, Hint, Name, Table } from './parts.js';

export const keyOf = ({ raceId, racerId, at, sim }: ViolationView): string => `${raceId} ${racerId} ${at} ${sim}`;

/** A figure that is not finite arrives as null. */
const figure = (value: number | null): string => value?.toFixed(2) ?? '∞';

interface ViolationsProps {
  violations: ViolationView[];
  racers: { id: number; name: string }[];
  /** Those of another race are marked as earlier. */
  raceId: string | undefined;
  marked: string | null;
  onMark(violation: ViolationView): void;
}

export function Violations({ violations, racers, raceId, marked, onMark }: ViolationsProps) {
  const names = new Map(racers.map(({ id, name }) => [id, name]));
  return (
    <Card title="Violations">
      {violations.length === 0 ? (
        <Hint>None. Each would be listed here with its evidence, and crossed on the map.</Hint>
      ) : (
        <Table columns={['At', 'Racer', 'Check', 'Measured', 'Limit', 'Why', 'Place']}>
          {violations.map((violation, index) => {
            const { at, racerId, check, struck, measured, limit, reason, position } = violation;
            return (
              <tr key={index} class={keyOf(violation) === marked ? 'evidence chosen' : 'evidence'}>
                <td>
                  {clock(at)}
                  {violation.raceId !== raceId && <small>earlier race</small>}
                </td>
                <td>
                  <Name id={racerId} name={names.get(racerId) ?? ''} />
                </td>
                <td>
                  <Badge text={struck ? check : `${check}, watched`} tone={struck ? 'bad' : 'warn'} />
                </td>
                <td data-label="Measured">{figure(measured)}</td>
                <td data-label="Limit">{figure(limit)}</td>
                <td class="prose">{reason}</td>
                <td data-label="Place">
                  <button type="button" class="link" title="Show on the map" onClick={() => onMark(violation)}>
                    {[position.x, position.y, position.z].map(Math.round).join(', ')}
                  </button>
                </td>
              </tr>
            );
          })}
        </Table>
      )}
    </Card>
  );
}
