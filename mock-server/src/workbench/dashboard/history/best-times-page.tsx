import type { BestTime, Leaderboard } from '../../../storage/result-types.js';
import { seconds } from '../format.js';
import { Card, Hint, Name, Waiting } from '../parts/parts.js';
import { Table } from '../parts/table.js';
import { downloadLink, usePolled } from '../requests.js';
import { linkTo } from '../route.js';
import { verificationColumn } from './verification.js';

const POLL_MS = 5000;

function Board({ board }: { board: Leaderboard }) {
  const time = (best: BestTime) => (
    <a href={linkTo(['replay', best.raceId], { name: best.name })}>{seconds(best.time)}</a>
  );
  return (
    <article>
      <h3>
        <bdi>{board.course}</bdi>, revision {board.revision}
        {board.class && (
          <>
            , class <bdi>{board.class}</bdi>
          </>
        )}
      </h3>
      <Table
        rows={board.times}
        columns={[
          { title: '#', cell: (_, index) => index + 1 },
          { title: 'Player', kind: 'lead', cell: ({ name }) => <Name name={name} /> },
          { title: 'Time', cell: time },
          verificationColumn(board.times),
        ]}
      />
    </article>
  );
}

export function BestTimesPage() {
  const { data: boards, error } = usePolled<Leaderboard[]>('best-times', POLL_MS);
  if (!boards) return <Waiting error={error} />;
  return (
    <div class="column">
      <Card title="Best times" extra={<a href={downloadLink('best-times.csv')}>Best times as CSV</a>}>
        {boards.length === 0 && <Hint>None yet. Only people in enforced races count.</Hint>}
        <div class="boards">
          {boards.map((board) => (
            <Board key={JSON.stringify([board.course, board.revision, board.class])} board={board} />
          ))}
        </div>
      </Card>
    </div>
  );
}
