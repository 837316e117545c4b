import { useState } from 'preact/hooks';
import type { Tester } from '../../../storage/result-types.js';
import { milliseconds } from '../format.js';
import { Card, Choice, Count, Name } from '../parts/parts.js';
import type { Span } from '../parts/span-choice.js';
import { Table } from '../parts/table.js';
import { linkTo } from '../route.js';

const ORDERS: Record<string, (a: Tester, b: Tester) => number> = {
  strikes: (a, b) => b.strikes - a.strikes || b.watched - a.watched,
  outages: (a, b) => b.outageSeconds - a.outageSeconds,
  'round trip': (a, b) => (b.roundTrip ?? 0) - (a.roundTrip ?? 0),
  reports: (a, b) => b.reports - a.reports,
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
};

interface TesterTableProps {
  testers: Tester[];
  span: Span;
  /** This page, for one tester. */
  linkOf(tester: Tester): string;
}

export function TesterTable({ testers, span, linkOf }: TesterTableProps) {
  const [order, setOrder] = useState('strikes');
  const sharesName = (one: Tester): boolean => testers.some((other) => other !== one && other.name === one.name);
  const tester = (each: Tester) => (
    <a href={linkOf(each)} title={each.playerTag}>
      <Name name={each.name} aside={sharesName(each) ? each.playerTag : undefined} />
    </a>
  );
  const counted = (count: number, link: string) => (count > 0 ? <a href={link}>{count}</a> : 0);
  const longest = ({ outages, longestOutageSeconds }: Tester) =>
    outages ? `${longestOutageSeconds.toFixed(1)} s` : '–';
  return (
    <Card
      title="Testers"
      extra={<Choice label="Sort by" value={order} options={Object.keys(ORDERS)} onChange={setOrder} />}
    >
      <Table<Tester>
        needs="full"
        rows={testers.toSorted(ORDERS[order])}
        keyOf={({ playerTag }) => playerTag}
        columns={[
          { title: 'Tester', kind: 'lead', cell: tester },
          {
            title: 'Races',
            cell: ({ races, playerTag: player }) => counted(races, linkTo(['history'], { ...span, player })),
          },
          { title: 'Finished', cell: ({ finished }) => finished },
          { title: 'Disqualified', cell: ({ disqualified }) => <Count value={disqualified} tone="bad" /> },
          { title: 'Strikes', cell: ({ strikes }) => <Count value={strikes} tone="bad" /> },
          testers.some(({ watched }) => watched > 0) && {
            title: 'Watched',
            cell: ({ watched }) => <Count value={watched} tone="warn" />,
          },
          { title: 'Outages', cell: ({ outages }) => <Count value={outages} tone="warn" /> },
          { title: 'Longest', cell: longest },
          { title: 'Round trip', cell: ({ roundTrip }) => milliseconds(roundTrip) },
          { title: 'Worst', cell: ({ worstRoundTrip }) => milliseconds(worstRoundTrip) },
          {
            title: 'Reports',
            cell: ({ reports, playerTag: player }) =>
              counted(reports, linkTo(['reports'], { player, until: span.until })),
          },
        ]}
      />
    </Card>
  );
}
