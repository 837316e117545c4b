import type { StoredRace, StoredResult } from '../../../storage/result-types.js';
import { dateTime, seconds, statusOf } from '../format.js';
import { Badge, Name } from '../parts/parts.js';
import { Table } from '../parts/table.js';
import { faultsColumn, ModeBadge } from '../race/standings.js';
import { replayLink } from '../route.js';
import { verificationColumn } from './verification.js';

interface StoredRaceProps {
  race: StoredRace;
  /** The racer whom the user looks for. Left out, the race has no links. */
  isSought?(racer: StoredResult): boolean;
}

export function StoredRaceView({ race, isSought }: StoredRaceProps) {
  const racerCell = ({ id, name, class: className }: StoredResult) => {
    const label = <Name name={name} aside={className} />;
    return isSought ? <a href={replayLink(race.id, id)}>{label}</a> : label;
  };
  return (
    <article>
      <header>
        <h3>
          <bdi>{race.course}</bdi>, room <bdi>{race.room}</bdi>
        </h3>
        <time>{dateTime(race.storedAt)}</time>
        {!race.enforced && <ModeBadge enforced={false} />}
        {!race.final && <Badge text="not ended" tone="warn" />}
        {isSought && <a href={replayLink(race.id, race.racers.find(isSought)?.id)}>Replay</a>}
      </header>
      <Table<StoredResult>
        needs="full"
        rows={race.racers}
        keyOf={({ id }) => id}
        isChosen={isSought}
        columns={[
          { title: '#', kind: 'lead', cell: ({ place }) => place ?? '–' },
          { title: 'Racer', kind: 'lead', cell: racerCell },
          { title: 'Outcome', kind: 'lead', cell: (racer) => <Badge {...statusOf(racer)} /> },
          { title: 'Time', cell: ({ time }) => seconds(time) },
          faultsColumn(race.enforced, (racer) => racer),
          { title: 'Outages', cell: ({ outages }) => outages.length },
          verificationColumn(race.racers),
          {
            title: 'Why',
            kind: 'prose',
            cell: ({ reason, verificationReason = '' }) => `${reason} ${verificationReason}`.trim() || null,
          },
        ]}
      />
    </article>
  );
}
