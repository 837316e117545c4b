import { useState } from 'preact/hooks';
import { seconds } from '../format.js';
import { Card, Choice, Hint, Name } from '../parts/parts.js';
import { type Column, Table } from '../parts/table.js';
import { useSize } from '../parts/use-size.js';
import type { Standing } from './standings.js';

const NAME_PIXELS = 120;
const SPLIT_PIXELS = 64;

/** Some gates of one lap. `from` and `to` count the splits over all laps, and `to` is left out. */
interface Stretch {
  from: number;
  to: number;
  label: string;
}

function stretchesOf(passed: number, gatesInLap: number, laps: number, longest: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (let from = 0; from < passed; from = stretches.at(-1)?.to ?? passed) {
    const first = from % gatesInLap;
    const count = Math.min(longest, gatesInLap - first);
    const gates = count > 1 ? `gates ${first + 1} to ${first + count}` : `gate ${first + 1}`;
    stretches.push({
      from,
      to: from + count,
      label: laps > 1 ? `lap ${(from - first) / gatesInLap + 1}, ${gates}` : gates,
    });
  }
  return stretches;
}

/** As many gates as fit. Until a stretch is chosen, it follows the leader. */
export function Splits({ rows, race: { gates, laps } }: { rows: Standing[]; race: { gates: number; laps: number } }) {
  const [frame, { width }] = useSize();
  const [chosen, setChosen] = useState(Number.POSITIVE_INFINITY);
  const timed = rows.flatMap(({ id, name, result }) => (result ? [{ id, name, splits: result.splits }] : []));
  const passed = Math.max(0, ...timed.map(({ splits }) => splits.length));
  const gatesInLap = gates / laps;
  const stretches = stretchesOf(
    passed,
    gatesInLap,
    laps,
    Math.max(1, Math.floor((width - NAME_PIXELS) / SPLIT_PIXELS)),
  );
  const { from = 0, to = 0 } = stretches.findLast((stretch) => stretch.from <= chosen) ?? {};
  const columnOf = (index: number): Column<(typeof timed)[number]> => {
    const best = Math.min(...timed.flatMap(({ splits }) => splits[index] ?? []));
    return {
      title: `Gate ${(index % gatesInLap) + 1}`,
      cell: ({ splits }) => <span class={splits[index] === best ? 'good' : ''}>{seconds(splits[index], 2)}</span>,
    };
  };
  const choice = passed > 0 && (
    <Choice
      label="At"
      value={String(from)}
      options={stretches.map((stretch) => [String(stretch.from), stretch.label])}
      onChange={(value) => setChosen(Number(value))}
    />
  );
  return (
    <Card title="Splits" extra={choice}>
      <div ref={frame}>
        {passed === 0 ? (
          <Hint>Nobody has passed a gate yet.</Hint>
        ) : (
          <Table
            rows={timed}
            keyOf={({ id }) => id}
            columns={[
              { title: 'Racer', kind: 'lead', cell: ({ id, name }) => <Name id={id} name={name} /> },
              ...Array.from({ length: to - from }, (_, offset) => columnOf(from + offset)),
            ]}
          />
        )}
      </div>
    </Card>
  );
}
