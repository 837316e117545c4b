import type { Vector } from '../course/vector.js';
import type { Leaderboard, Playtest, PlaytestReport, StoredRace, Tester } from '../storage/result-types.js';
import { formatTable, printable } from '../text/terminal.js';

export function formatStoredRace({
  id,
  storedAt,
  room,
  course,
  revision,
  enforced,
  final,
  racers,
}: StoredRace): string {
  const mode = `${enforced ? 'enforce' : 'watch'}${final ? '' : ', not ended'}`;
  const table = formatTable(
    ['Place', 'Racer', 'Outcome', 'Time', enforced ? 'Strikes' : 'Violations', 'Reward', 'Note'],
    racers.map((racer) => {
      const { place, name, outcome, time, strikes, violationCount, rewarded, reason, verification } = racer;
      const note = [verification && `Run ${verification}.`, racer.verificationReason, reason].filter(Boolean).join(' ');
      const who = racer.class ? `${name} (${racer.class})` : name;
      const faults = enforced ? strikes : Math.max(strikes, violationCount);
      return [place ?? '-', who, outcome, time?.toFixed(3) ?? '-', faults, rewarded ? 'yes' : '', note];
    }),
  );
  return `${printable(`${storedAt}  race ${id}, ${course} (revision ${revision}), room ${room}, ${mode}`)}\n${table}`;
}

export function formatLeaderboard(board: Leaderboard): string {
  const header = ['Rank', 'Player', 'Time', 'Race', ...(board.times.some((time) => time.verification) ? ['Run'] : [])];
  const rows = board.times.map(({ name, time, raceId, verification = '' }, index) =>
    [index + 1, name, time.toFixed(3), raceId, verification].slice(0, header.length),
  );
  const title = `${board.course} (revision ${board.revision})${board.class && `, class ${board.class}`}`;
  return `${printable(title)}\n${formatTable(header, rows)}`;
}

export function formatReport({ receivedAt, name, room, json, raceId, raceSeconds }: PlaytestReport): string {
  const when = raceSeconds === null ? 'after' : `${raceSeconds.toFixed(1)} s into`;
  const race = raceId ? `, ${when} race ${raceId}` : '';
  return `${printable(`${receivedAt}  ${name}, room ${room}${race}`)}\n${printable(json)}`;
}

const milliseconds = (seconds: number | null): string => (seconds === null ? '-' : `${Math.round(seconds * 1000)} ms`);
const place = ({ x, y, z }: Vector): string => [x, y, z].map((meters) => Math.round(meters) || 0).join(', ');

const TESTER_COLUMNS: Record<string, (tester: Tester) => string | number> = {
  Tester: ({ name }) => name,
  Races: ({ races }) => races,
  Finished: ({ finished }) => finished,
  Disqualified: ({ disqualified }) => disqualified,
  Strikes: ({ strikes }) => strikes,
  Watched: ({ watched }) => watched,
  Outages: ({ outages }) => outages,
  Longest: ({ outages, longestOutageSeconds }) => (outages > 0 ? `${longestOutageSeconds.toFixed(1)} s` : '-'),
  'Round trip': ({ roundTrip }) => milliseconds(roundTrip),
  Worst: ({ worstRoundTrip }) => milliseconds(worstRoundTrip),
  Reports: ({ reports }) => reports,
  Player: ({ playerTag }) => playerTag,
};

export function formatPlaytest({ races, testers, strikes, spots, complete }: Playtest): string {
  if (testers.length === 0) return 'Nobody raced or sent a report.';
  const testerRows = testers.map((tester) => Object.values(TESTER_COLUMNS).map((cell) => cell(tester)));
  const spotRows = spots.map(({ course, revision, position, players, checks, reason, ...counts }) => [
    ...[`${course} (revision ${revision})`, place(position), players, counts.races, counts.strikes, counts.watched],
    ...[checks.join(', '), reason],
  ]);
  const strikeLines = strikes.map(({ name, raceId, course, sim, position, check, reason, doubts }) => {
    const lines = [
      `${name}, ${sim.toFixed(1)} s into race ${raceId}, on ${course} at ${place(position)}`,
      `  ${check}: ${reason}`,
    ];
    if (doubts.length > 0) lines.push(`  May be unfair: ${doubts.map(({ text }) => text).join('; ')}.`);
    return lines.map(printable).join('\n');
  });
  const spotHeader = ['Course', 'Place (m)', 'Testers', 'Races', 'Strikes', 'Watched', 'Checks', 'Latest'];
  return [
    `Testers: ${testers.length}. Races: ${races}.`,
    formatTable(Object.keys(TESTER_COLUMNS), testerRows),
    spots.length > 0 &&
      `Where several testers had faults, so that the course or its tuning may be wrong:\n${formatTable(spotHeader, spotRows)}`,
    strikes.length > 0 ? `Strikes, the most doubtful first:\n${strikeLines.join('\n')}` : 'No strike is stored.',
    !complete && 'This span holds too much, so only its newest races are counted. Narrow it with --since and --until.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
