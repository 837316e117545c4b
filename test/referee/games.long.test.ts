import { expect, onTestFinished, test } from 'vitest';
import { Referee } from '../../mock-server/src/referee/referee.js';
import { createServer } from '../../mock-server/src/server/create-server.js';
import type { RaceResults, Violation } from '../../mock-server/src/server/library-types.js';
import { chooseNetwork } from '../../mock-server/src/simulation/network/choose-network.js';
import { Random } from '../../mock-server/src/simulation/random.js';
import { NETWORKS } from '../simulation/races.js';
import { BUSY_JOLT, gameProject, judgeRun, type Play, record } from './games.js';

const GAMES = ['character', 'vehicle', 'platformer'] as const;
const ENGINES = [{ ticks: 30 }, { ticks: 60, jolt: true }, { ticks: 120 }];
const SEEDS = Number(process.env.SEEDS ?? 1);

const plays = GAMES.flatMap((game) =>
  ENGINES.flatMap((engine, at) =>
    Array.from({ length: SEEDS }, (_, seed) => ({ game, ...engine, seed: 100 * (at + 1) + seed, seconds: 120 })),
  ),
);

const STATE_BYTES = 40;

function violationsOver(network, { course, states }, seed) {
  const { up } = chooseNetwork(network).createPath(new Random(seed), 0);
  const referee = new Referee({ course, enforced: true, stallCreditSeconds: 3 });
  const verdicts = states.flatMap((state) => referee.receive(state, up(state.sim, STATE_BYTES)));
  expect(referee.accepted).toBe(states.at(-1));
  return verdicts.filter(({ type }) => type === 'violation');
}

test.each(plays)(
  'honest play has no fault: %o',
  async (play) => {
    const run = await record(play);
    expect(run.states.length).toBeGreaterThan(600);
    expect(judgeRun(run)).toEqual([]);
    for (const network of NETWORKS) expect(violationsOver(network, run, play.seed), network).toEqual([]);
  },
  150_000,
);

/** Races each play in a room of its own on one enforcing server, in real time. */
async function race(entries: Play[]) {
  const results = new Map<string, RaceResults>();
  const violations: (Violation & { room: string })[] = [];
  const server = await createServer({
    port: 0,
    racers: 1,
    mode: 'enforce',
    onResults: (ended) => results.set(ended.room, ended),
    onViolation: ({ room }, violation) => violations.push({ room, ...violation }),
  });
  onTestFinished(() => server.close());
  const project = gameProject({});
  const raceOne = async (play: Play) => {
    const room = `${play.game} ${play.cheat ?? 'honest'}`;
    const args = { ...play, url: server.url, room };
    await project.run('games/play.gd', {
      args,
      allow: BUSY_JOLT,
      timeoutSeconds: 150,
      engineArgs: ['--max-fps', '60'],
    });
    const faults = violations.filter((violation) => violation.room === room);
    return { room, ...results.get(room)?.racers[0], faults };
  };
  return Promise.all(entries.map(raceOne));
}

test('over real sockets, honest games get no strike', async () => {
  const racers = await race(GAMES.map((game) => ({ game, seed: 7, seconds: 25 })));
  // The finish is out of reach, so an honest race lasts until the time limit.
  expect(racers).toMatchObject(GAMES.map(() => ({ outcome: 'dnf', strikes: 0, faults: [] })));
});

test.each(['character', 'vehicle'] as const)('over real sockets, a cheating %s is disqualified', async (game) => {
  const cheats = ['speed', 'hover', 'teleport'];
  const racers = await race(cheats.map((cheat) => ({ game, cheat, seed: 7, seconds: 90 })));
  expect(racers).toMatchObject(cheats.map(() => ({ outcome: 'disqualified', strikes: 3 })));
});
