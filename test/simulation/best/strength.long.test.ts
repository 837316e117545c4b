import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { gateAt } from '../../support/straight-course.js';
import { demoCourse, road, vector, zone } from './courses.js';

const SIMULATION = fileURLToPath(new URL('../../../mock-server/src/simulation', import.meta.url));
const ENTRY = `export { searchBestRun } from './cheats/best/search.js'; export { Random } from './random.js';`;
const EFFORT = 2;

/** Gives the cheat's time against a copy of the referee with these edits: [file, text, replacement]. */
async function cheatAgainst(edits) {
  const applied = new Set();
  const patch = ({ path }) => {
    let contents = readFileSync(path, 'utf8');
    for (const edit of edits) {
      const [file, text, replacement] = edit;
      if (basename(path) !== file || !contents.includes(text)) continue;
      contents = contents.replace(text, replacement);
      applied.add(edit);
    }
    return { contents, loader: 'ts' };
  };
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: SIMULATION },
    bundle: true,
    format: 'cjs',
    platform: 'node',
    write: false,
    plugins: [{ name: 'undo', setup: (bundler) => bundler.onLoad({ filter: /src[\\/]referee[\\/]/ }, patch) }],
  });
  expect(
    edits.filter((edit) => !applied.has(edit)),
    'The referee has changed: edit these to undo the same fix',
  ).toEqual([]);
  const module = { exports: {} };
  compileFunction(outputFiles[0].text, ['module', 'require'])(module, createRequire(import.meta.url));
  const { searchBestRun, Random } = module.exports;
  return (course) => {
    const { finishSim, findings } = searchBestRun(course, EFFORT, new Random(1));
    expect(finishSim).not.toBeNull();
    return findings.legs.reduce((sum, { seconds }) => sum + seconds, 0);
  };
}

const wide = vector(20, 10, 30);
const tenMoreMetersASecond = [['surplus.ts', 'this.tuning.maxCarrySpeed', '10']];

/** Each fix, a course on which its gap pays, the least seconds that the cheat must then gain, and what undoes it. */
const FIXES = [
  [
    'bobbing is no slide',
    road({ boxes: null }),
    4,
    [
      ['distance.ts', 'Math.max(0, move.riseMeters)', 'move.riseMeters'],
      ['distance.ts', 'Math.max(0, -move.riseMeters)', '-move.riseMeters'],
      [
        'slides.ts',
        'const lostMeters =',
        'if (-riseMeters > horizontalMeters) return -riseMeters / seconds; const lostMeters =',
      ],
    ],
  ],
  [
    'a mover gives speed only on a hit, and along its way',
    { ...demoCourse('skyway'), laps: 1 },
    5,
    [['mover-contact.ts', 'const isCaught =', 'this.surplus.glance(move, 2 * speed + 9); const isCaught =']],
  ],
  [
    'a boost that cannot be steered counts along its direction',
    road({
      zones: [
        zone(vector(10), vector(4, 2, 4), { kind: 'boost', velocity: vector(0, 0, 12), seconds: 2, steerable: false }),
      ],
    }),
    1.5,
    [['surplus.ts', 'zone.steerable !== false', 'true']],
  ],
  [
    'wind counts along its direction',
    road({ zones: [zone(vector(20), wide, { kind: 'wind', acceleration: vector(-8) })] }),
    1.5,
    [['surplus.ts', 'this.directed.from(`wind', 'this.steerable.from(`wind']],
  ],
  ['a claimed ride adds only the carry speed', road({ boxes: null }), 2, tenMoreMetersASecond],
  [
    'a loose solid adds only the carry speed',
    road({ boxes: [[vector(1, 1, 1), vector(8, 0.5, 3), 'loose']] }),
    1,
    tenMoreMetersASecond,
  ],
  [
    'nobody races on their head',
    road({
      tuning: { maxRiseSpeed: 0.5 },
      zones: [zone(vector(30, 5.5), vector(20, 2, 60), { kind: 'wind', acceleration: vector(10) })],
    }),
    0.3,
    [['support.ts', 'LONGEST_HEADSTAND_METERS = 6', 'LONGEST_HEADSTAND_METERS = Infinity']],
  ],
  [
    'a start past the finish is no short cut',
    demoCourse('skyway'),
    1,
    [['head-start.ts', 'const fromLast =', 'return 0; const fromLast =']],
  ],
  [
    'a teleporter saves only its own distance',
    road({
      body: { radius: 0.5, below: 0, above: 0.5 },
      tuning: { maxBodySize: 0.5 },
      zones: [zone(vector(26), vector(4, 4, 1), { kind: 'teleporter', exit: vector(34) })],
    }),
    0.3,
    [['head-start.ts', 'this.seconds += ', '']],
  ],
  [
    'a strike clears no overrun',
    road(),
    0.15,
    [['path-judge.ts', 'this.headStart?.respawn(checkpoint.passed, state, null)', '0']],
  ],
  [
    'a floor hides no wall',
    road({ boxes: [[vector(2, 40, 30), vector(30, 20)]] }),
    0.5,
    [
      [
        'walls.ts',
        'to = add(to, scale(hit.normal, depth + SKIN_METERS));',
        'this.middle = add(to, scale(hit.normal, depth + SKIN_METERS)); return null;',
      ],
    ],
  ],
  [
    'snaps in a row share one distance',
    road({ tuning: { moves: [{ snapDistance: 4, cooldown: 10 }] } }),
    1,
    [['budget.ts', 'this.snappedMeters += meters;', '']],
  ],
  [
    'dawdling past the finish pays back no head start',
    road({ gates: [gateAt(20, { respawn: vector(36) }), gateAt(40)] }),
    1,
    [['head-start.ts', 'share * this.spareSeconds', 'this.spareSeconds']],
  ],
  [
    'a way back hides no detour for a key',
    road({
      boxes: [[vector(1, 80, 200), vector(19, 40), 'passable', [0]]],
      zones: [zone(vector(-5, 1, 25), vector(1, 2, 1), { kind: 'door' })],
    }),
    0.5,
    [['way-back.ts', 'found.sim < this.pickedUpAt', 'false']],
  ],
  [
    "a giant's reach finds no boost",
    road({ zones: [zone(vector(10, 1, 11), vector(2, 2, 2), { kind: 'boost', velocity: vector(12), seconds: 2 })] }),
    0.3,
    [['racer-body.ts', 'Math.max(NEAR_METERS, minBodySize)', 'maxBodySize']],
  ],
];

const intact = await cheatAgainst([]);

test.each(FIXES)('the cheat finds the gap when this is undone: %s', async (_, course, leastGain, edits) => {
  const undone = await cheatAgainst(edits);
  expect(intact(course) - undone(course)).toBeGreaterThan(leastGain);
});
