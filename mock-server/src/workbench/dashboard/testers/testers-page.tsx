import type { Playtest } from '../../../storage/result-types.js';
import { plural } from '../format.js';
import { Banner, Hint, OnlyOne, Waiting } from '../parts/parts.js';
import { type Span, SpanChoice } from '../parts/span-choice.js';
import { usePolled } from '../requests.js';
import { linkTo, queryText, type Route } from '../route.js';
import { StrikeMap } from './strike-map.js';
import { TesterTable } from './tester-table.js';

const USUAL_SINCE = '24h';
/** In the address, where no `since` at all means the usual one. */
const EVER = 'ever';
const MOST_LISTED = 1000;

function summaryOf({ testers, races, strikes }: Playtest): string {
  const struck = testers.reduce((sum, tester) => sum + tester.strikes, 0);
  const doubted = strikes.filter(({ doubts }) => doubts.length > 0).length;
  const unfair = doubted > 0 ? `, of which ${doubted}${doubted === MOST_LISTED ? ' or more' : ''} may be unfair` : '';
  return `${plural(testers.length, 'tester')} in ${plural(races, 'race')}: ${plural(struck, 'strike')}${unfair}`;
}

/** It is asked once for each choice, so that no row moves under its reader. */
export function TestersPage({ route }: { route: Route }) {
  const { since = USUAL_SINCE, until, player } = route.query;
  const span = { since: since === EVER ? undefined : since, until };
  const path = `testers${queryText({ ...span, player, limit: MOST_LISTED })}`;
  const { data: playtest, error } = usePolled<Playtest>(path);
  const linkFor = (who: string | undefined, when: Span = span): string =>
    linkTo(['testers'], { since: when.since ?? EVER, until: when.until, player: who });
  const isCut =
    playtest && (!playtest.complete || Math.max(playtest.testers.length, playtest.strikes.length) >= MOST_LISTED);
  return (
    <div class="rows">
      <div class="bar">
        <SpanChoice span={span} onChange={(when) => route.rewrite(linkFor(player, when))} />
        {player && <OnlyOne name={playtest?.testers[0]?.name ?? player} everyone={linkFor(undefined)} />}
        {playtest && <h1>{summaryOf(playtest)}</h1>}
      </div>
      {!playtest && <Waiting error={error} />}
      {isCut && <Banner tone="warn">This span holds too much to show whole. Choose a shorter one.</Banner>}
      {playtest?.testers.length === 0 && <Hint>Nobody raced or sent a report then. Bots are not counted.</Hint>}
      {playtest && playtest.testers.length > 0 && (
        <>
          <TesterTable testers={playtest.testers} span={span} linkOf={({ playerTag }) => linkFor(playerTag)} />
          <StrikeMap key={path} playtest={playtest} />
        </>
      )}
    </div>
  );
}
