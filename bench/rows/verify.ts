import { readFileSync } from 'node:fs';
import type { Verdict } from '../../mock-server/src/verify/verdict.js';
import { CHEATS } from '../../test/verify/cheats.js';
import { type Engine, evidenceOf, type KindName, type Made, prepareDemo, TestGame } from '../../test/verify/games.js';
import { atMost, type Figure, percent, quantile, type Row } from '../support/figure.js';
import { scratchFolder } from '../support/scratch.js';

const ENGINES: Engine[] = ['GodotPhysics3D', 'Jolt Physics'];
/** How many honest runs of each game, under each engine: 200 in all. */
const HONEST_RUNS: [KindName, number][] = [
  ['moonwalk', 8],
  ['skyway', 8],
  ['hopper', 18],
  ['cave', 16],
  ['strafer', 20],
  ['hiker', 18],
  ['trucks', 12],
];
/** At 60 frames a second, and with no respawn of its own. */
const PLAIN_SEED = 5;
const TICKS_PER_SECOND = 100;

/** Of this process, and of its children that have ended. */
function cpuSeconds(): number {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ') ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
}

async function finished(game: TestGame, seed: number): Promise<Made> {
  const made = await game.make(seed);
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
    const verifier = await game.verifier({ timeoutSeconds: 900 });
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

/** In two batches, so at two frame rates. A driver that gets stuck leaves no run, and another takes its place. */
async function honestRuns(game: TestGame, firstSeed: number, count: number): Promise<Made[]> {
  const runs: Made[] = [];
  for (let seed = firstSeed; runs.length < count; seed += 51) {
    const length = Math.min(count / 2, count - runs.length);
    const made = await game.makeAll(Array.from({ length }, (_, at) => ({ seed: seed + at })));
    runs.push(...made.filter((run) => run !== null));
  }
  return runs;
}

export const measureHonestRuns: Row = async () => {
  await prepareDemo();
  const figures: Figure[] = [];
  let [passed, total] = [0, 0];
  for (const [name, count] of HONEST_RUNS) {
    for (const engine of ENGINES) {
      const game = new TestGame(name, scratchFolder(), engine);
      // A floor this wide makes the engine's rounding coarse.
      if (name === 'strafer') game.edit(['level.gd', '(200, 1, 520)', '(2000, 1, 2000)']);
      const verdicts = await game.verifyAll(await honestRuns(game, 1 + 102 * figures.length, count));
      const drifts = verdicts.flatMap(({ status, driftSeconds }) => (status === 'verified' ? [driftSeconds ?? 0] : []));
      [passed, total] = [passed + drifts.length, total + count];
      const beside = `drift ${quantile(drifts, 0.5).toFixed(4)} s, at most ${quantile(drifts, 1).toFixed(4)} s`;
      figures.push({ what: `${name}, ${engine}`, ours: `${drifts.length} of ${count}`, beside });
      const misses = verdicts.flatMap(({ reason }, at) => (reason ? [`\n  run ${at + 1}: ${reason}`] : []));
      console.error(`${name}, ${engine}: ${drifts.length} of ${count}, ${beside}${misses.join('')}`);
    }
  }
  const target = { text: '≥ 99%', isMet: passed >= 0.99 * total };
  return [...figures, { what: `Honest runs verified, of ${total}`, ours: percent(passed / total), target }];
};

/** A truck that adds to its speed or its way in each step, by ever less. Its driver is steady, so its gain can be timed. */
async function largestVerifiedGain(): Promise<Figure> {
  const game = new TestGame('trucks', scratchFolder(), 'Jolt Physics');
  const plans = [{}, ...[0.4, 0.2, 0.1, 0.05].flatMap((size) => [{ push: size / 4 }, { nudge: size }])];
  const runs = (await game.makeAll(plans.map((plan) => ({ seed: PLAIN_SEED, ...plan })))) as Made[];
  const verdicts = await game.verifyAll(runs);
  const gains = runs.map(({ run }) => (runs[0] as Made).run.time - run.time);
  const most = Math.max(...gains.filter((_, at) => verdicts[at]?.status === 'verified'));
  const beside = `least gain of one that is not: ${Math.min(...gains.filter((_, at) => verdicts[at]?.reason)).toFixed(3)} s`;
  const what = 'Most gained by a nudged truck that is verified';
  return { what, ours: `${most.toFixed(3)} s`, beside, target: atMost(most, 0.1, '0.1 s') };
}

export const measureVerifiedCheats: Row = async () => {
  await prepareDemo();
  const tries: { cheat: string; where: string; verdict?: Verdict }[] = [];
  for (const [name] of HONEST_RUNS) {
    for (const engine of ENGINES) {
      const game = new TestGame(name, scratchFolder(), engine);
      const honest = await finished(game, PLAIN_SEED);
      const runs = new Map<string, Made>();
      for (const [cheat, make] of Object.entries(CHEATS)) {
        const made = await make(game, honest, PLAIN_SEED);
        if (made) runs.set(cheat, made);
      }
      const verdicts = await game.verifyAll([...runs.values()]);
      tries.push(
        ...[...runs.keys()].map((cheat, at) => ({ cheat, where: `${name}, ${engine}`, verdict: verdicts[at] })),
      );
      console.error(
        `${name}, ${engine}: ${verdicts.map(({ status, driftSeconds }) => `${status} ${driftSeconds?.toFixed(2)}`).join(', ')}`,
      );
    }
  }
  const figures = Object.keys(CHEATS).map((cheat) => {
    const own = tries.filter((each) => each.cheat === cheat);
    const passed = own.filter(({ verdict }) => verdict?.status === 'verified').map(({ where }) => where);
    const target = { text: 'none', isMet: own.length > 0 && passed.length === 0 };
    return { what: `Verified: ${cheat}`, ours: `${passed.length} of ${own.length}`, beside: passed.join('; '), target };
  });
  return [...figures, await largestVerifiedGain()];
};
