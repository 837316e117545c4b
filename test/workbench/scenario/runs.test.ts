import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeRun } from '../../../mock-server/src/run/run-format.js';
import { playTape, tapeRecordedRun } from '../../../mock-server/src/simulation/load/taped-runs.js';
import { firstViolationOn } from '../../../mock-server/src/simulation/runs/track.js';
import { parseDocument } from '../../../mock-server/src/text/document.js';
import { missesIn } from '../../../mock-server/src/workbench/scenario/expectations.js';
import { scenarioFrom } from '../../../mock-server/src/workbench/scenario/scenario.js';
import { runVirtualTrial } from '../../../mock-server/src/workbench/scenario/trial.js';
import { COMMAND } from '../../../scripts/bundle.js';
import { carCourse, carRun, WALL_ACROSS } from '../../simulation/runs/recorded-runs.js';
import { writeFiles } from '../../support/files.js';
import { scratchFolder } from '../../support/godot.js';
import { startNode } from '../../support/node-process.js';

const CLEAN = 'expect: { outcome: finished, strikes: 0 }';
const WALKER = { maxHorizontalSpeed: 9, maxRiseSpeed: 12, maxFallSpeed: 30, gravity: 22, airControl: 12 };

async function studio(course = carCourse()) {
  const folder = writeFiles(scratchFolder(), { 'quarry.json': JSON.stringify(course) });
  writeFileSync(join(folder, 'ada.glrun'), encodeRun(await carRun()));
  const read = (text) =>
    scenarioFrom(
      parseDocument(`format: ghostline-scenario\nversion: 2\ncourse: quarry.json\n${text}`, join(folder, 'a.yaml')),
    );
  const missesOf = (text) => {
    const scenario = read(text);
    return missesIn(scenario, runVirtualTrial(scenario, 1, []));
  };
  return { folder, read, missesOf };
}

test('a run passes a tunnel, and fails under protocol 1 and on a course that was walled off since', async () => {
  const ada = `racers: [{ name: ada, run: ada.glrun, ${CLEAN} }]\nnetwork: field\n`;
  const { missesOf } = await studio();
  expect(missesOf(`${ada}faults: [{ at: 1, cut: 6 }]`)).toEqual([]);
  expect(missesOf(`${ada}protocol: 1`)).toEqual([expect.stringMatching(/^ada: .*strikes is \d/)]);
  const walled = await studio(carCourse([WALL_ACROSS]));
  expect(walled.missesOf(ada)).toEqual([expect.stringMatching(/disqualified.*\(surfaces\).*changed in its solids/)]);
});

test('what is expected of bots that only glide is a miss that says how to record a run', async () => {
  const unjudged = (what, cause) => [
    expect.stringMatching(RegExp(`^Nothing judged.*: ${what}\\.\n.*${cause}.*\n.*runs --save`)),
  ];
  const { missesOf } = await studio();
  const bots = 'protocol: 1\nracers:\n  - { name: bot, count: 2';
  expect(missesOf(`${bots}, ${CLEAN} }`)).toEqual(unjudged('outcome of bot, strikes of bot', 'tuning is not'));
  expect(missesOf(`${bots} }\nexpect: { strikes: 0 }`)).toEqual(unjudged('strikes over all racers', ''));
  const withCheat = `${bots} }\n  - { name: eve, cheat: teleport }\nexpect: `;
  expect(missesOf(`${withCheat}{ finished: 2 }`)).toEqual(unjudged('finished over all racers', ''));
  expect(missesOf(`${withCheat}{ disqualified: 1 }`)).toEqual([]);
  expect(missesOf(`${bots}, expect: { stalled: false } }`)).toEqual([]);

  const pen = [-1, 1].flatMap((side) => [
    [side * 4, 9, 0, 1, 18, 9],
    [0, 9, side * 4, 9, 18, 1],
  ]);
  const walled = await studio(carCourse(pen, { tuning: WALKER }));
  expect(walled.missesOf('racers: [{ name: bot, expect: { strikes: 0 } }]')).toEqual(
    unjudged('strikes of bot', 'no way'),
  );
});

test('a flaw in a racer with a run is refused with its line and cause', async () => {
  const { read } = await studio(carCourse([], { tuning: null }));
  for (const [keys, cause] of [
    ['run: gone.glrun', /a.yaml:4: .*gone.glrun: there is no such file/],
    ['run: quarry.json', /a.yaml:4: .*this is not a run/],
    ['run: ada.glrun, project: .', /a.yaml:4: a racer is a run or a game/],
    ['run: ada.glrun, cheat: best', /a.yaml:4: The cheat "best"/],
    ['run: ada.glrun', /a.yaml:4: the course has no tuning, so nothing would judge this run/],
  ]) {
    expect(() => read(`racers: [{ name: ada, ${keys}, ${CLEAN} }]`)).toThrow(cause);
  }
});

test('race gives --run to its bots and its cheats', async () => {
  const { folder } = await studio();
  const flags = ['--course', join(folder, 'quarry.json'), '--run', join(folder, 'ada.glrun')];
  const { code, stdout } = await startNode(COMMAND, 'race', ...flags, '--bots', '2', '--cheat', 'wall-clip', '--json')
    .ended;
  expect(code).toBe(0);
  const [first, second, cheat] = JSON.parse(stdout).races[0].racers;
  expect([first.simTime, cheat.violations[0].check]).toEqual([second.simTime, 'surfaces']);
});

test('load plays a run from the start, whatever its slot, and refuses one that would be struck', async () => {
  const slot = { x: 3, y: 0.5, z: 6 };
  const run = await carRun(carCourse([], { start: slot }));
  const course = carCourse([], { grid: [slot] });
  const tape = playTape(tapeRecordedRun(course, run));
  const states = Array.from({ length: 60 * 20 }).flatMap(() => [tape.takeStates() ?? [], tape.frame()][0]);
  expect(states[0].position).toEqual(course.start);
  expect(states.at(-1).position.z).toBeLessThan(-260);
  expect(firstViolationOn(course, states)).toBeNull();
  expect(() => tapeRecordedRun(carCourse([WALL_ACROSS], { grid: [slot] }), run)).toThrow(/Ada would be struck at/);
});
