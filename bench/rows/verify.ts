import { readFileSync } from 'node:fs';
import { CHEATS } from '../../test/verify/cheats.js';
import { type Engine, evidenceOf, type KindName, type Made, prepareDemo, TestGame } from '../../test/verify/games.js';
import { atMost, type Figure, percent, quantile, type Row } from '../support/figure.js';
import { scratchFolder } from '../support/scratch.js';

const ENGINES: Engine[] = ['GodotPhysics3D', 'Jolt Physics'];
/** How many honest runs of each game, under each engine: 200 in all. */
const HONEST_RUNS: [KindName, number][] = [
  ['hiker', 20],
  ['hopper', 15],
  ['trucks', 20],
  ['cave', 15],
  ['strafer', 10],
  ['moonwalk', 10],
  ['skyway', 10],
];
/** At 60 frames a second, and with no respawn of its own. */
const PLAIN_SEED = 5;
const TICKS_PER_SECOND = 100;
/** The verdicts are the same without the second replay, which only looks for a cause. */
const UNEXPLAINED = { explains: false, timeoutSeconds: 900 };

/** Of this process, and of its children that have ended. */
function cpuSeconds(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ') ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
}

async function finished(game: TestGame, seed: number, more = {}): Promise<Made> {
  const made = await game.make(seed, more);
  if (!made) throw new Error(`The driver of ${game.name} did not finish, with seed ${seed}.`);
  return made;
}

/** The longest of the demo's courses, and a game whose two sticks' axes and mouse never rest. */
export const measureVerifyCost: Row = async () => {
  await prepareDemo();
  const figures: Figure[] = [];
  for (const [name, more] of [
    ['skyway', {}],
    ['strafer', { meters: 240 }],
  ] as const) {
    const game = new TestGame(name, scratchFolder());
    if ('meters' in more)
      game.edit(['level.gd', '[8, 16]', `[8, ${more.meters}]`], ['level.gd', '(40, 10)', '(400, 10)']);
    const made = await finished(game, PLAIN_SEED);
    const verifier = await game.verifier(UNEXPLAINED);
    const before = cpuSeconds();
    const { status } = await verifier.verify(evidenceOf(made));
    const [seconds, kilobytes] = [cpuSeconds() - before, made.inputs.length / 1000].map(
      (all) => (60 * all) / made.run.time,
    ) as [number, number];
    const beside = `a run of ${made.run.time.toFixed(0)} s, ${status}`;
    const cost = { text: '≤ 4 s', isMet: seconds <= 4 && status === 'verified' };
    figures.push(
      { what: `CPU to verify a minute of ${name}`, ours: `${seconds.toFixed(1)} s`, beside, target: cost },
      {
        what: `Upload for a minute of ${name}`,
        ours: `${kilobytes.toFixed(1)} kB`,
        target: atMost(kilobytes, 40, '40 kB'),
      },
    );
  }
  return figures;
};

export const measureHonestRuns: Row = async () => {
  await prepareDemo();
  const figures: Figure[] = [];
  let [passed, total] = [0, 0];
  for (const [name, count] of HONEST_RUNS) {
    for (const [half, engine] of ENGINES.entries()) {
      const game = new TestGame(name, scratchFolder(), engine);
      const verifier = await game.verifier(UNEXPLAINED);
      const drifts: number[] = [];
      for (let seed = 1 + 100 * half, done = 0; done < count; seed++) {
        // A driver that gets stuck leaves no run to verify.
        const made = await game.make(seed);
        if (!made) continue;
        done++;
        const { status, reason, driftSeconds } = await verifier.verify(evidenceOf(made));
        if (status === 'verified') drifts.push(driftSeconds ?? 0);
        else console.error(`${name}, ${engine}, seed ${seed}: ${reason}`);
      }
      [passed, total] = [passed + drifts.length, total + count];
      const beside = `drift ${quantile(drifts, 0.5).toFixed(4)} s, at most ${quantile(drifts, 1).toFixed(4)} s`;
      figures.push({ what: `${name}, ${engine}`, ours: `${drifts.length} of ${count}`, beside });
      console.error(`${name}, ${engine}: ${drifts.length} of ${count}, ${beside}`);
    }
  }
  const target = { text: '≥ 99%', isMet: passed >= 0.99 * total };
  return [...figures, { what: `Honest runs verified, of ${total}`, ours: percent(passed / total), target }];
};

/** A truck that adds to its speed in each step, by ever less. Its driver is steady, so its gain can be timed. */
async function largestVerifiedGain(): Promise<Figure> {
  const game = new TestGame('trucks', scratchFolder(), 'Jolt Physics');
  const verifier = await game.verifier(UNEXPLAINED);
  const honest = await finished(game, PLAIN_SEED);
  let most = 0;
  for (const more of [0.4, 0.2, 0.1, 0.05, 0.025].flatMap((size) => [{ push: size / 2 }, { nudge: size }])) {
    const made = await finished(game, PLAIN_SEED, more);
    if ((await verifier.verify(evidenceOf(made))).status === 'verified')
      most = Math.max(most, honest.run.time - made.run.time);
  }
  return {
    what: 'Most gained by a nudged truck that is verified',
    ours: `${most.toFixed(3)} s`,
    target: atMost(most, 0.1, '0.1 s'),
  };
}

export const measureVerifiedCheats: Row = async () => {
  await prepareDemo();
  const tallies = Object.entries(CHEATS).map(([what, cheat]) => ({ what, cheat, tried: 0, passed: [] as string[] }));
  for (const [name] of HONEST_RUNS) {
    for (const engine of ENGINES) {
      const game = new TestGame(name, scratchFolder(), engine);
      const verifier = await game.verifier(UNEXPLAINED);
      const honest = await finished(game, PLAIN_SEED);
      for (const tally of tallies) {
        const made = await tally.cheat(game, honest, PLAIN_SEED);
        if (!made) continue;
        tally.tried++;
        if ((await verifier.verify(evidenceOf(made))).status === 'verified') tally.passed.push(`${name}, ${engine}`);
      }
    }
  }
  const figures = tallies.map(({ what, tried, passed }) => ({
    what: `Verified: ${what}`,
    ours: `${passed.length} of ${tried}`,
    beside: passed.join('; '),
    target: { text: 'none', isMet: tried > 0 && passed.length === 0 },
  }));
  return [...figures, await largestVerifiedGain()];
};
